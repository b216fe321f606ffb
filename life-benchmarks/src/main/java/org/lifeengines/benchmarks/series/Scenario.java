package org.lifeengines.benchmarks.series;

import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

/** A pattern to run on a square bounded plane, under Conway's rule. */
record Scenario(Snapshot cells, int side, int generations) {
  static final int GUN_GENERATIONS = 8_200;

  private static final Snapshot ACORN =
      Snapshot.builder().cell(1, 0).cell(3, 1).run(0, 2, 2).run(4, 2, 3).build();

  private static final String GOSPER_GUN =
      """
      ........................O...........
      ......................O.O...........
      ............OO......OO............OO
      ...........O...O....OO............OO
      OO........O.....O...OO..............
      OO........O...O.OO....O.O...........
      ..........O.....O.......O...........
      ...........O...O....................
      ............OO......................
      """;

  /** The series' standard test, or its smaller and longer one for the 16x16 engine. */
  static Scenario acornFor(String engine) {
    return engine.equals("frijters")
        ? new Scenario(ACORN, 16, 5_000_000)
        : new Scenario(ACORN, 256, 5_000);
  }

  /** Fifty guns along the top edge, firing down and to the right. */
  static Scenario guns() {
    int side = 2048;
    String[] rows = GOSPER_GUN.split("\n", -1);
    Snapshot.Builder cells = Snapshot.builder();
    for (int gun = 0; gun < 50; gun++) {
      for (int y = 0; y < rows.length; y++) {
        for (int x = rows[y].indexOf('O'); x >= 0; x = rows[y].indexOf('O', x + 1)) {
          cells.cell(40L * gun + x, y);
        }
      }
    }
    return new Scenario(cells.build().translate(8 - side / 2, 8 - side / 2), side, GUN_GENERATIONS);
  }

  /** Loads the pattern; on the infinite board, if the engine has no bounded one. */
  ILife start(String engine) {
    LifeProvider provider = LifeProvider.named(engine);
    Board bounded = Board.bounded(side, side);
    ILife life =
        provider.create(
            Rule.CONWAY, provider.supports(Rule.CONWAY, bounded) ? bounded : Board.INFINITE);
    life.add(cells);
    return life;
  }

  ILife run(String engine) {
    ILife life = start(engine);
    life.step(generations);
    return life;
  }
}
