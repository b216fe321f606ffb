package org.lifeengines.stafford;

import org.lifeengines.api.Rule;

/** A 2x2 square of cells in a short, and the tables that step it. */
final class Quad {
  /*
   *   bit    15 14 13 12 11 10  9  8  7    6  5  4  3      2       1       0
   *                 configuration          SE SW NE NW   listed  unused   edge
   *
   *        a  n  n  b           NW count = a + n's + w's
   *        w [NW NE] e          NE count = b + n's + e's
   *        w [SW SE] e          SW count = c + s's + w's
   *        c  s  s  d           SE count = d + s's + e's
   *
   * The twelve cells around a quad produce only 472 different sets of four counts. Numbering those
   * from 0 to 471 would cost a look-up for every adjustment. Instead the configuration is
   *
   *        (1 * NW count + 35 * NE count + 266 * SW count + 150 * SE count) mod 512
   *
   * These weights, found by exhaustive search, give each of the 472 its own number. The sum is
   * linear, so one addition adjusts all four counts, and since it sits in the top bits, the
   * overflow of the short does the mod.
   */
  private static final int[] WEIGHTS = {1, 35, 266, 150};

  /** Set from when pass one lists the quad until pass two changes it. */
  static final int LISTED = 1 << 2;

  private static final int CELLS = 4;
  private static final int ALL = (1 << CELLS) - 1;
  private static final int STATES_SHIFT = 3;
  private static final int CONFIGURATION_SHIFT = STATES_SHIFT + CELLS;
  private static final int CONFIGURATIONS = 1 << 9;

  /** The size of the table of pass one, whose key is the configuration, the states and LISTED. */
  static final int SITUATIONS = 1 << 14;

  /** The number of addends for one transition: a neighbor each, in reading order. */
  static final int NEIGHBORS = 8;

  private Quad() {}

  static int states(int quad) {
    return (quad >> STATES_SHIFT) & ALL;
  }

  static int situation(int quad) {
    return (quad >> 2) & (SITUATIONS - 1);
  }

  static short unlistedAndFlipped(int quad, int flips) {
    return (short) ((quad & ~LISTED) ^ (flips << STATES_SHIFT));
  }

  /** Numbers the outside-neighbor counts of NW, NE, SW and SE. */
  static int configuration(int[] counts) {
    int sum = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      sum += WEIGHTS[cell] * counts[cell];
    }
    return sum & (CONFIGURATIONS - 1);
  }

  /** Returns the cells that change, for each {@link #situation}; none for a listed quad. */
  static byte[] flipTable(Rule rule) {
    byte[] table = new byte[SITUATIONS];
    boolean[] filled = new boolean[CONFIGURATIONS];
    // Each of the four sides has 0, 1 or 2 live cells: a digit in base 3.
    for (int sides = 0; sides < 3 * 3 * 3 * 3; sides++) {
      int north = sides % 3;
      int south = sides / 3 % 3;
      int west = sides / 9 % 3;
      int east = sides / 27;
      for (int corners = 0; corners <= ALL; corners++) {
        int[] counts = {north + west, north + east, south + west, south + east};
        for (int cell = 0; cell < CELLS; cell++) {
          counts[cell] += bit(corners, cell);
        }
        int configuration = configuration(counts);
        for (int states = 0; states <= ALL && !filled[configuration]; states++) {
          int quad = (configuration << CONFIGURATION_SHIFT) | (states << STATES_SHIFT);
          table[situation(quad)] = (byte) flips(rule, counts, states);
        }
        filled[configuration] = true;
      }
    }
    return table;
  }

  private static int flips(Rule rule, int[] outsideCounts, int states) {
    int next = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      int inside = Integer.bitCount(states) - bit(states, cell);
      if (rule.next(bit(states, cell) == 1, outsideCounts[cell] + inside)) {
        next |= 1 << cell;
      }
    }
    return next ^ states;
  }

  /** Returns where the {@link #addends} of a transition begin. */
  static int firstAddend(int states, int flips) {
    return ((states << CELLS) | flips) * NEIGHBORS;
  }

  /** Returns, for each transition, what to add to each of the eight quads around. */
  static short[] addends() {
    short[] table = new short[firstAddend(ALL, ALL) + NEIGHBORS];
    int neighbor = 0;
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        if (dx != 0 || dy != 0) {
          fillAddends(table, neighbor++, dx, dy);
        }
      }
    }
    return table;
  }

  private static void fillAddends(short[] table, int neighbor, int dx, int dy) {
    int[] contributions = new int[ALL + 1];
    for (int states = 0; states <= ALL; states++) {
      contributions[states] = configuration(countsSeenFrom(dx, dy, states));
    }
    for (int states = 0; states <= ALL; states++) {
      for (int flips = 0; flips <= ALL; flips++) {
        int gain = contributions[states ^ flips] - contributions[states];
        table[firstAddend(states, flips) + neighbor] = (short) (gain << CONFIGURATION_SHIFT);
      }
    }
  }

  /** Returns how many of a quad's live cells touch each cell of the quad at an offset from it. */
  private static int[] countsSeenFrom(int dx, int dy, int states) {
    int[] counts = new int[CELLS];
    for (int theirs = 0; theirs < CELLS; theirs++) {
      for (int ours = 0; ours < CELLS; ours++) {
        int across = 2 * dx + theirs % 2 - ours % 2;
        int down = 2 * dy + theirs / 2 - ours / 2;
        if (Math.abs(across) <= 1 && Math.abs(down) <= 1) {
          counts[theirs] += bit(states, ours);
        }
      }
    }
    return counts;
  }

  private static int bit(int bits, int position) {
    return (bits >> position) & 1;
  }
}
