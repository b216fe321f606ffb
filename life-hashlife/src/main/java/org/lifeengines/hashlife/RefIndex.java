package org.lifeengines.hashlife;

/** Numbers distinct squares 0, 1, 2 and so on, for a walk that must visit each only once. */
final class RefIndex {
  static final int ABSENT = -1;

  /** Open addressed: a square in the high half, its number in the low, and 0 for a free slot. */
  private long[] entries = new long[16];

  private int size;

  int size() {
    return size;
  }

  int numberOf(int square) {
    long entry = entries[slotOf(square)];
    return entry == 0 ? ABSENT : (int) entry;
  }

  /** Adds a square that is neither empty nor present, and returns its number. */
  int add(int square) {
    if (2 * size >= entries.length) {
      long[] old = entries;
      entries = new long[2 * old.length];
      for (long entry : old) {
        if (entry != 0) {
          entries[slotOf((int) (entry >> 32))] = entry;
        }
      }
    }
    entries[slotOf(square)] = (long) square << 32 | size;
    return size++;
  }

  private int slotOf(int square) {
    int slot = (square * 0x9E37_79B9) >>> Integer.numberOfLeadingZeros(entries.length - 1);
    while (entries[slot] != 0 && (int) (entries[slot] >> 32) != square) {
      slot = (slot + 1) & (entries.length - 1);
    }
    return slot;
  }
}
