package org.lifeengines.simd;

import java.math.BigInteger;
import org.lifeengines.api.Snapshot;
import org.lifeengines.api.Snapshot.Node;

/** Edits the present cells, making the tiles that they need. */
final class TileWriter {
  private final TileMap tiles;
  private final Activity activity;

  TileWriter(TileMap tiles, Activity activity) {
    this.tiles = tiles;
    this.activity = activity;
  }

  void set(long x, long y, boolean alive) {
    long column = tiles.columns.indexOf(x);
    long row = tiles.rows.indexOf(y);
    Tile tile = alive ? tiles.obtain(column, row) : tiles.find(column, row);
    if (tile != Tile.NONE) {
      int tileY = (int) (y - tiles.rows.start(row));
      long cell = 1L << (Tile.RIM + x - tiles.columns.start(column));
      long present = tile.rows[activity.page() + tileY];
      activity.flip(tile, tileY, cell & (alive ? ~present : present));
    }
  }

  /** Makes every tile first, so that a refusal comes before any cell has changed. */
  void add(Snapshot cells) {
    // All the cells fit in a long, so sums from a truncated corner come out right.
    long x = cells.rootX().longValue();
    long y = cells.rootY().longValue();
    addNode(cells.root(), x, y, /* write= */ false);
    addNode(cells.root(), x, y, /* write= */ true);
  }

  /** Returns a number of tiles that the cells take at least, without visiting them. */
  static double leastTiles(Snapshot cells) {
    // A tile overlaps at most 2x5 squares of 64x64.
    double squares =
        Snapshot.of(cells.root(), BigInteger.ZERO, BigInteger.ZERO).countBlocks(6).doubleValue();
    return Math.max(squares / 10, cells.bigPopulation().doubleValue() / (Tile.WIDTH * Tile.HEIGHT));
  }

  private void addNode(Node node, long x, long y, boolean write) {
    if (node.isEmpty()) {
      return;
    }
    if (node.isLeaf()) {
      addLeaf(node.bits(), x, y, write);
      return;
    }
    long half = node.level() > Long.SIZE ? 0 : 1L << (node.level() - 1);
    Node[] quarters = {node.nw(), node.ne(), node.sw(), node.se()};
    for (int i = 0; i < 4; i++) {
      addNode(quarters[i], x + i % 2 * half, y + i / 2 * half, write);
    }
  }

  /** Takes the leaf's cells one tile at a time: the tile of the first cell that is left. */
  private void addLeaf(long bits, long x, long y, boolean write) {
    while (bits != 0) {
      int first = Long.numberOfTrailingZeros(bits);
      long column = tiles.columns.indexOf(x + first % 8);
      long row = tiles.rows.indexOf(y + first / 8);
      Tile tile = tiles.obtain(column, row);
      int shift = Tile.RIM + (int) (x - tiles.columns.start(column));
      int leafTop = (int) (y - tiles.rows.start(row));
      long own = tile.ownColumns();
      long leafColumns = (shift < 0 ? own << -shift : own >>> shift) & 0xFF;
      for (int leafY = first / 8; leafY < Math.min(8, tile.height - leafTop); leafY++) {
        long taken = (bits >>> (8 * leafY)) & leafColumns;
        bits ^= taken << (8 * leafY);
        if (write) {
          long cells = shift < 0 ? taken >>> -shift : taken << shift;
          activity.flip(
              tile, leafTop + leafY, cells & ~tile.rows[activity.page() + leafTop + leafY]);
        }
      }
    }
  }
}
