package org.lifeengines.quicklife;

/** Two generations of a 16x16 square, as eight {@link Quad3}s, with links to six neighbors. */
final class Quad4 {
  /*
   * The odd generation lies one cell southeast of the even one:
   *
   *        16x   16x+16
   *         +------+
   *         |+-----|+       even: columns 16x     to 16x + 15
   *         ||     ||       odd:  columns 16x + 1 to 16x + 16
   *         +------+|
   *          +------+
   *
   * So an even step reads only east, south and southeast, an odd step reads only west, north and
   * northwest, and nothing reads northeast or southwest.
   */
  static final int LEVEL = 4;
  static final int SIDE = 1 << LEVEL;

  /** The size of one instance with compressed references: header, fields and padding. */
  static final long BYTES = 120;

  private static final int ODD_STALE_SHIFT = 8;

  private long evenNw;
  private long evenNe;
  private long evenSw;
  private long evenSe;
  private long oddNw;
  private long oddNe;
  private long oddSw;
  private long oddSe;

  /** The position, counted in Quad4s. */
  int x;

  int y;

  // A missing neighbor is the board's one empty stand-in, so that a step tests nothing for null.
  Quad4 east = this;
  Quad4 south = this;
  Quad4 southeast = this;
  Quad4 west = this;
  Quad4 north = this;
  Quad4 northwest = this;

  /** Two sets of {@link Regions} that may not follow from the other generation's cells. */
  private int stale;

  /** The index in {@link Quad4Lists}; larger than any index for a Quad4 that is on no list. */
  int slot = Integer.MAX_VALUE;

  /** Whether this has been dead since before the dead list was last pruned. */
  boolean longDead;

  /** Computes the given odd regions from the even cells, and returns the reach of what changed. */
  int stepEven(Workbench bench, int regions) {
    bench.setInputRow(0, evenNw, evenNe, east.evenNw);
    bench.setInputRow(1, evenSw, evenSe, east.evenSw);
    bench.setInputRow(2, south.evenNw, south.evenNe, southeast.evenNw);
    bench.setOutputs(oddNw, oddNe, oddSw, oddSe);
    int reach = bench.stepEven(regions);
    oddNw = bench.outputs[Workbench.NW];
    oddNe = bench.outputs[Workbench.NE];
    oddSw = bench.outputs[Workbench.SW];
    oddSe = bench.outputs[Workbench.SE];
    return reach;
  }

  /** Computes the given even regions from the odd cells, and returns the reach of what changed. */
  int stepOdd(Workbench bench, int regions) {
    bench.setInputRow(0, northwest.oddSe, north.oddSw, north.oddSe);
    bench.setInputRow(1, west.oddNe, oddNw, oddNe);
    bench.setInputRow(2, west.oddSe, oddSw, oddSe);
    bench.setOutputs(evenNw, evenNe, evenSw, evenSe);
    int reach = bench.stepOdd(regions);
    evenNw = bench.outputs[Workbench.NW];
    evenNe = bench.outputs[Workbench.NE];
    evenSw = bench.outputs[Workbench.SW];
    evenSe = bench.outputs[Workbench.SE];
    return reach;
  }

  /** Returns the Quad3 of one region. */
  long cells(boolean odd, int region) {
    return switch (region) {
      case Regions.NW -> odd ? oddNw : evenNw;
      case Regions.NE -> odd ? oddNe : evenNe;
      case Regions.SW -> odd ? oddSw : evenSw;
      case Regions.SE -> odd ? oddSe : evenSe;
      default -> throw new AssertionError(region);
    };
  }

  /** Inverts the {@code changed} cells of one region. */
  void toggle(boolean odd, int region, long changed) {
    long inEven = odd ? 0 : changed;
    long inOdd = odd ? changed : 0;
    switch (region) {
      case Regions.NW -> {
        evenNw ^= inEven;
        oddNw ^= inOdd;
      }
      case Regions.NE -> {
        evenNe ^= inEven;
        oddNe ^= inOdd;
      }
      case Regions.SW -> {
        evenSw ^= inEven;
        oddSw ^= inOdd;
      }
      case Regions.SE -> {
        evenSe ^= inEven;
        oddSe ^= inOdd;
      }
      default -> throw new AssertionError(region);
    }
  }

  int population(boolean odd) {
    return odd ? bitCount(oddNw, oddNe, oddSw, oddSe) : bitCount(evenNw, evenNe, evenSw, evenSe);
  }

  /** Returns whether both generations are empty. */
  boolean isEmpty() {
    return (evenNw | evenNe | evenSw | evenSe | oddNw | oddNe | oddSw | oddSe) == 0;
  }

  boolean isStale() {
    return stale != 0;
  }

  void markStale(boolean odd, int regions) {
    stale |= odd ? regions << ODD_STALE_SHIFT : regions;
  }

  /** Returns the stale regions of one generation, which the caller must now recompute. */
  int takeStale(boolean odd) {
    int shift = odd ? ODD_STALE_SHIFT : 0;
    int regions = stale >>> shift & Regions.ALL;
    stale &= ~(Regions.ALL << shift);
    return regions;
  }

  private static int bitCount(long nw, long ne, long sw, long se) {
    return Long.bitCount(nw) + Long.bitCount(ne) + Long.bitCount(sw) + Long.bitCount(se);
  }
}
