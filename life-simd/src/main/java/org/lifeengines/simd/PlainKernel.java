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
    for (int i = 0; i < count; i++) {
      long row = source[from + i] & own;
      long difference = row ^ target[to + i];
      target[to + i] = row;
      // Bit 63 is never a cell, so the sign of the negation says whether any bit is set.
      changed = (changed >>> 1) | (-difference & Long.MIN_VALUE);
      changedWest = (changedWest >>> 1) | (-(difference & westColumns) & Long.MIN_VALUE);
      changedEast = (changedEast >>> 1) | (-(difference & eastColumns) & Long.MIN_VALUE);
    }
    int down = Tile.HEIGHT - strip.runEnd[run];
    tile.changed |= changed >>> down;
    tile.changedWest |= changedWest >>> down;
    tile.changedEast |= changedEast >>> down;
  }
}
