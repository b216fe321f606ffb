package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lifeengines.testkit.Inspection.assertHolds;

import java.math.BigInteger;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.testkit.Operation.Advance;

/** The contracts of the three {@code step} methods and of the generation count. */
final class SteppingChecks {
  private static final int[] AWKWARD_COUNTS = {
    1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 33, 63, 64, 65, 127, 257
  };

  private SteppingChecks() {}

  /** Checks the state after a failed call, and that the engine can be edited and stepped. */
  static void assertStillUsable(Setting setting, ILife life, Cells cells, long generation) {
    assertHolds(cells, generation, life);
    Cells extra = setting.centered(Patterns.BLINKER);
    extra.set().forEach(cell -> life.set(cell.x(), cell.y(), true));
    life.step(3);
    Oracle oracle = Oracle.startingFrom(setting, cells.plus(extra));
    oracle.step(3);
    assertHolds(oracle.cells(), generation + 3, life);
  }

  @Promise(Scope.EACH_SURFACE)
  static void zeroGenerationsDoNothing(Setting setting) {
    Script script = setting.script().add(setting.smallSoup()).step(0).look().step(1);
    script.step(0).then(new Advance(Advance.Pace.AT_ONCE_BIG, 0)).verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void emptyBoardCountsGenerations(Setting setting) {
    setting
        .script()
        .stepOneByOne(3)
        .look()
        .step(70)
        .look()
        .add(setting.smallSoup())
        .step(4)
        .verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void negativeCountsAreRefused(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.createWith(cells);
    for (long count : new long[] {-1, -(1L << 32), Long.MIN_VALUE}) {
      assertThrows(IllegalArgumentException.class, () -> life.step(count), "step(" + count + ")");
    }
    for (int bit : new int[] {0, 64, 100}) {
      BigInteger count = BigInteger.ONE.shiftLeft(bit).negate();
      assertThrows(IllegalArgumentException.class, () -> life.step(count), "step(" + count + ")");
    }
    assertStillUsable(setting, life, cells, 0);
  }

  @Promise(Scope.CONWAY)
  static void stepOfNEqualsNSingleSteps(Setting setting) {
    Cells acorn = setting.centered(Patterns.ACORN);
    for (int count : AWKWARD_COUNTS) {
      setting.script().add(acorn).step(count).verify();
    }
  }

  @Promise(Scope.CONWAY)
  static void stepSizeMayChangeFromCallToCall(Setting setting) {
    Script script = setting.script().add(setting.centered(Patterns.R_PENTOMINO));
    Advance.Pace[] paces = Advance.Pace.values();
    for (int i = 0; i < AWKWARD_COUNTS.length; i++) {
      // Seven is coprime to the number of counts, so each comes once, large and small mixed.
      int count = AWKWARD_COUNTS[7 * i % AWKWARD_COUNTS.length];
      script.then(new Advance(paces[i % paces.length], count)).look();
    }
    script.verify();
  }

  @Promise(value = Scope.CONWAY, width = 3, height = 3)
  static void countsPastALongAreRunExactlyOrRefusedAtOnce(Setting setting) {
    BigInteger twoTo64 = BigInteger.ONE.shiftLeft(64);
    assertRunOrRefused(setting, BigInteger.valueOf(Long.MAX_VALUE));
    assertRunOrRefused(setting, twoTo64);
    assertRunOrRefused(setting, twoTo64.shiftLeft(36).add(BigInteger.valueOf(5)));
  }

  private static void assertRunOrRefused(Setting setting, BigInteger count) {
    Cells blinker = setting.centered(Patterns.BLINKER);
    Oracle oracle = Oracle.startingFrom(setting, blinker);
    ILife life = setting.createWith(blinker);
    life.step(2);
    oracle.step(2);
    try {
      if (count.bitLength() < Long.SIZE) {
        life.step(count.longValueExact());
      } else {
        life.step(count);
      }
    } catch (LifeLimitException refused) {
      assertStillUsable(setting, life, oracle.cells(), 2);
      return;
    }
    oracle.step(count.testBit(0) ? 1 : 0);
    assertEquals(count.add(BigInteger.TWO), life.bigGeneration(), "bigGeneration()");
    assertThrows(ArithmeticException.class, life::generation, "generation() past a long");
    assertEquals(oracle.cells().toSnapshot(), life.snapshot(), "a blinker after " + count);
    life.clear();
    assertStillUsable(setting, life, Cells.NONE, 0);
  }
}
