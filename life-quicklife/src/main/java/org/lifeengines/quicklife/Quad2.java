package org.lifeengines.quicklife;

import org.lifeengines.api.Rule;

/** A 4x4 square of cells in the low 16 bits of an {@code int}. */
final class Quad2 {
  /*
   * Cell (x, y) is bit 4 * y + x.
   *
   *      NW   0  1 |  2  3   NE
   *           4  5 |  6  7
   *          ------+------
   *           8  9 | 10 11
   *      SW  12 13 | 14 15   SE
   *
   * Masking takes the square that straddles two neighbors, the east half of one and the west half
   * of the other, with no shift. Its halves come out exchanged; StepTables allows for that.
   */
  static final int WEST = 0x3333;
  static final int EAST = 0xCCCC;
  static final int ALL = WEST | EAST;

  /** The left shifts that move the northwest corner to each of the other three. */
  static final int TO_NE = 2;

  static final int TO_SW = 8;
  static final int TO_SE = TO_NE + TO_SW;

  private Quad2() {}

  /** Exchanges the west and east halves. */
  static int mirror(int quad) {
    return (quad & WEST) << TO_NE | (quad & EAST) >>> TO_NE;
  }

  /**
   * Returns the next state of cells (1, 1) and (2, 1), as bits 0 and 1. They depend on the top
   * three rows alone.
   */
  static int stepSecondRow(int quad, Rule rule) {
    return stepCell(quad, rule) | stepCell(quad >>> 1, rule) << 1;
  }

  /** Returns the next state of cell (1, 1). */
  private static int stepCell(int quad, Rule rule) {
    int readingOrder = (quad & 7) | (quad >>> 4 & 7) << 3 | (quad >>> 8 & 7) << 6;
    // A rule wants the northwest cell in the highest of nine bits.
    return rule.next(Integer.reverse(readingOrder) >>> (Integer.SIZE - 9)) ? 1 : 0;
  }
}
