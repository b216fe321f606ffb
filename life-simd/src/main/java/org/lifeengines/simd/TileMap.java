package org.lifeengines.simd;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;

/** The tiles that exist: finds them by position, links neighbors, and frees the empty ones. */
final class TileMap {
  private static final int MOST_SPARE_ROWS = 32;

  final Axis columns;
  final Axis rows;
  final TileList all = new TileList();
  private final MemoryBudget budget;

  /** The blank rows of freed tiles. A moving pattern needs a new tile for each that it leaves. */
  private final Deque<long[]> spareRows = new ArrayDeque<>();

  private Tile[] buckets = emptyBuckets(16);

  TileMap(Board board, MemoryBudget budget) {
    this.budget = budget;
    if (board.isInfinite()) {
      columns = new Axis(Tile.WIDTH);
      rows = new Axis(Tile.HEIGHT);
    } else {
      LifeRect bounds = board.bounds().orElseThrow();
      columns = new Axis(Tile.WIDTH, bounds.minX(), bounds.width(), board.isTorus());
      rows = new Axis(Tile.HEIGHT, bounds.minY(), bounds.height(), board.isTorus());
    }
  }

  /** Returns the tile at a position, or {@link Tile#NONE}. */
  Tile find(long column, long row) {
    Tile tile = buckets[bucket(column, row)];
    while (tile != Tile.NONE && (tile.column != column || tile.row != row)) {
      tile = tile.nextInBucket;
    }
    return tile;
  }

  /** Returns the tile at a position, which it makes if the budget allows. */
  Tile obtain(long column, long row) {
    Tile tile = find(column, row);
    return tile == Tile.NONE ? create(column, row) : tile;
  }

  /** Returns a neighbor, made if need be, or {@link Tile#NONE} beyond a wall. */
  Tile obtainNeighbor(Tile tile, int dx, int dy) {
    long column = columns.next(tile.column, dx);
    long row = rows.next(tile.row, dy);
    return column == Axis.OUTSIDE || row == Axis.OUTSIDE ? Tile.NONE : obtain(column, row);
  }

  /** Frees the sleeping tiles that are empty and that nothing can be born into. */
  void sweep() {
    all.retainIf(
        tile -> {
          if (tile.active || !tile.usedSinceSweep) {
            return true;
          }
          tile.usedSinceSweep = false;
          if (hasLifeWithinOneCell(tile, 0) || hasLifeWithinOneCell(tile, Tile.PAGE)) {
            return true;
          }
          free(tile);
          return false;
        });
  }

  private static boolean hasLifeWithinOneCell(Tile tile, int page) {
    long near = Tile.westColumns(tile.width + 2) >>> 1;
    return ((tile.rowAbove(page, -1) | tile.rowBelow(page, 0)) & near) != 0
        || tile.occupiedColumns(page) != 0
        || (tile.west.occupiedColumns(page) & tile.west.eastColumns(1)) != 0
        || (tile.east.occupiedColumns(page) & Tile.westColumns(1)) != 0;
  }

  private Tile create(long column, long row) {
    budget.allow(all.size() + 1L);
    if (all.size() >= buckets.length / 2) {
      buckets = emptyBuckets(2 * buckets.length);
      for (int i = 0; i < all.size(); i++) {
        insert(all.get(i));
      }
    }
    boolean walled =
        columns.hasWall(column, -1)
            || columns.hasWall(column, 1)
            || rows.hasWall(row, -1)
            || rows.hasWall(row, 1);
    int heightAbove = rows.hasWall(row, -1) ? Tile.HEIGHT : rows.size(rows.next(row, -1));
    long[] blank = spareRows.isEmpty() ? new long[2 * Tile.PAGE] : spareRows.pop();
    Tile tile =
        new Tile(blank, column, row, columns.size(column), rows.size(row), heightAbove, walled);
    tile.usedSinceSweep = true;
    all.add(tile);
    insert(tile);
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        Tile neighbor = find(columns.next(column, dx), rows.next(row, dy));
        if (neighbor != Tile.NONE) {
          tile.setNeighbor(dx, dy, neighbor);
          neighbor.setNeighbor(-dx, -dy, tile);
        }
      }
    }
    return tile;
  }

  private void free(Tile tile) {
    for (int dy = -1; dy <= 1; dy++) {
      for (int dx = -1; dx <= 1; dx++) {
        Tile neighbor = tile.neighbor(dx, dy);
        if (neighbor != Tile.NONE) {
          neighbor.setNeighbor(-dx, -dy, Tile.NONE);
        }
      }
    }
    int bucket = bucket(tile.column, tile.row);
    if (buckets[bucket] == tile) {
      buckets[bucket] = tile.nextInBucket;
    } else {
      Tile before = buckets[bucket];
      while (before.nextInBucket != tile) {
        before = before.nextInBucket;
      }
      before.nextInBucket = tile.nextInBucket;
    }
    tile.stirred = 0;
    if (spareRows.size() < MOST_SPARE_ROWS) {
      spareRows.push(tile.rows);
    }
  }

  private void insert(Tile tile) {
    int bucket = bucket(tile.column, tile.row);
    tile.nextInBucket = buckets[bucket];
    buckets[bucket] = tile;
  }

  private int bucket(long column, long row) {
    long mixed = column * 0x9E37_79B9_7F4A_7C15L + row * 0xC2B2_AE3D_27D4_EB4FL;
    return (int) (mixed >>> 33) & (buckets.length - 1);
  }

  private static Tile[] emptyBuckets(int count) {
    Tile[] buckets = new Tile[count];
    Arrays.fill(buckets, Tile.NONE);
    return buckets;
  }
}
