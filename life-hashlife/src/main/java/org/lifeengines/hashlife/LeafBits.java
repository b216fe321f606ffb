package org.lifeengines.hashlife;

/** Where the cells of a leaf lie in its four words. */
final class LeafBits {
  /*
   * Word w holds rows 4w to 4w + 3 in 16 bits each, with column 0 in the lowest bit. The middle two
   * rows are swapped:
   *
   *     63       48 47       32 31       16 15        0
   *     [ row 4w+3 | row 4w+1  | row 4w+2  | row 4w    ]
   *
   * So one mask picks the upper two rows, already 32 bits apart, which is how the kernel wants them.
   */
  static final int LEVEL = 4;
  static final int SIDE = 1 << LEVEL;
  static final long UPPER_ROWS = 0x0000_FFFF_0000_FFFFL;

  private static final int BLOCK_SIDE = 8;

  private LeafBits() {}

  static int wordOf(int y) {
    return y >> 2;
  }

  /** Returns the position of a row's column 0 in its word. */
  static int shiftOf(int y) {
    return (y & 1) << 5 | (y & 2) << 3;
  }

  static int row(Arena arena, int leaf, int y) {
    return (int) (arena.leafWord(leaf, wordOf(y)) >>> shiftOf(y)) & 0xFFFF;
  }

  /** Returns a quadrant as an 8x8 block in which cell (x, y) is bit 8y + x. */
  static long block(Arena arena, int leaf, int quadrant) {
    int left = (quadrant & 1) * BLOCK_SIDE;
    int top = (quadrant >> 1) * BLOCK_SIDE;
    long block = 0;
    for (int y = 0; y < BLOCK_SIDE; y++) {
      block |= ((row(arena, leaf, top + y) >>> left) & 0xFFL) << (BLOCK_SIDE * y);
    }
    return block;
  }

  /** Adds an 8x8 block to a quadrant of the leaf that is being built in {@code words}. */
  static void addBlock(long[] words, int quadrant, long block) {
    int left = (quadrant & 1) * BLOCK_SIDE;
    int top = (quadrant >> 1) * BLOCK_SIDE;
    for (int y = 0; y < BLOCK_SIDE; y++) {
      words[wordOf(top + y)] |= ((block >>> (BLOCK_SIDE * y)) & 0xFF) << (shiftOf(y) + left);
    }
  }
}
