package org.lifeengines.quicklife;

/** Tells the {@link Quad4}s that read a change, given its reach, which regions are now stale. */
final class Readers {
  /** How many other Quad4s read the edges of one. */
  static final int NEIGHBORS = 3;

  private final Quad4Store store;
  private final Quad4Lists lists;

  Readers(Quad4Store store) {
    this.store = store;
    this.lists = store.lists;
  }

  /** Marks the readers of changed odd cells, and returns whether any still needs {@link #wake}. */
  boolean markOfOdd(Quad4 quad, int reach) {
    quad.markStale(false, Regions.northwestOf(reach));
    return (mark(quad.east, false, Regions.northeastOf(reach))
            | mark(quad.south, false, Regions.southwestOf(reach))
            | mark(quad.southeast, false, Regions.southeastOf(reach)))
        != 0;
  }

  /** Marks the readers of changed even cells, and returns whether any still needs {@link #wake}. */
  boolean markOfEven(Quad4 quad, int reach) {
    quad.markStale(true, Regions.southeastOf(reach));
    return (mark(quad.west, true, Regions.southwestOf(reach))
            | mark(quad.north, true, Regions.northeastOf(reach))
            | mark(quad.northwest, true, Regions.northwestOf(reach)))
        != 0;
  }

  /** Activates and marks the readers of changed cells. A missing one must have been reserved. */
  void wake(Quad4 quad, boolean oddChanged, int reach) {
    int x = quad.x;
    int y = quad.y;
    if (oddChanged) {
      wake(quad.east, Regions.northeastOf(reach), x + 1, y);
      wake(quad.south, Regions.southwestOf(reach), x, y + 1);
      wake(quad.southeast, Regions.southeastOf(reach), x + 1, y + 1);
      markOfOdd(quad, reach);
    } else {
      wake(quad.west, Regions.southwestOf(reach), x - 1, y);
      wake(quad.north, Regions.northeastOf(reach), x, y - 1);
      wake(quad.northwest, Regions.northwestOf(reach), x - 1, y - 1);
      markOfEven(quad, reach);
    }
  }

  private void wake(Quad4 reader, int regions, int x, int y) {
    if (regions != 0) {
      lists.activate(reader == store.map.absent ? store.obtain(x, y) : reader);
    }
  }

  /** Returns {@code regions} if {@code reader} is stable, dead or missing, and otherwise 0. */
  private int mark(Quad4 reader, boolean odd, int regions) {
    reader.markStale(odd, regions);
    return regions & lists.inactiveMask(reader);
  }
}
