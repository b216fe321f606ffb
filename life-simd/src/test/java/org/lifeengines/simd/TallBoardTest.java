package org.lifeengines.simd;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

/** The kit's sized boards are lower than a tile, so these have the seams between rows of tiles. */
final class TallBoardTest {
  @ParameterizedTest
  @ValueSource(ints = {255, 256, 257, 258, 259, 260, 261, 263, 513})
  void aShortLastTileMeetsItsNeighbors(int height) {
    int width = Tile.WIDTH + 1 + height % 5;
    for (Board board : List.of(Board.torus(width, height), Board.bounded(width, height))) {
      Snapshot soup = Soups.filling(board.bounds().orElseThrow());
      Snapshot expected = runCellByCell(board, soup, 31);
      for (Kernels kernels : List.of(Kernels.PLAIN, Kernels.VECTOR)) {
        ILife life = Soups.run(SimdLife.builder().board(board).kernels(kernels), soup, 31);

        assertEquals(expected, life.snapshot(), kernels + " on the " + board);
      }
    }
  }

  private static Snapshot runCellByCell(Board board, Snapshot start, int generations) {
    LifeRect bounds = board.bounds().orElseThrow();
    int width = (int) bounds.width();
    int height = (int) bounds.height();
    Snapshot cells = start;
    for (int generation = 0; generation < generations; generation++) {
      int[][] neighborhoods = new int[height][width];
      cells.forEachLive(
          (x, y) -> {
            for (int bit = 0; bit < 9; bit++) {
              long column = x - bounds.minX() + bit % 3 - 1;
              long row = y - bounds.minY() + bit / 3 - 1;
              if (board.isTorus() || (column >= 0 && column < width && row >= 0 && row < height)) {
                neighborhoods[Math.floorMod(row, height)][Math.floorMod(column, width)] |= 1 << bit;
              }
            }
          });
      Snapshot.Builder next = Snapshot.builder();
      for (int i = 0; i < width * height; i++) {
        if (Rule.CONWAY.next(neighborhoods[i / width][i % width])) {
          next.cell(bounds.minX() + i % width, bounds.minY() + i / width);
        }
      }
      cells = next.build();
    }
    return cells;
  }
}
