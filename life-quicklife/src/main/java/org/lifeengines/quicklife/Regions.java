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

  /** Returns the even regions that depend on the {@code changed} cells of an odd region. */
  static int reachOfOdd(long changed, int region) {
    long east = changed & Quad3.EAST_EDGE;
    int readers =
        any(changed) * NW
            | any(east) * NE
            | any(changed & Quad3.SOUTH_EDGE) * SW
            | any(east & Quad3.SOUTH_EDGE) * SE;
    return readers * region;
  }

  /** Returns the odd regions that depend on the {@code changed} cells of an even region. */
  static int reachOfEven(long changed, int region) {
    long west = changed & Quad3.WEST_EDGE;
    int readers =
        any(changed) * SE
            | any(west) * SW
            | any(changed & Quad3.NORTH_EDGE) * NE
            | any(west & Quad3.NORTH_EDGE) * NW;
    return readers * SE * region;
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

  /** Returns 1 if a bit is set and 0 if not, with no branch to mispredict. */
  private static int any(long bits) {
    return (Long.bitCount(bits) + Long.SIZE - 1) >>> 6;
  }
}
