package org.lifeengines.abrash;

import org.lifeengines.api.Rule;

/** The byte that all three engines keep for a cell. */
final class Cell {
  /*
   *   bit     7      6      5  4  3  2        1       0
   *         unused  edge   live neighbors   alive   next
   *
   * Between steps `next` equals `alive`. The edge bit marks the border of the board, where a
   * neighbor is missing or wrapped rather than at a fixed offset.
   *
   * Java shifts a long by the low six bits of the distance, which are all that the rule depends
   * on. So a table with a yes or no for every cell is a single long, indexed by a shift.
   */
  static final int NEXT = 1;
  static final int ALIVE = 1 << 1;
  static final int ONE_NEIGHBOR = 1 << 2;
  static final int EDGE = 1 << 6;

  private Cell() {}

  static boolean isAlive(int cell) {
    return (cell & ALIVE) != 0;
  }

  static boolean isOnEdge(int cell) {
    return (cell & EDGE) != 0;
  }

  /** Returns the table for {@link #isDueToChange}. */
  static long changeTable(Rule rule) {
    long table = 0;
    for (int neighbors = 0; neighbors <= 8; neighbors++) {
      int dead = neighbors * ONE_NEIGHBOR;
      if (rule.next(false, neighbors)) {
        table |= 1L << dead;
      }
      if (!rule.next(true, neighbors)) {
        table |= 1L << (dead | ALIVE | NEXT);
      }
    }
    return table;
  }

  /** Returns whether the rule changes this cell, and its next bit does not say so yet. */
  static boolean isDueToChange(int cell, long changeTable) {
    return ((changeTable >>> cell) & 1) != 0;
  }
}
