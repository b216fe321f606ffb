package org.lifeengines.api;

/*
 * A leaf is an 8x8 square in one long, with a row in each byte.
 *
 *           x=0  x=1  ..  x=7
 *     y=0     0    1  ..    7
 *     y=1     8    9  ..   15
 *      :
 *     y=7    56   57  ..   63
 *
 * A sideways shift carries cells into the next row, so each one is masked.
 */
final class Leaves {
  private static final long EVERY_ROW = 0x0101_0101_0101_0101L;

  private Leaves() {}

  /** Returns a mask of the leftmost 0 to 8 columns. */
  static long firstColumns(int count) {
    return EVERY_ROW * ((1 << count) - 1);
  }

  /** Returns a mask of the top 0 to 8 rows. */
  static long firstRows(int count) {
    return count == 8 ? -1L : (1L << (8 * count)) - 1;
  }

  /** Returns a byte whose bit x says whether column x has a cell. */
  static int occupiedColumns(long bits) {
    bits |= bits >>> 32;
    bits |= bits >>> 16;
    return (int) (bits | (bits >>> 8)) & 0xFF;
  }

  /** Returns the 8x8 square that starts 0 to 8 columns into two leaves side by side. */
  static long across(long left, long right, int columns) {
    long fromLeft = firstColumns(8 - columns);
    return ((left >>> columns) & fromLeft) | ((right << (8 - columns)) & ~fromLeft);
  }

  /** Returns the 8x8 square that starts 0 to 8 rows into one leaf above another. */
  static long down(long top, long bottom, int rows) {
    if (rows == 0 || rows == 8) {
      return rows == 0 ? top : bottom;
    }
    return (top >>> (8 * rows)) | (bottom << (64 - 8 * rows));
  }
}
