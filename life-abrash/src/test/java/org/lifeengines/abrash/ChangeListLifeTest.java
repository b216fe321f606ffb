package org.lifeengines.abrash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

final class ChangeListLifeTest {
  private static final Rule REPLICATOR = Rule.lifeLike(Set.of(1, 3, 5, 7), Set.of(1, 3, 5, 7));
  private static final Snapshot BLINKER = Snapshot.builder().run(0, 0, 3).build();

  private double mostListBytes = Double.MAX_VALUE;

  private ILife create(boolean oneArray, Rule rule, Board board) {
    DoubleConsumer heap =
        bytes -> {
          if (bytes > mostListBytes) {
            throw new LifeLimitException("no room");
          }
        };
    return oneArray
        ? new AbrashOneArrayLife(rule, board, heap)
        : new AbrashChangesLife(rule, board, heap);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void listThatCannotGrowLeavesAWholeGenerationToResumeFrom(boolean oneArray) {
    ILife life = create(oneArray, REPLICATOR, Board.torus(50, 50));
    ILife listless = new AbrashLife(REPLICATOR, Board.torus(50, 50));
    life.add(BLINKER);
    listless.add(BLINKER);

    mostListBytes = 1000;
    assertThrows(LifeLimitException.class, () -> life.step(100));
    listless.step(life.generation());
    assertEquals(listless.snapshot(), life.snapshot(), "after the refusal");

    mostListBytes = Double.MAX_VALUE;
    life.step(5);
    listless.step(5);
    assertEquals(listless.snapshot(), life.snapshot(), "after resuming");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void examinesOnlyTheCellsAroundChanges(boolean oneArray) {
    ILife life = create(oneArray, Rule.CONWAY, Board.bounded(1000, 1000));
    life.add(BLINKER);
    life.step(10);

    assertEquals(4 * 10, life.statistics().get("cellsChanged"));
    assertEquals(9 * (3 + 4 * 9), life.statistics().get("cellsExamined"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void endlessEditsTakeLittleMemoryAndAreAllNoticed(boolean oneArray) {
    ILife life = create(oneArray, Rule.CONWAY, Board.bounded(100, 100));
    long bytesAtFirst = life.statistics().get("bytes");
    for (int edit = 0; edit < 100_000; edit++) {
      life.set(30, 30, edit % 2 == 0);
    }
    life.add(BLINKER);
    assertTrue(life.statistics().get("bytes") < 1.2 * bytesAtFirst, life::report);

    life.step();
    assertEquals(Snapshot.builder().cell(1, -1).cell(1, 0).cell(1, 1).build(), life.snapshot());
  }
}
