package org.lifeengines.simd;

/**
 * How one direction of a board is cut into tiles. All have the full size but the last, and the one
 * before it when that must give up cells to leave the last as wide as a rim.
 */
final class Axis {
  /** The index of the tile beyond the edge of a bounded plane. */
  static final long OUTSIDE = Long.MIN_VALUE;

  private final int tileSize;
  private final long origin;
  private final long end;
  private final long lastIndex;
  private final long lastStart;
  private final boolean wraps;
  private final boolean walled;

  /** Makes an axis with no ends. */
  Axis(int tileSize) {
    this.tileSize = tileSize;
    origin = 0;
    end = lastIndex = lastStart = Long.MAX_VALUE;
    wraps = walled = false;
  }

  Axis(int tileSize, long first, long length, boolean wraps) {
    this.tileSize = tileSize;
    this.wraps = wraps;
    walled = !wraps;
    origin = first;
    end = first + length;
    lastIndex = (length - 1) / tileSize;
    lastStart = Math.max(first, Math.min(first + lastIndex * tileSize, end - Tile.RIM));
  }

  long indexOf(long coordinate) {
    return coordinate >= lastStart ? lastIndex : Math.floorDiv(coordinate - origin, tileSize);
  }

  long start(long index) {
    return index == lastIndex ? lastStart : origin + index * tileSize;
  }

  int size(long index) {
    return (int) ((index == lastIndex ? end : start(index + 1)) - start(index));
  }

  /** Returns the index of the tile that is -1, 0 or 1 further on, or {@link #OUTSIDE}. */
  long next(long index, int direction) {
    if (wraps) {
      return Math.floorMod(index + direction, lastIndex + 1);
    }
    return hasWall(index, direction) ? OUTSIDE : index + direction;
  }

  boolean hasWall(long index, int direction) {
    return walled && (index + direction < 0 || index + direction > lastIndex);
  }

  /** Returns whether every tile can fill a neighbor's whole rim. */
  boolean fillsRims() {
    return size(0) >= Tile.RIM;
  }
}
