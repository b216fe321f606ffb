package org.lifeengines.quicklife;

/** Steps the regions of an infinite board whose surroundings differ from two generations ago. */
final class ChangeTracker {
  /*
   * One invariant makes this right: a region that is not marked stale already holds what the rule
   * makes of the other generation's cells. A missing Quad4 counts as empty and not stale. Whatever
   * changes a region, step or edit, marks the regions that read the changed cells, and activates
   * their Quad4s.
   *
   * A step writes only the coming generation and keeps the invariant after each Quad4. It can
   * therefore be abandoned when memory runs out, and taken up again later.
   */

  /** A Quad4 beside some activity is often needed again at once, so it is retired lazily. */
  private static final int GENERATIONS_BETWEEN_RETIREMENTS = 32;

  private static final int GENERATIONS_BETWEEN_FREEING = 128;
  private static final int GENERATIONS_BETWEEN_SORTS = 256;

  private final Workbench bench;
  private final Quad4Store store;
  private final Quad4Lists lists;
  private long generations;
  private long regionsStepped;

  ChangeTracker(StepTables tables, Quad4Store store) {
    this.bench = new Workbench(tables);
    this.store = store;
    this.lists = store.lists;
  }

  boolean isOdd() {
    return (generations & 1) != 0;
  }

  long regionsStepped() {
    return regionsStepped;
  }

  void step() {
    store.reserve();
    if (isOdd()) {
      stepOdd();
    } else {
      stepEven();
    }
    generations++;
    if (generations % GENERATIONS_BETWEEN_RETIREMENTS == 0) {
      lists.retireIdle();
    }
    if (generations % GENERATIONS_BETWEEN_FREEING == 0) {
      store.freeLongDead();
    }
    if (generations % GENERATIONS_BETWEEN_SORTS == 0) {
      lists.sortActive();
    }
  }

  /** Allocates whatever an {@link #edit} of the Quad4 at a position might need, or refuses. */
  void prepareEdit(int x, int y) {
    int toReaders = isOdd() ? 1 : -1;
    store.reserve();
    store.obtain(x, y);
    store.obtain(x + toReaders, y);
    store.obtain(x, y + toReaders);
    store.obtain(x + toReaders, y + toReaders);
  }

  /** Inverts cells of the present generation. After {@link #prepareEdit} it cannot fail. */
  void edit(Quad4 quad, int region, long changed) {
    boolean odd = isOdd();
    quad.toggle(odd, region, changed);
    // The other copy is no longer this region's past: should it recur, these cells will not.
    quad.markStale(odd, region);
    lists.activate(quad);
    if (odd) {
      spreadOdd(quad, Regions.reachOfOdd(changed, region));
    } else {
      spreadEven(quad, Regions.reachOfEven(changed, region));
    }
  }

  private void stepEven() {
    // Quad4s woken on the way join the end of the list, and have nothing to do until the next step.
    for (int slot = 0, end = lists.activeCount(); slot < end; slot++) {
      Quad4 quad = lists.get(slot);
      int regions = quad.takeStale(true);
      if (regions != 0) {
        regionsStepped += Integer.bitCount(regions);
        if (spreadOdd(quad, quad.stepEven(bench, regions))) {
          store.reserve();
        }
      }
    }
  }

  private void stepOdd() {
    for (int slot = 0, end = lists.activeCount(); slot < end; slot++) {
      Quad4 quad = lists.get(slot);
      int regions = quad.takeStale(false);
      if (regions != 0) {
        regionsStepped += Integer.bitCount(regions);
        if (spreadEven(quad, quad.stepOdd(bench, regions))) {
          store.reserve();
        }
      }
    }
  }

  /** Marks the readers of changed odd cells, and returns whether a neighbor had to be woken. */
  private boolean spreadOdd(Quad4 quad, int reach) {
    int east = Regions.northeastOf(reach);
    int south = Regions.southwestOf(reach);
    int southeast = Regions.southeastOf(reach);
    boolean waking =
        (asleep(quad.east, east) | asleep(quad.south, south) | asleep(quad.southeast, southeast))
            != 0;
    if (waking) {
      wake(quad.east, east, quad.x + 1, quad.y);
      wake(quad.south, south, quad.x, quad.y + 1);
      wake(quad.southeast, southeast, quad.x + 1, quad.y + 1);
    }
    quad.markStale(false, Regions.northwestOf(reach));
    quad.east.markStale(false, east);
    quad.south.markStale(false, south);
    quad.southeast.markStale(false, southeast);
    return waking;
  }

  /** Marks the readers of changed even cells, and returns whether a neighbor had to be woken. */
  private boolean spreadEven(Quad4 quad, int reach) {
    int west = Regions.southwestOf(reach);
    int north = Regions.northeastOf(reach);
    int northwest = Regions.northwestOf(reach);
    boolean waking =
        (asleep(quad.west, west) | asleep(quad.north, north) | asleep(quad.northwest, northwest))
            != 0;
    if (waking) {
      wake(quad.west, west, quad.x - 1, quad.y);
      wake(quad.north, north, quad.x, quad.y - 1);
      wake(quad.northwest, northwest, quad.x - 1, quad.y - 1);
    }
    quad.markStale(true, Regions.southeastOf(reach));
    quad.west.markStale(true, west);
    quad.north.markStale(true, north);
    quad.northwest.markStale(true, northwest);
    return waking;
  }

  /** Returns {@code regions} if {@code neighbor} is stable, dead or missing, and otherwise 0. */
  private int asleep(Quad4 neighbor, int regions) {
    return regions & lists.inactiveMask(neighbor);
  }

  private void wake(Quad4 neighbor, int regions, int x, int y) {
    if (regions != 0) {
      lists.activate(neighbor == store.map.absent ? store.obtain(x, y) : neighbor);
    }
  }
}
