package org.lifeengines.quicklife;

/** Sets of the {@link Quad3} regions of a {@link Quad4}, and of those that a change reaches. */
final class Regions {
  /*
   * A set of regions is one corner of a Quad2, with a bit for each Quad3. A whole Quad2, called a
   * reach, covers a Quad4 and the three neighbors that read its edges:
   *
   *        reach of odd cells          reach of even cells
   *       +-------+-----------+       +-----------+-------+
   *       |  own  |   east    |       | northwest | north |
   *       +-------+-----------+       +-----------+-------+
   *       | south | southeast |       |   west    |  own  |
   *       +-------+-----------+       +-----------+-------+
   *
   * Because generations are staggered, a change reaches three neighbors instead of eight.
   */
  static final int NW = 1;
  static final int NE = 1 << 1;
  static final int SW = 1 << 4;
  static final int SE = 1 << 5;
  static final int ALL = NW | NE | SW | SE;

  private Regions() {}

  /** Returns the region in the given column and row, both 0 or 1. */
  static int at(int column, int row) {
    return 1 << (4 * row + column);
  }

  /** Returns the regions of the next generation that depend on the changed cells of one. */
  static int reachOf(boolean odd, int region, long changed) {
    long nw = region == NW ? changed : 0;
    long ne = region == NE ? changed : 0;
    long sw = region == SW ? changed : 0;
    long se = region == SE ? changed : 0;
    return odd ? reachOfOdd(nw, ne, sw, se) : reachOfEven(nw, ne, sw, se);
  }

  /** Returns the even regions that depend on the changed cells of four odd ones. */
  static int reachOfOdd(long nw, long ne, long sw, long se) {
    long east = Quad3.EAST_EDGE;
    return reachSouth(nw, sw)
        | reachSouth(ne | (nw & east), se | (sw & east)) << 1
        | reachSouth(ne & east, se & east) << 2;
  }

  /** Returns the odd regions that depend on the changed cells of four even ones. */
  static int reachOfEven(long nw, long ne, long sw, long se) {
    long west = Quad3.WEST_EDGE;
    return reachNorth(nw & west, sw & west) << 5
        | reachNorth(nw | (ne & west), sw | (se & west)) << 6
        | reachNorth(ne, se) << 7;
  }

  private static int reachSouth(long north, long south) {
    return column(north, south | (north & Quad3.SOUTH_EDGE), south & Quad3.SOUTH_EDGE);
  }

  private static int reachNorth(long north, long south) {
    return column(north & Quad3.NORTH_EDGE, north | (south & Quad3.NORTH_EDGE), south);
  }

  /** Returns a column of a reach: a bit for each of three sets of cells, unless it is empty. */
  private static int column(long top, long middle, long bottom) {
    return (sixtyFourIfEmpty(top) >>> 6
            | sixtyFourIfEmpty(middle) >>> 2
            | sixtyFourIfEmpty(bottom) << 2)
        ^ 0x111;
  }

  /** Only zero has 64 leading zeros, and this way there is no branch to mispredict. */
  private static int sixtyFourIfEmpty(long cells) {
    return Long.numberOfLeadingZeros(cells) & Long.SIZE;
  }

  static int northwestOf(int reach) {
    return reach & ALL;
  }

  static int northeastOf(int reach) {
    return reach >>> Quad2.TO_NE & ALL;
  }

  static int southwestOf(int reach) {
    return reach >>> Quad2.TO_SW & ALL;
  }

  static int southeastOf(int reach) {
    return reach >>> Quad2.TO_SE & ALL;
  }
}
