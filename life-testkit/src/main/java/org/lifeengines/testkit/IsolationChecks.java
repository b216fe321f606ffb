package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifeengines.testkit.Inspection.assertHolds;
import static org.lifeengines.testkit.Inspection.assertMatches;

import com.google.common.base.Throwables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.FutureTask;
import org.lifeengines.api.ILife;
import org.lifeengines.api.Rule;

/** Engines share no mutable state, and own no threads. */
final class IsolationChecks {
  private IsolationChecks() {}

  @Promise(Scope.EACH_SURFACE)
  static void interleavedEnginesKeepTheirOwnRulesAndCells(Setting setting) {
    List<ILife> engines = new ArrayList<>();
    List<Oracle> oracles = new ArrayList<>();
    List<Rule> rules = new ArrayList<>(List.of(setting.rule(), setting.rule()));
    rules.addAll(SampleRules.ALL.subList(1, 4));
    Cells cells = setting.smallSoup();
    for (Rule rule : rules) {
      Setting other = new Setting(setting.provider(), rule, setting.board());
      if (other.isSupported()) {
        // All but the first start alike, which is what fools a cache that ignores the rule.
        Cells start = engines.isEmpty() ? setting.centered(Patterns.ACORN) : cells;
        engines.add(other.createWith(start));
        oracles.add(Oracle.startingFrom(other, start));
      }
    }
    for (int generations : new int[] {1, 8, 2}) {
      engines.forEach(life -> life.step(generations));
      for (int i = 0; i < engines.size(); i++) {
        oracles.get(i).step(generations);
        assertMatches(oracles.get(i), engines.get(i));
      }
    }
    engines.get(0).clear();
    assertMatches(oracles.get(1), engines.get(1));
  }

  @Promise(Scope.EACH_SURFACE)
  static void twoEnginesRunAtOnceOnTwoThreads(Setting setting) throws Exception {
    Random random = setting.random();
    CyclicBarrier start = new CyclicBarrier(2);
    List<FutureTask<Void>> runs = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      Cells soup = Cells.soup(setting.middle(64, 48), 0.37, random);
      Oracle oracle = Oracle.startingFrom(setting, soup);
      oracle.step(24);
      Cells expected = oracle.cells();
      runs.add(
          onNewThread(
              () -> {
                start.await();
                for (int round = 0; round < 6; round++) {
                  ILife life = setting.createWith(soup);
                  life.step(23);
                  life.step();
                  assertHolds(expected, 24, life);
                }
                return null;
              }));
    }
    for (FutureTask<Void> run : runs) {
      resultOf(run);
    }
  }

  @Promise(Scope.EACH_SURFACE)
  static void engineMayBeHandedToAnotherThread(Setting setting) throws Exception {
    Cells cells = setting.smallSoup();
    ILife life = resultOf(onNewThread(() -> setting.createWith(cells)));
    SteppingChecks.assertStillUsable(setting, life, cells, 0);
  }

  /** Workers of a borrowed pool belong to the pool, even when the engine's tasks started them. */
  @Promise(Scope.ONCE)
  static void engineOwnsNoThreads(Setting setting) throws Exception {
    ThreadGroup group = new ThreadGroup("engine"); // New threads join the group of their creator.
    Cells soup = Cells.soup(setting.middle(130, 70), 0.37, setting.random());
    FutureTask<ILife> run =
        new FutureTask<>(
            () -> {
              ILife life = setting.createWith(soup);
              life.step(16);
              return life;
            });
    Thread thread = new Thread(group, run);
    thread.start();
    thread.join();
    Thread[] found = new Thread[64];
    List<Thread> owned =
        Arrays.stream(found, 0, group.enumerate(found))
            .filter(other -> !(other instanceof ForkJoinWorkerThread))
            .toList();
    assertEquals(16, resultOf(run).generation(), "generation()");
    assertEquals(List.of(), owned, "threads that outlived step");
  }

  private static <T> FutureTask<T> onNewThread(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    new Thread(task).start();
    return task;
  }

  private static <T> T resultOf(FutureTask<T> task) throws Exception {
    try {
      return task.get();
    } catch (ExecutionException e) {
      if (e.getCause() != null) {
        Throwables.throwIfUnchecked(e.getCause());
      }
      throw e;
    }
  }
}
