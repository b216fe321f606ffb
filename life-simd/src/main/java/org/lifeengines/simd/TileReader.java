package org.lifeengines.simd;

import java.util.Optional;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Snapshot;

/** Reads the cells on one page of the tiles. */
final class TileReader {
  private final TileMap tiles;
  private final int page;

  TileReader(TileMap tiles, int page) {
    this.tiles = tiles;
    this.page = page;
  }

  boolean get(long x, long y) {
    Tile tile = tiles.find(tiles.columns.indexOf(x), tiles.rows.indexOf(y));
    return tile != Tile.NONE
        && ((cells(tile, (int) (y - top(tile))) >>> (x - left(tile))) & 1) != 0;
  }

  long population() {
    long population = 0;
    for (int i = 0; i < tiles.all.size(); i++) {
      Tile tile = tiles.all.get(i);
      for (int y = 0; y < tile.height; y++) {
        population += Long.bitCount(tile.rows[page + y]);
      }
    }
    return population;
  }

  Optional<LifeRect> boundingBox() {
    long minX = Long.MAX_VALUE;
    long minY = Long.MAX_VALUE;
    long maxX = Long.MIN_VALUE;
    long maxY = Long.MIN_VALUE;
    for (int i = 0; i < tiles.all.size(); i++) {
      Tile tile = tiles.all.get(i);
      long columns = tile.occupiedColumns(page) >>> Tile.RIM;
      if (columns != 0) {
        int first = 0;
        int last = tile.height - 1;
        while (cells(tile, first) == 0) {
          first++;
        }
        while (cells(tile, last) == 0) {
          last--;
        }
        minX = Math.min(minX, left(tile) + Long.numberOfTrailingZeros(columns));
        maxX = Math.max(maxX, left(tile) + 63 - Long.numberOfLeadingZeros(columns));
        minY = Math.min(minY, top(tile) + first);
        maxY = Math.max(maxY, top(tile) + last);
      }
    }
    return minX > maxX ? Optional.empty() : Optional.of(LifeRect.ofCorners(minX, minY, maxX, maxY));
  }

  Snapshot snapshot() {
    Snapshot.Builder builder = Snapshot.builder();
    for (int i = 0; i < tiles.all.size(); i++) {
      Tile tile = tiles.all.get(i);
      for (int y = 0; y < tile.height; y += 8) {
        int rows = Math.min(8, tile.height - y);
        long occupied = 0;
        for (int row = 0; row < rows; row++) {
          occupied |= cells(tile, y + row);
        }
        for (int x = 0; occupied >>> x != 0; x += 8) {
          long bits = 0;
          for (int row = 0; row < rows; row++) {
            bits |= ((cells(tile, y + row) >>> x) & 0xFF) << (8 * row);
          }
          builder.block(left(tile) + x, top(tile) + y, bits);
        }
      }
    }
    return builder.build();
  }

  void scan(LifeRect area, CellConsumer action) {
    long firstColumn = tiles.columns.indexOf(area.minX());
    long lastColumn = tiles.columns.indexOf(area.maxX());
    long firstRow = tiles.rows.indexOf(area.minY());
    long lastRow = tiles.rows.indexOf(area.maxY());
    if ((lastColumn - firstColumn + 1.0) * (lastRow - firstRow + 1.0) < tiles.all.size()) {
      for (long row = firstRow; row <= lastRow; row++) {
        for (long column = firstColumn; column <= lastColumn; column++) {
          scan(tiles.find(column, row), area, action);
        }
      }
      return;
    }
    for (int i = 0; i < tiles.all.size(); i++) {
      Tile tile = tiles.all.get(i);
      if (firstColumn <= tile.column
          && tile.column <= lastColumn
          && firstRow <= tile.row
          && tile.row <= lastRow) {
        scan(tile, area, action);
      }
    }
  }

  private void scan(Tile tile, LifeRect area, CellConsumer action) {
    long left = left(tile);
    long top = top(tile);
    for (int y = 0; y < tile.height; y++) {
      for (long rest = cells(tile, y); rest != 0; rest &= rest - 1) {
        long x = left + Long.numberOfTrailingZeros(rest);
        if (area.contains(x, top + y)) {
          action.accept(x, top + y);
        }
      }
    }
  }

  /** Returns a row with its first cell in bit 0. */
  private long cells(Tile tile, int y) {
    return tile.rows[page + y] >>> Tile.RIM;
  }

  private long left(Tile tile) {
    return tiles.columns.start(tile.column);
  }

  private long top(Tile tile) {
    return tiles.rows.start(tile.row);
  }
}
