package org.lifeengines.quicklife;

import static org.lifeengines.quicklife.Quad3.below;
import static org.lifeengines.quicklife.Quad3.between;
import static org.lifeengines.quicklife.Quad3.flippedMiddles;
import static org.lifeengines.quicklife.Quad3.mirroredMiddles;

import org.lifeengines.api.Rule;

/** A rule as two immutable tables, which step a {@link Quad3} with sixteen look-ups. */
final class StepTables {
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
   */
  private static final int ENTRIES = 1 << 16;
  private static final int THREE_ROWS = 0x0FFF;

  /** The size of both tables. */
  static final long BYTES = 2L * ENTRIES * Character.BYTES;

  private final char[] fromEven = new char[ENTRIES];
  private final char[] fromOdd = new char[ENTRIES];

  private StepTables(Rule rule) {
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
  }

  static StepTables of(Rule rule) {
    return rule.equals(Rule.CONWAY) ? Conway.TABLES : new StepTables(rule);
  }

  /** Returns the next generation of the square one cell southeast of {@code own}. */
  long stepEven(long own, long east, long south, long southeast) {
    long mirrored = mirroredMiddles(own, between(own, east));
    long southMirrored = mirroredMiddles(south, between(south, southeast));
    long flipped = flippedMiddles(own, below(own, south));
    long both = flippedMiddles(mirrored, below(mirrored, southMirrored));
    return lookUp(fromEven, own, mirrored, flipped, both);
  }

  /** Returns the next generation of the square one cell northwest of {@code own}. */
  long stepOdd(long own, long west, long north, long northwest) {
    long mirrored = mirroredMiddles(between(west, own), own);
    long northMirrored = mirroredMiddles(between(northwest, north), north);
    long flipped = flippedMiddles(below(north, own), own);
    long both = flippedMiddles(below(northMirrored, mirrored), mirrored);
    return lookUp(fromOdd, both, flipped, mirrored, own);
  }

  /** Each argument holds the four indices that give one corner of the four new Quad2s. */
  private static long lookUp(char[] table, long nw, long ne, long sw, long se) {
    return lookUpQuad2(table, nw, ne, sw, se, 0)
        | lookUpQuad2(table, nw, ne, sw, se, 16)
        | lookUpQuad2(table, nw, ne, sw, se, 32)
        | lookUpQuad2(table, nw, ne, sw, se, 48);
  }

  private static long lookUpQuad2(char[] table, long nw, long ne, long sw, long se, int shift) {
    int lowQuad2 = table.length - 1; // In this form the mask also removes the range checks.
    long quad =
        (table[(int) (nw >>> shift) & lowQuad2] & Quad2.NW)
            | (table[(int) (ne >>> shift) & lowQuad2] & Quad2.NE)
            | (table[(int) (sw >>> shift) & lowQuad2] & Quad2.SW)
            | (table[(int) (se >>> shift) & lowQuad2] & Quad2.SE);
    return quad << shift;
  }

  /** Returns the next state of the middle of {@code quad}, placed in the northwest corner. */
  private static int middle(byte[] secondRows, int quad) {
    return secondRows[quad & THREE_ROWS] | secondRows[quad >>> 4] << 4;
  }

  /** Builds the usual tables once, on first use. */
  private static final class Conway {
    static final StepTables TABLES = new StepTables(Rule.CONWAY);
  }
}
