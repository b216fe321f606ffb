package org.lifeengines.hashlife;

/** How nodes and leaves lie in the one array of words that holds them all. */
final class Records {
  /*
   * Nodes fill the array from its start and leaves from its end, so neither needs a share of the
   * budget fixed in advance. Number 0 of each is the empty square, and unused words are zero.
   *
   *     [ node 0 | node 1 | node 2 | ...    free    ... | leaf -2 | leaf -1 | leaf 0 ]
   *
   * A leaf is the four words that LeafBits draws. A node is three, and the first two are its key:
   *
   *                 top word          bottom word
   *                 low     high      low    high
   *     node      [ nw   | ne      ][ sw   | se   ][ result ]
   *     request   [ node | REQUEST ][    span     ][ result ]
   *
   * The result of a node of level k is its middle square, of level k - 1, after 2^(k-2)
   * generations. The result for any shorter span of time belongs to a request. Results for all
   * spans thus live side by side, and a change of step size discards nothing.
   */
  static final int NODE_WORDS = 3;
  static final int LEAF_WORDS = 4;
  static final int KEY_WORDS = 2;

  static final int TOP = 0;
  static final int BOTTOM = 1;
  static final int RESULT = 2;

  // Quadrants. Bit 0 means east and bit 1 south, so SE - q is opposite q.
  static final int NW = 0;
  static final int NE = 1;
  static final int SW = 2;
  static final int SE = 3;

  private static final long MIXER = 0x9E37_79B9_7F4A_7C15L;
  private static final long SECOND_MIXER = 0xC2B2_AE3D_27D4_EB4FL;

  private Records() {}

  static int nodeAt(int node) {
    return NODE_WORDS * node;
  }

  static int leafAt(long[] words, int leaf) {
    return words.length + LEAF_WORDS * (leaf - 1);
  }

  static long pair(int west, int east) {
    return (west & 0xFFFF_FFFFL) | (long) east << 32;
  }

  static int west(long pair) {
    return (int) pair;
  }

  static int east(long pair) {
    return (int) (pair >>> 32);
  }

  /**
   * Returns the inner two of four halves in a row: the high of the first, the low of the second.
   */
  static long between(long first, long second) {
    return first >>> 32 | second << 32;
  }

  /** A node's hash is odd and a leaf's even, so the index never takes one for the other. */
  static int hashNode(long top, long bottom) {
    return (int) ((top * MIXER + bottom * SECOND_MIXER) >>> 32) | 1;
  }

  static int hashLeaf(long[] words, int at) {
    long hash = mix(mix(mix(mix(words[at]) + words[at + 1]) + words[at + 2]) + words[at + 3]);
    // The 2 keeps the index entry of the empty leaf from looking like a free slot.
    return ((int) ((hash * MIXER) >>> 32) & ~1) ^ 2;
  }

  /** A product carries a change only upward; the swap brings the top of it back down. */
  private static long mix(long bits) {
    return Long.reverseBytes(bits * MIXER);
  }
}
