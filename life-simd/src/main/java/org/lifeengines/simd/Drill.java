package org.lifeengines.simd;

import org.lifeengines.api.Board;

/**
 * Runs a kernel on a scrap tile. The JIT compiles a method after some hundreds of calls with some
 * dozens of turns of its loop in each, and a real strip would be ten times the work for each call.
 */
final class Drill {
  /** The top and bottom bands have rims from other tiles; the gap makes two runs of them. */
  private static final long DUE_BANDS = ~0xFFFF_FFF0L;

  private final Activity activity;
  private final Strip strip;
  private final Tile tile;

  Drill(Kernel kernel) {
    Board board = Board.torus(Tile.WIDTH, Tile.HEIGHT);
    TileMap tiles = new TileMap(board, new MemoryBudget(Long.MAX_VALUE));
    activity = new Activity(tiles, Gearbox.fixed(1));
    strip = new Strip(tiles, kernel);
    tile = tiles.obtain(0, 0);
    activity.flip(tile, 0, tile.ownColumns());
  }

  /** Returns the nanoseconds that one round takes. */
  long time() {
    tile.due = DUE_BANDS;
    long start = System.nanoTime();
    strip.compute(activity, 0, 1);
    return System.nanoTime() - start;
  }
}
