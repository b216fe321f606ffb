package org.lifeengines.quicklife;

/**
 * Where a {@link Quad4} lays out its Quad3s to be stepped. One loop then serves all four regions;
 * four copies of the look-ups were more than the JIT would inline, and ran slower.
 */
final class Workbench {
  /*
   * A Quad3's place is the number of its bit in a set of Regions. The inputs are three by three:
   *
   *      0  1  2        A step of region n reads places n, n + 1, n + 4 and n + 5. The Quad4's own
   *      4  5  6        cells are 0, 1, 4 and 5 in an even step, and 5, 6, 9 and 10 in an odd one.
   *      8  9 10
   */
  static final int NW = 0;
  static final int NE = 1;
  static final int SW = 4;
  static final int SE = 5;

  /** The generation before the inputs, which a step overwrites with the one after. */
  final long[] outputs = new long[SE + 1];

  private final long[] inputs = new long[11];
  private final StepTables tables;

  Workbench(StepTables tables) {
    this.tables = tables;
  }

  void setInputRow(int row, long west, long middle, long east) {
    inputs[SW * row] = west;
    inputs[SW * row + 1] = middle;
    inputs[SW * row + 2] = east;
  }

  void setOutputs(long nw, long ne, long sw, long se) {
    outputs[NW] = nw;
    outputs[NE] = ne;
    outputs[SW] = sw;
    outputs[SE] = se;
  }

  /** Steps some regions from an even generation, and returns the reach of what changed. */
  int stepEven(int regions) {
    int reach = 0;
    for (int rest = regions; rest != 0; rest &= rest - 1) {
      int at = Integer.numberOfTrailingZeros(rest);
      long next =
          tables.constant().stepEven(inputs[at], inputs[at + NE], inputs[at + SW], inputs[at + SE]);
      reach |= Regions.reachOfOdd(next ^ outputs[at], 1 << at);
      outputs[at] = next;
    }
    return reach;
  }

  /** Steps some regions from an odd generation, and returns the reach of what changed. */
  int stepOdd(int regions) {
    int reach = 0;
    for (int rest = regions; rest != 0; rest &= rest - 1) {
      int at = Integer.numberOfTrailingZeros(rest);
      long next =
          tables.constant().stepOdd(inputs[at + SE], inputs[at + SW], inputs[at + NE], inputs[at]);
      reach |= Regions.reachOfEven(next ^ outputs[at], 1 << at);
      outputs[at] = next;
    }
    return reach;
  }
}
