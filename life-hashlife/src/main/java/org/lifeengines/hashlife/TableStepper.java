package org.lifeengines.hashlife;

import org.lifeengines.api.Rule;

/** Any rule at all, by looking up two cells at a time. */
final class TableStepper implements RowStepper {
  /*
   * The index is a patch three cells wide and four high, with row r in bits 3r to 3r + 2 and the
   * west cell lowest. The value has the next state of the upper middle cell in bit 0, and of the
   * lower one in bit 1.
   */
  private final byte[] middles = new byte[1 << 12];

  TableStepper(Rule rule) {
    byte[] next = new byte[1 << 9];
    for (int patch = 0; patch < next.length; patch++) {
      // A rule counts its bits from the other corner.
      next[patch] = (byte) (rule.next(Integer.reverse(patch) >>> 23) ? 1 : 0);
    }
    for (int patch = 0; patch < middles.length; patch++) {
      middles[patch] = (byte) (next[patch & 0x1FF] | next[patch >> 3] << 1);
    }
  }

  @Override
  public void step(long[] pairs, long[] below, int length) {
    for (int i = 0; i < length; i++) {
      pairs[i] = step(pairs[i], below[i]);
    }
  }

  private long step(long upper, long lower) {
    long occupied = upper | lower;
    int columns = (int) (occupied | occupied >>> 32);
    long next = 0;
    // A patch with no live cell stays dead, so only the others are looked up.
    for (int patches = (columns | columns >>> 1 | columns >>> 2) & 0x3FFF_FFFF;
        patches != 0;
        patches &= patches - 1) {
      int west = Integer.numberOfTrailingZeros(patches);
      long rows = (upper >>> west & 0x7_0000_0007L) | (lower >>> west & 0x7_0000_0007L) << 6;
      long cells = middles[(int) (rows | rows >>> 29) & 0xFFF];
      next |= ((cells | cells << 31) & 0x1_0000_0001L) << (west + 1);
    }
    return next;
  }
}
