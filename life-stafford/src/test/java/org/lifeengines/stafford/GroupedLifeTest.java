package org.lifeengines.stafford;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import java.util.function.DoubleConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

final class GroupedLifeTest {
  enum Group {
    TRIPLET,
    QUAD;

    ILife engine(Rule rule, Board board, DoubleConsumer requireBytes) {
      return this == TRIPLET
          ? new StaffordLife(rule, board, requireBytes)
          : new StaffordQuadLife(rule, board, requireBytes);
    }

    ILife engine(Rule rule, Board board) {
      return engine(rule, board, bytes -> {});
    }
  }

  private boolean heapIsFull;

  private void requireBytes(double bytes) {
    if (heapIsFull) {
      throw new LifeLimitException("No room for " + bytes);
    }
  }

  @ParameterizedTest
  @EnumSource
  void refusedStepTakesItsMarksOffAndCanBeRepeated(Group group) {
    Rule gnarl = Rule.lifeLike(Set.of(1), Set.of(1));
    Snapshot spark = Snapshot.builder().run(17, 0, 2).cell(19, 2).cell(17, 3).build();
    ILife refused = group.engine(gnarl, Board.torus(41, 37), this::requireBytes);
    ILife unhindered = group.engine(gnarl, Board.torus(41, 37));
    refused.add(spark);
    unhindered.add(spark);

    heapIsFull = true;
    assertThrows(LifeLimitException.class, () -> refused.step(200));
    unhindered.step(refused.generation());
    assertEquals(unhindered.snapshot(), refused.snapshot());

    heapIsFull = false;
    refused.step(3);
    unhindered.step(3);
    assertEquals(unhindered.snapshot(), refused.snapshot());
  }

  @ParameterizedTest
  @EnumSource
  void stillLifeAcrossARaggedCornerCostsNothing(Group group) {
    ILife life = group.engine(Rule.CONWAY, Board.torus(11, 11));
    life.add(Snapshot.builder().cell(-5, -5).cell(5, -5).cell(-5, 5).cell(5, 5).build());
    life.step();
    String afterOneStep = life.report();

    life.step(100);
    assertEquals(4, life.population());
    assertEquals(0, life.statistics().get("changeListLength"));
    assertEquals(afterOneStep, life.report());
  }

  @ParameterizedTest
  @EnumSource
  void editsPastTheListsLengthAreStillNoticed(Group group) {
    ILife life = group.engine(Rule.CONWAY, Board.bounded(300, 300));
    long emptyBytes = life.statistics().get("bytes");
    for (int i = 0; i < 50_000; i++) {
      life.set(-99, -99, true);
      life.set(-99, -99, false);
    }
    life.set(99, 99, true);
    assertTrue(life.statistics().get("bytes") < emptyBytes * 1.2, life::report);

    life.step();
    assertEquals(0, life.population(), "the lone cell dies");
    assertEquals(1, life.statistics().get("cellsChanged"));
  }
}
