package org.lifeengines.quicklife;

/**
 * Steps the stale regions of up to eight {@link Quad4}s in one loop. No processor can predict which
 * regions those are, so a loop for each Quad4 ends in a wrong guess eight times as often.
 */
final class Workbench {
  /*
   * Each Quad4 takes a seat, and lays out the three by three Quad3s that its step reads:
   *
   *         seat 0         seat 1
   *        0   1   2  .   4   5   6  .  ...      A step of the region at place n reads places n,
   *       32  33  34  .  36  37  38  .  ...      n + 1, n + 32 and n + 33. So one long, with a bit
   *       64  65  66  .  68  69  70  .  ...      for each place, holds the regions of all seats.
   *
   * In seat 0 the Quad4's own cells are 0, 1, 32 and 33 in an even step, and 33, 34, 65 and 66 in
   * an odd one.
   */
  static final int SEATS = 8;

  private static final int SEAT_WIDTH = 4;
  private static final int ROW = SEATS * SEAT_WIDTH;

  /** The places of the four regions of seat 0. */
  static final int NW = 0;

  static final int NE = 1;
  static final int SW = ROW;
  static final int SE = ROW + 1;

  private final long[] inputs = new long[3 * ROW];

  /** The generation before the inputs, which a step overwrites with the one after. */
  private final long[] outputs = new long[2 * ROW];

  private final StepTables tables;

  Workbench(StepTables tables) {
    this.tables = tables;
  }

  /** Returns the places of a set of {@link Regions}. */
  static long places(int seat, int regions) {
    long north = regions & (Regions.NW | Regions.NE);
    long south = (long) regions >>> Integer.numberOfTrailingZeros(Regions.SW);
    return (north | south << ROW) << (SEAT_WIDTH * seat);
  }

  void setInputRow(int seat, int row, long west, long middle, long east) {
    inputs[SEAT_WIDTH * seat + ROW * row] = west;
    inputs[SEAT_WIDTH * seat + ROW * row + 1] = middle;
    inputs[SEAT_WIDTH * seat + ROW * row + 2] = east;
  }

  void setOutputs(int seat, long nw, long ne, long sw, long se) {
    outputs[SEAT_WIDTH * seat + NW] = nw;
    outputs[SEAT_WIDTH * seat + NE] = ne;
    outputs[SEAT_WIDTH * seat + SW] = sw;
    outputs[SEAT_WIDTH * seat + SE] = se;
  }

  long output(int seat, int place) {
    return outputs[SEAT_WIDTH * seat + place];
  }

  /** Steps the regions at some places from an even generation. */
  void stepEven(long places) {
    for (long rest = places; rest != 0; rest &= rest - 1) {
      int at = Long.numberOfTrailingZeros(rest);
      outputs[at] =
          tables.constant().stepEven(inputs[at], inputs[at + NE], inputs[at + SW], inputs[at + SE]);
    }
  }

  /** Steps the regions at some places from an odd generation. */
  void stepOdd(long places) {
    for (long rest = places; rest != 0; rest &= rest - 1) {
      int at = Long.numberOfTrailingZeros(rest);
      outputs[at] =
          tables.constant().stepOdd(inputs[at + SE], inputs[at + SW], inputs[at + NE], inputs[at]);
    }
  }
}
