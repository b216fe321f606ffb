package org.lifeengines.simd;

import org.lifeengines.api.Rule;

/** The kernel that needs no JVM flag, and is quick from its first call. */
final class PlainKernel implements Kernel {
  private final RowStepper stepper;

  PlainKernel(Rule rule) {
    stepper =
        rule.equals(Rule.CONWAY) ? new PlainConway() : new PlainCircuit(new RuleCircuit(rule));
  }

  @Override
  public void run(Strip strip) {
    for (int run = 0; run < strip.runs; run++) {
      gather(strip, run);
    }
    strip.advance(stepper);
    for (int run = 0; run < strip.runs; run++) {
      scatter(strip, run);
    }
  }

  @Override
  public String name() {
    return "plain, " + stepper.name();
  }

  private static void gather(Strip strip, int run) {
    Tile tile = strip.runTile[run];
    int first = strip.runFirst[run] - strip.stride;
    int end = strip.runEnd[run] + strip.stride;
    int rowZero = strip.runOffset[run] - first;
    int page = strip.page;
    for (int y = first; y < 0; y++) {
      strip.rows[rowZero + y] = tile.rowAbove(page, y);
    }
    long[] into = strip.rows;
    long[] west = tile.west.rows;
    long[] own = tile.rows;
    long[] east = tile.east.rows;
    int westWidth = tile.west.width;
    int width = tile.width;
    int shift = rowZero - page;
    for (int i = page + Math.max(first, 0), stop = page + Math.min(end, tile.height);
        i < stop;
        i++) {
      into[shift + i] = (west[i] >>> westWidth) | own[i] | (east[i] << width);
    }
    for (int y = tile.height; y < end; y++) {
      strip.rows[rowZero + y] = tile.rowBelow(page, y - tile.height);
    }
  }

  private static void scatter(Strip strip, int run) {
    Tile tile = strip.runTile[run];
    int first = strip.runFirst[run];
    int count = strip.runEnd[run] - first;
    int from = strip.runOffset[run];
    int to = Tile.otherPage(strip.page) + first;
    long[] source = strip.rows;
    long[] target = tile.rows;
    long own = tile.ownColumns();
    long westColumns = Tile.westColumns(strip.stride);
    long eastColumns = tile.eastColumns(strip.stride);
    long changed = 0;
    long changedWest = 0;
    long changedEast = 0;
    long band = Tile.band(first);
    for (int i = 0; i < count; i += Tile.BAND) {
      long difference =
          move(source[from + i] & own, target, to + i)
              | move(source[from + i + 1] & own, target, to + i + 1)
              | move(source[from + i + 2] & own, target, to + i + 2)
              | move(source[from + i + 3] & own, target, to + i + 3);
      // Bit 63 is never a cell, so the sign of the negation says whether any bit is set.
      changed |= band & (-difference >> 63);
      changedWest |= band & (-(difference & westColumns) >> 63);
      changedEast |= band & (-(difference & eastColumns) >> 63);
      band <<= 1;
    }
    tile.changed |= changed;
    tile.changedWest |= changedWest;
    tile.changedEast |= changedEast;
  }

  /** Stores a row, and returns the cells in which it differs from the one that it replaces. */
  private static long move(long row, long[] target, int index) {
    long difference = row ^ target[index];
    target[index] = row;
    return difference;
  }
}
