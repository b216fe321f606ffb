package org.lifeengines.sparse;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

final class SparseMemoryTest {
  private static final Snapshot R_PENTOMINO =
      Snapshot.builder().run(1, 0, 2).run(0, 1, 2).cell(1, 2).build();

  private long allocationsLeft = Long.MAX_VALUE;
  private final ILife life = new SparseLife(Rule.CONWAY, this::allocate);

  private void allocate(double bytes) {
    if (allocationsLeft-- <= 0) {
      throw new LifeLimitException("No room for " + bytes);
    }
  }

  @Test
  void stepRefusedAtAnyAllocationLeavesAWholeGeneration() {
    ILife unlimited = new SparseLife();
    life.add(R_PENTOMINO);
    unlimited.add(R_PENTOMINO);
    // Each generation is tried with room for no allocation, then one, and so on until it runs.
    int refusals = 0;
    for (int allowed = 0; life.generation() < 300; allowed++) {
      allocationsLeft = allowed;
      try {
        life.step();
        unlimited.step();
        allowed = -1;
      } catch (LifeLimitException expected) {
        refusals++;
      }
      assertEquals(unlimited.snapshot(), life.snapshot(), "generation " + life.generation());
    }
    assertTrue(refusals > 2 * 300, "some refusals come midway, as a set grows: " + refusals);
  }

  @Test
  void refusedAddAddsNothing() {
    life.add(R_PENTOMINO);
    for (int allowed = 0; allowed < 2; allowed++) {
      allocationsLeft = allowed;
      assertThrows(LifeLimitException.class, () -> life.add(loneCells(1000)));
      assertEquals(R_PENTOMINO, life.snapshot());
    }
  }

  @Test
  void memoryIsGivenBackWhenCellsDie() {
    long emptyBytes = life.statistics().get("bytes");
    life.add(loneCells(10_000));
    life.step(3);
    assertEquals(emptyBytes, life.statistics().get("bytes"));
  }

  @Test
  void stillLifesAreNotExamined() {
    life.add(Snapshot.builder().run(0, 0, 2).run(0, 1, 2).build());
    life.step(1000);
    assertEquals(4 * 9, life.statistics().get("cellsExamined"), "only the first step looks");
  }

  private static Snapshot loneCells(int count) {
    Snapshot.Builder cells = Snapshot.builder();
    for (int i = 0; i < count; i++) {
      cells.cell(10L * i, 100);
    }
    return cells.build();
  }
}
