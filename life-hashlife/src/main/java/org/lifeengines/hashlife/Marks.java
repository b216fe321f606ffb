package org.lifeengines.hashlife;

/** Which records of a table survive a collection, and the index that each will then have. */
final class Marks {
  private final long[] bits;
  private final int[] markedBefore;
  private int count;

  /** Starts with only record 0 marked, so that the empty square stays where it is. */
  Marks(int records) {
    bits = new long[(records + 63) >>> 6];
    markedBefore = new int[bits.length];
    mark(0);
  }

  /** Marks a record, and returns 1 if that is news or else 0. */
  int mark(int index) {
    long word = bits[index >>> 6];
    bits[index >>> 6] = word | 1L << index;
    int news = (int) (~word >>> index) & 1;
    count += news;
    return news;
  }

  boolean isMarked(int index) {
    return (bits[index >>> 6] >>> index & 1) != 0;
  }

  int count() {
    return count;
  }

  int words() {
    return bits.length;
  }

  /** Returns the marks of the 64 records from {@code 64 * word} on. */
  long word(int word) {
    return bits[word];
  }

  /** Ends the marking, and makes {@link #newIndex} work. */
  void seal() {
    int sum = 0;
    for (int word = 0; word < bits.length; word++) {
      markedBefore[word] = sum;
      sum += Long.bitCount(bits[word]);
    }
  }

  /** Returns the number of marked records before this one. */
  int newIndex(int index) {
    return markedBefore[index >>> 6] + Long.bitCount(bits[index >>> 6] & ((1L << index) - 1));
  }
}
