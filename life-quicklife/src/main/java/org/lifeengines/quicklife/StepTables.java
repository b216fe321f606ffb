package org.lifeengines.quicklife;

import static org.lifeengines.quicklife.Quad3.eastColumn;
import static org.lifeengines.quicklife.Quad3.mirrored;
import static org.lifeengines.quicklife.Quad3.westColumn;

import org.lifeengines.api.Rule;

/**
 * A rule as two immutable tables, which step a {@link Quad3} with sixteen look-ups.
 *
 * <p>The JIT takes a record's fields as constant. So through {@link #constant} it knows the arrays
 * and their length, and drops the sixteen bounds checks.
 */
@SuppressWarnings("ArrayRecordComponent") // Tables are never compared or written.
record StepTables(byte[] asItIs, byte[] ofMirrored, boolean isConway) {
  /*
   * A Quad2 determines the next state of its middle 2x2 cells, and an entry holds them in its
   * northwest corner. Four overlapping Quad2s, two cells apart, therefore give a whole new Quad2.
   * Those that straddle two columns are cut from them by masks, and so arrive mirrored.
   *
   * Hensel also cuts north from south by masks. That makes four readings of an index, which he
   * packs into one entry and masks apart. A table for each reading, as the series suggests, saves
   * the sixteen masks; but four tables of 16-bit entries crowd the cache, and measured slower. With
   * columns there are only two readings, and an entry is one byte.
   */
  private static final int ENTRIES = 1 << 16;
  private static final int THREE_ROWS = 0x0FFF;

  /** The bits of a column above the last two rows of its northern Quad3. */
  private static final int SIX_ROWS = 24;

  /** The size of both tables. */
  static final long BYTES = 2L * ENTRIES;

  static StepTables of(Rule rule) {
    return rule.equals(Rule.CONWAY) ? Conway.TABLES : build(rule);
  }

  /** Returns these same tables: from a static field, if they have one. */
  StepTables constant() {
    return isConway ? Conway.TABLES : this;
  }

  private static StepTables build(Rule rule) {
    byte[] secondRows = new byte[THREE_ROWS + 1];
    for (int rows = 0; rows <= THREE_ROWS; rows++) {
      secondRows[rows] = (byte) Quad2.stepSecondRow(rows, rule);
    }
    byte[] asItIs = new byte[ENTRIES];
    byte[] ofMirrored = new byte[ENTRIES];
    for (int quad = 0; quad < ENTRIES; quad++) {
      asItIs[quad] = (byte) (secondRows[quad & THREE_ROWS] | secondRows[quad >>> 4] << 4);
      ofMirrored[Quad2.mirror(quad)] = asItIs[quad];
    }
    return new StepTables(asItIs, ofMirrored, rule.equals(Rule.CONWAY));
  }

  /** Returns the next generation of the square one cell southeast of {@code own}. */
  long stepEven(long own, long east, long south, long southeast) {
    long left = westColumn(own, south);
    long right = eastColumn(own, south);
    long beyond = westColumn(east, southeast);
    return Quad3.ofColumns(
        middle(asItIs, left) + (middle(ofMirrored, mirrored(left, right)) << Quad2.TO_NE),
        middle(asItIs, right) + (middle(ofMirrored, mirrored(right, beyond)) << Quad2.TO_NE));
  }

  /** Returns the next generation of the square one cell northwest of {@code own}. */
  long stepOdd(long own, long west, long north, long northwest) {
    long before = eastColumn(northwest, west) >>> SIX_ROWS;
    long left = westColumn(north, own) >>> SIX_ROWS;
    long right = eastColumn(north, own) >>> SIX_ROWS;
    return Quad3.ofColumns(
        middle(ofMirrored, mirrored(before, left)) + (middle(asItIs, left) << Quad2.TO_NE),
        middle(ofMirrored, mirrored(left, right)) + (middle(asItIs, right) << Quad2.TO_NE));
  }

  /** Steps the middle 2x8 cells of a column's first ten rows, into the west half of a column. */
  private static int middle(byte[] table, long column) {
    return table[(int) (column & Quad2.ALL)]
        | table[(int) (column >>> 8 & Quad2.ALL)] << 8
        | table[(int) column >>> 16] << 16
        | table[(int) (column >>> 24 & Quad2.ALL)] << 24;
  }

  /** Builds the usual tables once, on first use. */
  private static final class Conway {
    static final StepTables TABLES = build(Rule.CONWAY);
  }
}
