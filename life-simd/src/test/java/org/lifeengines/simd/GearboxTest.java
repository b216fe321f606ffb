package org.lifeengines.simd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.function.IntToLongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

final class GearboxTest {
  /** Not Conway's rule, so the stride adapts; but the pulsar still works. */
  private static final Rule PEDESTRIAN_LIFE = Rule.lifeLike(Set.of(3, 8), Set.of(2, 3));

  @Test
  void keepsTheStrideThatLeavesLessWork() {
    Gearbox gearbox = Gearbox.adaptive();

    assertEquals(3, strideAfter(50, gearbox, stride -> stride == 3 ? 10 : 100));
    assertEquals(4, strideAfter(200, gearbox, stride -> stride == 4 ? 10 : 100));
    assertEquals(4, strideAfter(1000, gearbox, stride -> 100));
  }

  @Test
  void periodThreeFallsAsleep() {
    SimdLife.Builder options = SimdLife.builder().rule(PEDESTRIAN_LIFE);
    Snapshot next = Soups.run(options, pulsar(), 1).snapshot();
    ILife life = Soups.run(options, pulsar(), 3000);

    assertNotEquals(pulsar(), next);
    assertEquals(pulsar(), life.snapshot());
    long rowsBefore = life.statistics().get("rowsStepped");
    life.step(3_000_000_001L);
    assertEquals(next, life.snapshot());
    long rows = life.statistics().get("rowsStepped") - rowsBefore;
    assertTrue(rows < 10_000, rows + " rows stepped");
  }

  /** The first trial comes near generation 100, and the second near 500. */
  @ParameterizedTest
  @ValueSource(ints = {256, 257, 259, 261})
  void changingGearMatchesSingleSteps(int height) {
    Snapshot soup = Soups.filling(LifeRect.ofSize(-58, -height / 2, 117, height));
    for (Board board :
        List.of(Board.INFINITE, Board.torus(117, height), Board.bounded(117, height))) {
      for (Kernels kernels : List.of(Kernels.PLAIN, Kernels.VECTOR)) {
        SimdLife.Builder options = SimdLife.builder().rule(PEDESTRIAN_LIFE).board(board);
        ILife single = Soups.run(options.kernels(Kernels.PLAIN), soup, 0);
        ILife leaping = Soups.run(options.kernels(kernels), soup, 0);
        for (int generations : new int[] {107, 14, 430}) {
          leaping.step(generations);
          for (int i = 0; i < generations; i++) {
            single.step();
          }
          assertEquals(single.snapshot(), leaping.snapshot(), kernels + " on the " + board);
        }
      }
    }
  }

  private static int strideAfter(int rounds, Gearbox gearbox, IntToLongFunction bandsAtStride) {
    for (int round = 0; round < rounds; round++) {
      gearbox.afterRound(bandsAtStride.applyAsLong(gearbox.stride()));
    }
    return gearbox.stride();
  }

  private static Snapshot pulsar() {
    Snapshot.Builder cells = Snapshot.builder();
    for (int line : new int[] {-6, -1, 1, 6}) {
      for (int along : new int[] {-4, -3, -2, 2, 3, 4}) {
        cells.cell(line, along).cell(along, line);
      }
    }
    return cells.build();
  }
}
