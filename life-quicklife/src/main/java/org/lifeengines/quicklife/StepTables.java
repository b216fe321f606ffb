package org.lifeengines.quicklife;

import static org.lifeengines.quicklife.Quad3.between;
import static org.lifeengines.quicklife.Quad3.flipped;
import static org.lifeengines.quicklife.Quad3.mirrored;
import static org.lifeengines.quicklife.Quad3.northPair;
import static org.lifeengines.quicklife.Quad3.southPair;

import org.lifeengines.api.Rule;

/**
 * A rule as two immutable tables, which step a {@link Quad3} with sixteen look-ups.
 *
 * <p>The JIT takes a record's fields as constant. So through {@link #constant} it knows the arrays
 * and their length, and drops the sixteen bounds checks.
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared or written.
record StepTables(char[] fromEven, char[] fromOdd, boolean isConway) {
  /*
   * A Quad2 determines the next state of its middle 2x2 cells. Four overlapping Quad2s, two cells
   * apart, therefore give a whole new Quad2. One of the four is stored; the others are cut from
   * neighbors by masks, and arrive mirrored, flipped or both. An entry holds the answer for all
   * four readings of its index, each in the corner where that reading is wanted:
   *
   *         from an even generation          from an odd generation
   *        +----------+----------+          +----------+----------+
   *        | as it is | mirrored |          |   both   | flipped  |
   *        +----------+----------+          +----------+----------+
   *        | flipped  |   both   |          | mirrored | as it is |
   *        +----------+----------+          +----------+----------+
   *
   * A table for each corner would save the sixteen masks, as the series suggests. It measured
   * slower, since four times the entries then compete for the cache.
   */
  private static final int ENTRIES = 1 << 16;
  private static final int THREE_ROWS = 0x0FFF;

  /** The size of both tables. */
  static final long BYTES = 2L * ENTRIES * Character.BYTES;

  static StepTables of(Rule rule) {
    return rule.equals(Rule.CONWAY) ? Conway.TABLES : build(rule);
  }

  /** Returns these same tables: from a static field, if they have one. */
  StepTables constant() {
    return isConway ? Conway.TABLES : this;
  }

  private static StepTables build(Rule rule) {
    char[] fromEven = new char[ENTRIES];
    char[] fromOdd = new char[ENTRIES];
    byte[] secondRows = new byte[THREE_ROWS + 1];
    for (int rows = 0; rows <= THREE_ROWS; rows++) {
      secondRows[rows] = (byte) Quad2.stepSecondRow(rows, rule);
    }
    for (int quad = 0; quad < ENTRIES; quad++) {
      int mirrored = Quad2.mirror(quad);
      int entry =
          middle(secondRows, quad)
              | middle(secondRows, mirrored) << Quad2.TO_NE
              | middle(secondRows, Quad2.flip(quad)) << Quad2.TO_SW
              | middle(secondRows, Quad2.flip(mirrored)) << Quad2.TO_SE;
      fromEven[quad] = (char) entry;
      fromOdd[quad] = (char) Quad2.flip(Quad2.mirror(entry));
    }
    return new StepTables(fromEven, fromOdd, rule.equals(Rule.CONWAY));
  }

  /** Returns the next generation of the square one cell southeast of {@code own}. */
  long stepEven(long own, long east, long south, long southeast) {
    int top = northPair(own);
    int bottom = southPair(own);
    int below = northPair(south);
    int topMirrored = mirrored(top, between(top, northPair(east)));
    int bottomMirrored = mirrored(bottom, between(bottom, southPair(east)));
    int belowMirrored = mirrored(below, between(below, northPair(southeast)));
    return Quad3.ofPairs(
        evenPair(top, topMirrored, bottom, bottomMirrored),
        evenPair(bottom, bottomMirrored, below, belowMirrored));
  }

  /** Returns the next generation of the square one cell northwest of {@code own}. */
  long stepOdd(long own, long west, long north, long northwest) {
    int above = southPair(north);
    int top = northPair(own);
    int bottom = southPair(own);
    int aboveMirrored = mirrored(between(southPair(northwest), above), above);
    int topMirrored = mirrored(between(northPair(west), top), top);
    int bottomMirrored = mirrored(between(southPair(west), bottom), bottom);
    return Quad3.ofPairs(
        oddPair(top, topMirrored, above, aboveMirrored),
        oddPair(bottom, bottomMirrored, top, topMirrored));
  }

  private int evenPair(int pair, int mirrored, int below, int belowMirrored) {
    return lookUpPair(
        fromEven, pair, mirrored, flipped(pair, below), flipped(mirrored, belowMirrored));
  }

  private int oddPair(int pair, int mirrored, int above, int aboveMirrored) {
    return lookUpPair(
        fromOdd, flipped(aboveMirrored, mirrored), flipped(above, pair), mirrored, pair);
  }

  /** Each argument is the pair of indices that gives one corner of both new Quad2s. */
  private static int lookUpPair(char[] table, int nw, int ne, int sw, int se) {
    return lookUp(table, nw, ne, sw, se)
        | lookUp(table, nw >>> 16, ne >>> 16, sw >>> 16, se >>> 16) << 16;
  }

  private static int lookUp(char[] table, int nw, int ne, int sw, int se) {
    return (table[nw & Quad2.ALL] & Quad2.NW)
        | (table[ne & Quad2.ALL] & Quad2.NE)
        | (table[sw & Quad2.ALL] & Quad2.SW)
        | (table[se & Quad2.ALL] & Quad2.SE);
  }

  /** Returns the next state of the middle of {@code quad}, placed in the northwest corner. */
  private static int middle(byte[] secondRows, int quad) {
    return secondRows[quad & THREE_ROWS] | secondRows[quad >>> 4] << 4;
  }

  /** Builds the usual tables once, on first use. */
  private static final class Conway {
    static final StepTables TABLES = build(Rule.CONWAY);
  }
}
