package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.testkit.Inspection.assertHolds;
import static org.lifeengines.testkit.Inspection.assertMatches;
import static org.lifeengines.testkit.Inspection.assertVisits;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.function.Executable;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Snapshot;

/** The contracts of {@code get}, {@code forEachLive}, {@code snapshot} and {@code IReport}. */
final class ReadingChecks {
  private ReadingChecks() {}

  @Promise(Scope.EACH_SURFACE)
  static void getAndPartialVisitsAgreeOnEvenAndOddGenerations(Setting setting) {
    Random random = setting.random();
    LifeRect area = setting.middle(70, 40);
    Cells soup = Cells.soup(area, 0.3, random);
    ILife life = setting.createWith(soup);
    Oracle oracle = Oracle.startingFrom(setting, soup);
    for (int generation = 0; generation < 3; generation++) {
      Cells expected = oracle.cells();
      assertGets(expected, life, area);
      for (int i = 0; i < 20; i++) {
        LifeRect part = randomPart(area, random);
        assertVisits(expected.within(part), life, part);
      }
      life.step();
      oracle.step(1);
    }
  }

  private static void assertGets(Cells expected, ILife life, LifeRect area) {
    for (long y = area.minY() - 2; y <= area.maxY() + 2; y++) {
      for (long x = area.minX() - 2; x <= area.maxX() + 2; x++) {
        Cell cell = new Cell(x, y);
        assertEquals(expected.contains(x, y), life.get(x, y), () -> "get" + cell);
      }
    }
  }

  /** Returns anything from a single cell to a half plane. */
  private static LifeRect randomPart(LifeRect area, Random random) {
    long x = area.minX() - 2 + random.nextInt((int) area.width() + 4);
    long y = area.minY() - 2 + random.nextInt((int) area.height() + 4);
    return switch (random.nextInt(6)) {
      case 0 -> LifeRect.ofSize(x, y, 1, 1);
      case 1 -> LifeRect.ofCorners(Long.MIN_VALUE, y, Long.MAX_VALUE, y);
      case 2 -> LifeRect.ofCorners(Long.MIN_VALUE, Long.MIN_VALUE, x, Long.MAX_VALUE);
      case 3 -> LifeRect.ofCorners(x, y, Long.MAX_VALUE, Long.MAX_VALUE);
      default -> LifeRect.ofSize(x, y, 1 + random.nextInt(70), 1 + random.nextInt(40));
    };
  }

  @Promise(Scope.EACH_SURFACE)
  static void farAreasDoNotAliasNearOnes(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.createWith(cells);
    for (int bit = 8; bit < Long.SIZE; bit++) {
      for (Cells far : List.of(cells.translate(1L << bit, 0), cells.translate(0, -1L << bit))) {
        Cell cell = far.set().iterator().next();
        assertEquals(false, life.get(cell.x(), cell.y()), () -> "get" + cell);
        assertVisits(Cells.NONE, life, LifeRect.ofSize(cell.x(), cell.y(), 1, 1));
      }
    }
  }

  @Promise(Scope.EACH_SURFACE)
  static void snapshotIsUnaffectedByLaterCalls(Setting setting) {
    Cells cells = setting.smallSoup();
    Snapshot given = cells.toSnapshot();
    ILife life = setting.create();
    life.add(given);
    Snapshot taken = life.snapshot();
    cells.set().forEach(cell -> life.set(cell.x(), cell.y(), false));
    life.add(setting.centered(Patterns.R_PENTOMINO).toSnapshot());
    life.step(9);
    life.clear();
    assertEquals(cells.toSnapshot(), taken, "a snapshot, after the engine has changed");
    assertEquals(cells.toSnapshot(), given, "an added snapshot, after the engine has changed");
  }

  @Promise(Scope.EACH_SURFACE)
  static void visitorMayReadTheEngine(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.createWith(cells);
    Oracle oracle = Oracle.startingFrom(setting, cells);
    life.step(3);
    oracle.step(3);
    List<Cell> visited = new ArrayList<>();
    life.forEachLive(
        LifeRect.ALL,
        (x, y) -> {
          visited.add(new Cell(x, y));
          if (visited.size() % 16 == 1) {
            assertMatches(oracle, life);
          }
        });
    visited.sort(Cell::compareTo);
    assertEquals(oracle.cells().inReadingOrder(), visited, "cells seen by a visitor that reads");
  }

  @Promise(Scope.EACH_SURFACE)
  static void visitorMayNotChangeTheEngine(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.createWith(cells);
    Cell cell = cells.inReadingOrder().get(0);
    Snapshot block = setting.centered(Patterns.BLOCK).toSnapshot();
    Map<String, Executable> changes =
        Map.of(
            "set", () -> life.set(cell.x(), cell.y(), false),
            "add", () -> life.add(block),
            "clear", life::clear,
            "step()", life::step,
            "step(long)", () -> life.step(2),
            "step(BigInteger)", () -> life.step(BigInteger.TWO));
    LifeRect justThatCell = LifeRect.ofSize(cell.x(), cell.y(), 1, 1);
    life.forEachLive(
        justThatCell,
        (x, y) -> {
          // The end of an inner visit must not lift the guard of the outer one.
          assertVisits(Cells.of(x, y), life, justThatCell);
          changes.forEach(
              (name, change) ->
                  assertThrows(IllegalStateException.class, change, name + " during forEachLive"));
        });
    assertHolds(cells, 0, life);
    SteppingChecks.assertStillUsable(setting, life, cells, 0);
  }

  @Promise(Scope.EACH_SURFACE)
  static void exceptionFromVisitorEndsTheVisit(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.createWith(cells);
    RuntimeException enough = new RuntimeException("enough");
    List<Cell> visited = new ArrayList<>();
    CellConsumer action =
        (x, y) -> {
          visited.add(new Cell(x, y));
          throw enough;
        };
    assertSame(
        enough, assertThrows(RuntimeException.class, () -> life.forEachLive(LifeRect.ALL, action)));
    assertEquals(1, visited.size(), "cells visited by an action that throws");
    SteppingChecks.assertStillUsable(setting, life, cells, 0);
  }

  @Promise(Scope.EACH_SURFACE)
  static void reportingChangesNothing(Setting setting) {
    Cells cells = setting.smallSoup();
    ILife life = setting.create();
    assertNotNull(life.report(), "report() of a new engine");
    life.add(cells.toSnapshot());
    Map<String, Long> statistics = life.statistics();
    Map<String, Long> copy = Map.copyOf(statistics);
    assertNotNull(life.report(), "report()");
    SteppingChecks.assertStillUsable(setting, life, cells, 0);
    assertTrue(life.statistics().values().stream().allMatch(v -> v != null), "no counter is null");
    assertEquals(copy, statistics, "statistics(), after the engine has changed");
  }
}
