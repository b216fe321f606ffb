package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.LeafBits.UPPER_ROWS;
import static org.lifeengines.hashlife.Records.leafAt;
import static org.lifeengines.hashlife.Records.nodeAt;

import org.lifeengines.api.Rule;

/** The base case: runs a batch of 32x32 squares for up to eight generations, cell by cell. */
final class LeafKernel {
  /*
   * A square is 16 words of two rows each, the upper row in the low half. The squares of a batch
   * are interleaved: word j of square s is at j * count + s.
   *
   *     pairs:   [ rows 0,1 of every square | rows 2,3 of every square | ... ]
   *     below:   [ rows 2,3 of every square | rows 4,5 of every square | ... ]
   *
   * A word and the word below it give the two rows between them a generation later. So a whole
   * batch advances in one loop over two arrays with one index, which the JIT turns into vector
   * code. Each generation moves the rows up by one and needs one word less. The outermost columns
   * go wrong, one more each generation, and never reach the middle sixteen.
   */
  static final int LEVEL = LeafBits.LEVEL + 1;
  static final int MAX_GENERATIONS = 8;

  /** The most squares in a batch. */
  static final int LANES = 64;

  private static final int SQUARE_WORDS = 16;

  private final Arena arena;
  private final Finder finder;
  private final RowStepper stepper;
  private long[] pairs = new long[0];
  private long[] below = new long[0];
  private long[] middles = new long[0];

  LeafKernel(Rule rule, Arena arena, Finder finder) {
    this.arena = arena;
    this.finder = finder;
    this.stepper = RowStepper.of(rule);
  }

  /**
   * Writes the middle leaf of each square, 0 to 8 generations on. The finder must have room for
   * them all. The two arrays may be the same.
   */
  void advance(int[] squares, int count, int generations, int[] results) {
    for (int from = 0; from < count; from += LANES) {
      int lanes = Math.min(LANES, count - from);
      if (pairs.length < lanes * SQUARE_WORDS) {
        grow(Math.min(LANES, 2 * lanes));
      }
      fetch(squares, from, lanes);
      load(squares, from, lanes);
      run(lanes, generations);
      cutMiddles(lanes);
      finder.findLeaves(middles, lanes, results, from);
    }
  }

  private void grow(int lanes) {
    middles = new long[lanes * Records.LEAF_WORDS];
    below = new long[lanes * SQUARE_WORDS];
    pairs = new long[lanes * SQUARE_WORDS];
  }

  private void fetch(int[] squares, int from, int count) {
    long[] words = arena.words;
    long sum = 0;
    for (int i = 0; i < 2 * count; i++) {
      long half = words[nodeAt(squares[from + (i >> 1)]) + (i & 1)];
      int west = leafAt(words, Records.west(half));
      int east = leafAt(words, Records.east(half));
      sum += words[west] + words[west + 3] + words[east] + words[east + 3];
    }
    finder.fetched = sum;
  }

  private void load(int[] squares, int from, int lanes) {
    long[] words = arena.words;
    for (int i = 0; i < 2 * lanes; i++) {
      long half = words[nodeAt(squares[from + (i >> 1)]) + (i & 1)];
      loadHalf(words, half, (i >> 1) + (i & 1) * 8 * lanes, lanes);
    }
  }

  private void loadHalf(long[] words, long leaves, int to, int lanes) {
    int westAt = leafAt(words, Records.west(leaves));
    int eastAt = leafAt(words, Records.east(leaves));
    for (int word = 0; word < Records.LEAF_WORDS; word++) {
      long west = words[westAt + word];
      long east = words[eastAt + word];
      pairs[to + 2 * word * lanes] = (west & UPPER_ROWS) | (east & UPPER_ROWS) << 16;
      pairs[to + (2 * word + 1) * lanes] = (west >>> 16 & UPPER_ROWS) | (east & ~UPPER_ROWS);
    }
  }

  /** Leaves rows 8 to 23 in the first eight words of each square. */
  private void run(int lanes, int generations) {
    int unneededRows = MAX_GENERATIONS - generations;
    if (unneededRows > 0) {
      dropTopRows(unneededRows, lanes);
    }
    for (int words = 7 + generations; words >= 8; words--) {
      System.arraycopy(pairs, lanes, below, 0, words * lanes);
      stepper.step(pairs, below, words * lanes);
    }
  }

  private void dropTopRows(int rows, int lanes) {
    int length = (SQUARE_WORDS - rows) * lanes;
    int from = rows / 2 * lanes;
    if (rows % 2 == 0) {
      System.arraycopy(pairs, from, pairs, 0, length);
    } else {
      for (int i = 0; i < length; i++) {
        pairs[i] = Records.between(pairs[from + i], pairs[from + i + lanes]);
      }
    }
  }

  private void cutMiddles(int lanes) {
    for (int i = 0; i < lanes * Records.LEAF_WORDS; i++) {
      int at = (i >> 2) + (i & 3) * 2 * lanes;
      middles[i] = (pairs[at] >>> 8 & UPPER_ROWS) | (pairs[at + lanes] << 8 & ~UPPER_ROWS);
    }
  }
}
