package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.testkit.Inspection.assertHolds;
import static org.lifeengines.testkit.Inspection.assertMatches;
import static org.lifeengines.testkit.SteppingChecks.assertStillUsable;

import com.google.common.util.concurrent.Uninterruptibles;
import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.function.Executable;
import org.lifeengines.api.ILife;

/**
 * What an interrupt does to {@code step}. Where it lands depends on timing, but no verdict does:
 * any whole generation is right, and so is finishing first.
 */
final class CancellationChecks {
  private static final long FIRST_DELAY_NANOS = 50_000;

  private CancellationChecks() {}

  @Promise(Scope.EACH_SURFACE)
  static void stepOnAnInterruptedThreadRunsNothingAndKeepsTheStatus(Setting setting) {
    for (Cells cells : List.of(setting.smallSoup(), Cells.NONE)) {
      ILife life = setting.createWith(cells);
      List<Executable> steps =
          List.of(life::step, () -> life.step(64), () -> life.step(BigInteger.TEN));
      for (Executable step : steps) {
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, step, "step on an interrupted thread");
        assertTrue(Thread.interrupted(), "step must leave the interrupt status set");
      }
      assertStillUsable(setting, life, cells, 0);
    }
  }

  /** A caller saves the cells of a cancelled run while the status is still set. */
  @Promise(Scope.EACH_SURFACE)
  static void onlySteppingHeedsAnInterrupt(Setting setting) {
    Cells cells = Cells.soup(setting.middle(64, 64), 0.4, setting.random());
    Thread.currentThread().interrupt();
    ILife life = setting.createWith(cells);
    life.step(0);
    life.step(BigInteger.ZERO);
    assertHolds(cells, 0, life);
    life.clear();
    cells.set().forEach(cell -> life.set(cell.x(), cell.y(), true));
    assertHolds(cells, 0, life);
    assertTrue(Thread.interrupted(), "the interrupt status must stay set");
  }

  @Promise(value = Scope.CONWAY, width = 15, height = 15)
  static void interruptStopsARunThatWouldNeverEnd(Setting setting) {
    Cells pulsar = setting.centered(Patterns.PULSAR);
    ILife life = setting.createWith(pulsar);
    // The first interrupts may come before the run has begun, which proves nothing new.
    for (long delay = FIRST_DELAY_NANOS; life.generation() == 0; delay *= 2) {
      stepUntilInterrupted(life, 1L << 60, delay);
    }
    Oracle oracle = Oracle.startingFrom(setting, pulsar);
    oracle.step(life.generation() % 3);
    assertStillUsable(setting, life, oracle.cells(), life.generation());
  }

  @Promise(Scope.CONWAY)
  static void interruptedRunRestsOnAWholeGenerationAndResumes(Setting setting) {
    long last = 400;
    Cells soup = Cells.soup(setting.middle(48, 48), 0.37, setting.random());
    ILife life = setting.createWith(soup);
    Oracle oracle = Oracle.startingFrom(setting, soup);
    for (long delay = FIRST_DELAY_NANOS; oracle.generation() < last; delay *= 2) {
      stepUntilInterrupted(life, last - oracle.generation(), delay);
      oracle.step(life.generation() - oracle.generation());
      assertMatches(oracle, life);
    }
  }

  private static void stepUntilInterrupted(ILife life, long generations, long delayNanos) {
    Thread stepper = Thread.currentThread();
    Thread interrupter =
        new Thread(
            () -> {
              LockSupport.parkNanos(delayNanos);
              stepper.interrupt();
            });
    long start = life.generation();
    interrupter.start();
    try {
      life.step(generations);
      assertEquals(start + generations, life.generation(), "generation after step returned");
    } catch (CancellationException cancelled) {
      long ran = life.generation() - start;
      assertTrue(ran >= 0 && ran <= generations, "a cancelled step ran " + ran + " generations");
    } finally {
      LockSupport.unpark(interrupter);
      Uninterruptibles.joinUninterruptibly(interrupter);
    }
    assertTrue(Thread.interrupted(), "step must leave the interrupt status set");
  }
}
