package org.lifeengines.quicklife;

import java.util.Arrays;

/** The sparse array: finds a {@link Quad4} by position, and keeps the links between neighbors. */
final class Quad4Map {
  /** Linear probing stays short in a table that is at most half full. */
  private static final int BUCKETS_PER_QUAD = 2;

  private static final long GOLDEN_RATIO = 0x9E37_79B9_7F4A_7C15L;

  /** Stands for every Quad4 that is not here. It has no live cell. */
  final Quad4 absent = new Quad4();

  private Quad4[] buckets = {absent};

  /** Returns the Quad4 at a position, or {@link #absent}. */
  Quad4 find(int x, int y) {
    return buckets[bucketOf(x, y)];
  }

  long bytes() {
    return (long) Integer.BYTES * buckets.length;
  }

  /** Makes room for {@code capacity} Quad4s, a power of two. */
  void resize(int capacity) {
    Quad4[] old = buckets;
    buckets = new Quad4[capacity * BUCKETS_PER_QUAD];
    Arrays.fill(buckets, absent);
    for (Quad4 quad : old) {
      if (quad != absent) {
        buckets[bucketOf(quad.x, quad.y)] = quad;
      }
    }
  }

  /** Puts a new Quad4 at a vacant position. The caller has made room. */
  void put(int x, int y, Quad4 quad) {
    quad.x = x;
    quad.y = y;
    buckets[bucketOf(x, y)] = quad;
    quad.east = find(x + 1, y);
    quad.south = find(x, y + 1);
    quad.southeast = find(x + 1, y + 1);
    quad.west = find(x - 1, y);
    quad.north = find(x, y - 1);
    quad.northwest = find(x - 1, y - 1);
    pointNeighborsAt(quad, quad);
  }

  void remove(Quad4 quad) {
    pointNeighborsAt(quad, absent);
    int bucket = bucketOf(quad.x, quad.y);
    buckets[bucket] = absent;
    // Probes stop at the new gap, so the rest of its run must be placed again.
    for (bucket = after(bucket); buckets[bucket] != absent; bucket = after(bucket)) {
      Quad4 displaced = buckets[bucket];
      buckets[bucket] = absent;
      buckets[bucketOf(displaced.x, displaced.y)] = displaced;
    }
  }

  /** This also writes to the links of {@link #absent}, which nothing follows. */
  private void pointNeighborsAt(Quad4 quad, Quad4 target) {
    quad.east.west = target;
    quad.south.north = target;
    quad.southeast.northwest = target;
    quad.west.east = target;
    quad.north.south = target;
    quad.northwest.southeast = target;
  }

  /** Returns the bucket that holds a position, or the vacant one where it belongs. */
  private int bucketOf(int x, int y) {
    long hash = (x * GOLDEN_RATIO + y) * GOLDEN_RATIO;
    int bucket = (int) (hash >>> 32) & (buckets.length - 1);
    while (buckets[bucket] != absent && (buckets[bucket].x != x || buckets[bucket].y != y)) {
      bucket = after(bucket);
    }
    return bucket;
  }

  private int after(int bucket) {
    return (bucket + 1) & (buckets.length - 1);
  }
}
