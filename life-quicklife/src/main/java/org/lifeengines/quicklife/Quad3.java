package org.lifeengines.quicklife;

/** An 8x8 square of cells in a {@code long}, as four {@link Quad2}s. */
final class Quad3 {
  /*
   *           x=0..3    x=4..7
   *   y=0..3   0..15    16..31
   *   y=4..7  32..47    48..63
   *
   * So a cell's bit number is spelled y2 x2 y1 y0 x1 x0, where a snapshot's leaf has
   * y2 y1 y0 x2 x1 x0.
   *
   * A step works on a "pair": two Quad2s side by side in an int. That measured faster than masking
   * all four at once, because a 64-bit mask does not fit in an instruction.
   */
  static final int SIDE = 8;

  private static final long EACH_QUAD2 = 0x0001_0001_0001_0001L;
  private static final long WEST_OF_EACH = Quad2.WEST * EACH_QUAD2;
  private static final long NORTH_OF_EACH = Quad2.NORTH * EACH_QUAD2;
  private static final long WEST_HALF = 0x0000_FFFF_0000_FFFFL;
  private static final long NORTH_HALF = 0x0000_0000_FFFF_FFFFL;

  /** The edges are two cells deep, which is as far as the next Quad3 reads into this one. */
  static final long WEST_EDGE = WEST_HALF & WEST_OF_EACH;

  static final long EAST_EDGE = ~WEST_HALF & ~WEST_OF_EACH;
  static final long NORTH_EDGE = NORTH_HALF & NORTH_OF_EACH;
  static final long SOUTH_EDGE = ~NORTH_HALF & ~NORTH_OF_EACH;

  private Quad3() {}

  /** Returns the mask of cell (x, y), both from 0 to 7. */
  static long cell(int x, int y) {
    return fromRows(1L << (SIDE * y + x));
  }

  /** Converts from a square in which cell (x, y) is bit 8 * y + x. */
  static long fromRows(long rows) {
    return exchangeBytes(exchangeNibbles(rows));
  }

  /** Converts to a square in which cell (x, y) is bit 8 * y + x. */
  static long toRows(long quad) {
    return exchangeNibbles(exchangeBytes(quad));
  }

  static int northPair(long quad) {
    return (int) quad;
  }

  static int southPair(long quad) {
    return (int) (quad >>> 32);
  }

  static long ofPairs(int north, int south) {
    return Integer.toUnsignedLong(north) | (long) south << 32;
  }

  /** Returns the pair that is the last Quad2 of {@code west} and the first of {@code east}. */
  static int between(int west, int east) {
    return west >>> 16 | east << 16;
  }

  /** Joins the east half of each Quad2 of {@code west} to the west half of its partner. */
  static int mirrored(int west, int east) {
    return west ^ ((west ^ east) & (int) WEST_OF_EACH);
  }

  /** Joins the south half of each Quad2 of {@code north} to the north half of its partner. */
  static int flipped(int north, int south) {
    return north ^ ((north ^ south) & (int) NORTH_OF_EACH);
  }

  /** Exchanges digits 2 and 3 of every bit number. */
  private static long exchangeNibbles(long bits) {
    long moved = (bits ^ bits >>> 4) & 0x00F0_00F0_00F0_00F0L;
    return bits ^ moved ^ moved << 4;
  }

  /** Exchanges digits 3 and 4 of every bit number. */
  private static long exchangeBytes(long bits) {
    long moved = (bits ^ bits >>> 8) & 0x0000_FF00_0000_FF00L;
    return bits ^ moved ^ moved << 8;
  }
}
