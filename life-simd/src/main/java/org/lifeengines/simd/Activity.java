package org.lifeengines.simd;

/*
 * Knows which rows a round must compute.
 *
 * A round advances by the stride, 1 to RIM generations, from the present page of each tile into
 * its other page, and then the pages trade places. The one invariant: a row that is not due
 * already holds its next state in the other page. That is so when everything within a stride of it
 * equals itself two rounds ago. Hence still lifes and period 2 sleep at stride 1, and some longer
 * periods as well at the long stride, which the Gearbox chooses. Every change goes by stride 1.
 *
 * A row asleep at one stride may not be at the other, so a change of stride wakes what could
 * differ, and forgets the past by making both pages equal. Only stirred rows can be other than
 * still, which keeps the cost of the change in proportion to the activity.
 *
 * Waking may need new tiles, and so may fail. It comes first in a round, and only ever sets bits,
 * so a failure leaves a whole generation and the round can be tried again.
 */
final class Activity {
  /** Sweep when each tile that survived the last sweep could have been computed this often. */
  private static final int ROUNDS_PER_SWEEP = 128;

  private static final int ROUNDS_PER_SORT = 64;

  /** So few tiles stay in the cache in any order. */
  private static final int MOST_TILES_LEFT_UNSORTED = 64;

  /** Tiles with changed rows; after {@link #beginRound}, those with due rows. */
  final TileList active = new TileList();

  private final TileList stirred = new TileList();
  private final TileMap tiles;
  private final Gearbox gearbox;
  private int page;
  private int stride = 1;

  /** False from a change to stride 1 until its first round has shown what moves. */
  private boolean knowsWhatMoves = true;

  private long rounds;
  private long dueBands;
  private long workSinceSweep;
  private int tilesAfterSweep;

  Activity(TileMap tiles, Gearbox gearbox) {
    this.tiles = tiles;
    this.gearbox = tiles.columns.fillsRims() && tiles.rows.fillsRims() ? gearbox : Gearbox.fixed(1);
  }

  /** Returns where the present generation starts in each tile's rows. */
  int page() {
    return page;
  }

  int stride() {
    return stride;
  }

  /** Returns the size of the round that has begun, in bands. */
  long dueBands() {
    return dueBands;
  }

  /** Flips some cells of one row. */
  void flip(Tile tile, int y, long cells) {
    if (cells != 0) {
      tile.rows[page + y] ^= cells;
      tile.noteChange(y, cells);
      tile.edited |= Tile.band(y);
      stir(tile, Tile.band(y));
      activate(tile);
    }
  }

  /** Chooses the stride for a run of that many generations, and finds the due rows. */
  void beginRound(long generationsLeft) {
    int longStride = gearbox.stride();
    if (stride > generationsLeft || (stride > 1 && stride != longStride)) {
      shortenStride();
    } else if (stride < longStride && knowsWhatMoves && generationsLeft >= 3L * longStride) {
      lengthenStride();
    }
    // Tiles that join the list meanwhile have no changes of their own.
    for (int i = 0, count = active.size(); i < count; i++) {
      wakeAround(active.get(i));
    }
    int kept = 0;
    long bands = 0;
    for (int i = 0; i < active.size(); i++) {
      Tile tile = active.get(i);
      tile.changed = tile.changedWest = tile.changedEast = 0;
      if (tile.due == 0) {
        tile.active = false;
        tile.usedSinceSweep = true;
        continue;
      }
      stir(tile, tile.due);
      bands += Long.bitCount(tile.due);
      if (kept != i) {
        active.set(kept, tile);
      }
      kept++;
    }
    dueBands = bands;
    active.truncate(kept);
  }

  /** Makes the rows just computed the present. */
  void endRound() {
    page = Tile.otherPage(page);
    knowsWhatMoves = true;
    if (stride > 1) {
      gearbox.afterRound(dueBands);
    }
    if (++rounds % ROUNDS_PER_SORT == 1 && active.size() > MOST_TILES_LEFT_UNSORTED) {
      active.sortByPosition();
    }
    workSinceSweep += active.size();
    boolean justSettled = active.size() == 0 && workSinceSweep > tiles.all.size();
    if (justSettled || workSinceSweep > ROUNDS_PER_SWEEP * (tilesAfterSweep + 1L)) {
      sweep();
    }
  }

  /** Frees empty tiles, and returns whether there were any. */
  boolean sweep() {
    int before = tiles.all.size();
    tiles.sweep();
    tilesAfterSweep = tiles.all.size();
    workSinceSweep = 0;
    if (tilesAfterSweep < before) {
      stirred.retainIf(tile -> tile.stirred != 0);
    }
    return tilesAfterSweep < before;
  }

  private void shortenStride() {
    for (int i = 0; i < stirred.size(); i++) {
      Tile tile = stirred.get(i);
      forgetPast(tile);
      wake(tile, tile.stirred);
    }
    stride = 1;
    knowsWhatMoves = false;
  }

  private void lengthenStride() {
    int past = Tile.otherPage(page);
    for (int i = 0; i < stirred.size(); i++) {
      Tile tile = stirred.get(i);
      for (long rest = tile.stirred; rest != 0; rest &= rest - 1) {
        int first = Tile.BAND * Long.numberOfTrailingZeros(rest);
        for (int y = first; y < first + Tile.BAND; y++) {
          tile.noteChange(y, tile.rows[page + y] ^ tile.rows[past + y]);
        }
      }
      if (tile.changed != 0) {
        forgetPast(tile);
        activate(tile);
      }
      tile.stirred = 0;
    }
    stirred.truncate(0);
    stride = gearbox.stride();
  }

  private void forgetPast(Tile tile) {
    System.arraycopy(tile.rows, page, tile.rows, Tile.otherPage(page), tile.height);
  }

  private void wakeAround(Tile tile) {
    if (tile.changed == 0) {
      return;
    }
    tile.due |= spread(tile, tile.changed);
    wakeAboveAndBelow(tile, 0, tile.changed);
    if (tile.changedWest != 0) {
      wake(existing(tile, tile.west, -1, 0), spread(tile, tile.changedWest));
      wakeAboveAndBelow(tile, -1, tile.changedWest);
    }
    if (tile.changedEast != 0) {
      wake(existing(tile, tile.east, 1, 0), spread(tile, tile.changedEast));
      wakeAboveAndBelow(tile, 1, tile.changedEast);
    }
  }

  private static long spread(Tile tile, long changed) {
    return (changed | (changed << 1) | (changed >>> 1)) & tile.allRows;
  }

  private void wakeAboveAndBelow(Tile tile, int dx, long changed) {
    if ((changed & 1) != 0) {
      Tile above = existing(tile, tile.neighbor(dx, -1), dx, -1);
      wake(above, above.bottomRows);
    }
    if ((changed & tile.bottomRows) != 0) {
      wake(existing(tile, tile.neighbor(dx, 1), dx, 1), 1);
    }
  }

  private Tile existing(Tile tile, Tile neighbor, int dx, int dy) {
    if (neighbor != Tile.NONE) {
      return neighbor;
    }
    return tiles.obtainNeighbor(tile, dx, dy);
  }

  private void wake(Tile tile, long rows) {
    if (tile != Tile.NONE) {
      tile.due |= rows;
      activate(tile);
    }
  }

  private void activate(Tile tile) {
    if (!tile.active) {
      tile.active = true;
      active.add(tile);
    }
  }

  private void stir(Tile tile, long rows) {
    if (tile.stirred == 0) {
      stirred.add(tile);
    }
    tile.stirred |= rows;
  }
}
