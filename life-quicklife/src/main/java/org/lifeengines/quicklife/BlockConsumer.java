package org.lifeengines.quicklife;

/** Receives an 8x8 square with a live cell. */
interface BlockConsumer {
  /** Bit 8 * row + column of {@code rows} is the cell (x + column, y + row). */
  void accept(long x, long y, long rows);
}
