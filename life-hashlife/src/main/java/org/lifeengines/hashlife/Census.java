package org.lifeengines.hashlife;

import java.util.Arrays;

/** Counts the cells of a square, visiting each distinct node once. */
final class Census {
  private final Arena arena;
  private final RefIndex counted = new RefIndex();
  private long[] counts = new long[16];

  Census(Arena arena) {
    this.arena = arena;
  }

  /** Throws ArithmeticException if a long cannot hold the count. */
  long count(int square) {
    long count = 0;
    if (square <= 0) {
      for (int word = 0; word < Records.LEAF_WORDS; word++) {
        count += Long.bitCount(arena.leafWord(square, word));
      }
      return count;
    }
    int number = counted.numberOf(square);
    if (number != RefIndex.ABSENT) {
      return counts[number];
    }
    for (int quadrant = Records.NW; quadrant <= Records.SE; quadrant++) {
      count += count(arena.child(square, quadrant));
      if (count < 0) {
        throw new ArithmeticException(
            "The population is too large for a long; use snapshot().bigPopulation()");
      }
    }
    if (counted.size() == counts.length) {
      counts = Arrays.copyOf(counts, 2 * counts.length);
    }
    counts[counted.add(square)] = count;
    return count;
  }
}
