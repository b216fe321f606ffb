package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.testkit.Inspection.assertHolds;
import static org.lifeengines.testkit.Inspection.assertMatches;
import static org.lifeengines.testkit.Inspection.assertVisits;
import static org.lifeengines.testkit.SteppingChecks.assertStillUsable;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;

/** Never wrap, never drop: what happens at {@code limits()}, or far out when there are none. */
final class LimitChecks {
  private LimitChecks() {}

  @Promise(Scope.EACH_SURFACE)
  static void limitsAreTheBoardOrReachFarAndNeverChange(Setting setting) {
    ILife life = setting.create();
    Optional<LifeRect> limits = life.limits();
    if (setting.board().isInfinite()) {
      assertTrue(
          limits.orElse(LifeRect.ALL).contains(setting.bounds()),
          "limits() must reach 2^30 cells in each direction, but are " + limits);
    } else {
      assertEquals(setting.board().bounds(), limits, "limits() of a sized board");
    }
    life.add(setting.smallSoup().toSnapshot());
    life.step(9);
    assertEquals(limits, life.limits(), "limits() after a step");
    life.clear();
    assertEquals(limits, life.limits(), "limits() after clear()");
  }

  @Promise(Scope.EACH_SURFACE)
  static void cornersOfTheLimitsHoldCells(Setting setting) {
    Cells corners = corners(reach(setting));
    setting.script().set(corners, true).look().set(corners, false).look().add(corners).verify();
  }

  @Promise(Scope.LIMITED)
  static void cellsOutsideTheLimitsAreDeadAndStayDead(Setting setting) {
    LifeRect limits = reach(setting);
    Cells corners = corners(limits);
    ILife life = setting.createWith(corners);
    for (Cell cell : justOutside(limits)) {
      assertFalse(life.get(cell.x(), cell.y()), "get" + cell);
      assertVisits(Cells.NONE, life, LifeRect.ofSize(cell.x(), cell.y(), 1, 1));
      assertThrows(
          LifeLimitException.class, () -> life.set(cell.x(), cell.y(), true), "setting " + cell);
      life.set(cell.x(), cell.y(), false);
    }
    assertHolds(corners, 0, life);
  }

  @Promise(Scope.LIMITED)
  static void addOfCellsOutsideTheLimitsAddsNone(Setting setting) {
    Cells held = setting.centered(Patterns.BLOCK);
    Cells inside = setting.smallSoup();
    ILife life = setting.createWith(held);
    List<Snapshot> refused = new ArrayList<>();
    for (Cell stray : justOutside(reach(setting))) {
      refused.add(inside.plus(Cells.of(stray.x(), stray.y())).toSnapshot());
    }
    refused.add(inside.toSnapshot().translate(BigInteger.ONE.shiftLeft(64), BigInteger.ZERO));
    for (Snapshot cells : refused) {
      assertThrows(LifeLimitException.class, () -> life.add(cells), "adding " + cells);
    }
    assertStillUsable(setting, life, held, 0);
  }

  @Promise(Scope.INFINITE_BUT_LIMITED)
  static void stepStopsExactlyWhenACellTouchesTheEdge(Setting setting) {
    LifeRect limits = reach(setting);
    Random random = setting.random();
    boolean conway = setting.rule().equals(Rule.CONWAY);
    for (int side = 0; side < 4; side++) {
      Cells soup = Cells.soup(LifeRect.ofSize(0, 0, 5, 5), 0.5, random).plus(Cells.of(0, 0));
      Cells pattern = conway ? Patterns.LIGHTWEIGHT_SPACESHIP.rotate(side) : soup;
      Cells start = nearEdge(pattern, limits, side, conway ? 19 + side : 2 + side);
      ILife life = setting.create();
      // Generations run far from the edge must not be taken as proof of room.
      life.step(2);
      life.add(start.toSnapshot());
      assertStopsAtEdge(life, Oracle.startingFrom(setting, start), conway ? 100 : 12);
    }
  }

  private static void assertStopsAtEdge(ILife life, Oracle oracle, long generations) {
    LifeRect limits = life.limits().orElseThrow();
    LifeRect inner =
        LifeRect.ofCorners(
            limits.minX() + 1, limits.minY() + 1, limits.maxX() - 1, limits.maxY() - 1);
    long start = life.generation();
    while (oracle.generation() < generations
        && oracle.cells().box().map(inner::contains).orElse(true)) {
      oracle.step(1);
    }
    if (oracle.generation() < generations) {
      assertThrows(LifeLimitException.class, () -> life.step(generations), "step into the edge");
      assertThrows(LifeLimitException.class, life::step, "step on the edge");
      life.step(0);
    } else {
      life.step(generations);
    }
    assertHolds(oracle.cells(), start + oracle.generation(), life);

    // With the offending cells gone, the run goes on.
    Cells onEdge = oracle.cells().minus(oracle.cells().within(inner));
    onEdge.set().forEach(cell -> life.set(cell.x(), cell.y(), false));
    oracle.set(onEdge, false);
    life.step();
    oracle.step(1);
    assertHolds(oracle.cells(), start + oracle.generation(), life);
  }

  @Promise(Scope.CONWAY_INFINITE)
  static void patternsRunOneCellFromTheLimits(Setting setting) {
    LifeRect limits = reach(setting);
    Script script = setting.script();
    for (int side = 0; side < 4; side++) {
      script.add(nearEdge(Patterns.BEACON, limits, side, 1));
    }
    script.step(41).look().stepOneByOne(3).verify();
  }

  @Promise(Scope.INFINITE)
  static void farApartPatternsRunTogether(Setting setting) {
    LifeRect limits = reach(setting);
    Cells soup = setting.smallSoup();
    Script script = setting.script();
    for (int bit : new int[] {15, 16, 20, 29, 30, 31, 32, 35, 37, 38, 53, 61, 62}) {
      long far = 1L << bit;
      if (limits.contains(LifeRect.ofCorners(-far - 40, -far - 40, far + 40, far + 40))) {
        script.add(soup.translate(far, -far)).set(soup.translate(-far, 0), true);
        script.add(soup.translate(0, far));
      }
    }
    script.add(soup).look().stepOneByOne(2).look().step(19).verify();
  }

  @Promise(Scope.CONWAY_UNLIMITED)
  static void gliderFliesPastTheLargestLong(Setting setting) {
    Cells glider = Patterns.GLIDER.at(Long.MAX_VALUE - 9, Long.MAX_VALUE - 9);
    ILife life = setting.createWith(glider);
    life.step(32);
    Cells visible = Patterns.GLIDER.within(LifeRect.ofSize(0, 0, 2, 2));
    assertVisits(visible.translate(Long.MAX_VALUE - 1, Long.MAX_VALUE - 1), life, LifeRect.ALL);
    life.step(32);
    assertEquals(glider.toSnapshot().translate(16, 16), life.snapshot(), "snapshot()");
    assertEquals(glider.size(), life.population(), "population()");
    assertThrows(ArithmeticException.class, life::boundingBox, "boundingBox() past a long");
    assertVisits(Cells.NONE, life, LifeRect.ALL);
    for (Cell wrapped : glider.translate(16, 16).set()) {
      assertFalse(life.get(wrapped.x(), wrapped.y()), "get" + wrapped);
    }
  }

  @Promise(Scope.CONWAY_UNLIMITED)
  static void cellsPastALongAreHeldBesideNearOnes(Setting setting) {
    BigInteger far = BigInteger.ONE.shiftLeft(80).negate();
    Cells near = setting.smallSoup();
    ILife life = setting.createWith(near);
    life.add(Patterns.BLOCK.toSnapshot().translate(far, far));
    life.step(5);
    Oracle oracle = Oracle.startingFrom(setting, near);
    oracle.step(5);
    assertVisits(oracle.cells(), life, LifeRect.ALL);
    assertEquals(oracle.cells().size() + 4, life.population(), "population()");
    assertEquals(far, life.snapshot().bigBoundingBox().orElseThrow().minX(), "leftmost cell");
    life.clear();
    oracle.clear();
    assertMatches(oracle, life);
  }

  private static LifeRect reach(Setting setting) {
    return setting.create().limits().orElse(LifeRect.ALL);
  }

  private static Cells corners(LifeRect area) {
    return Cells.of(
        List.of(
            new Cell(area.minX(), area.minY()),
            new Cell(area.maxX(), area.minY()),
            new Cell(area.minX(), area.maxY()),
            new Cell(area.maxX(), area.maxY())));
  }

  /** Returns cells that an engine that wraps or truncates would mistake for the corners. */
  private static List<Cell> justOutside(LifeRect limits) {
    List<Cell> cells = new ArrayList<>(corners(LifeRect.ALL).set());
    for (Cell corner : corners(limits).inReadingOrder()) {
      for (long distance : new long[] {1, -1, 1L << 32, -(1L << 32)}) {
        cells.add(corner.plus(distance, 0));
        cells.add(corner.plus(0, distance));
      }
    }
    cells.removeIf(cell -> limits.contains(cell.x(), cell.y()));
    return cells;
  }

  /** Places a pattern some cells from the west, north, east or south edge: side 0, 1, 2 or 3. */
  private static Cells nearEdge(Cells pattern, LifeRect limits, int side, long gap) {
    LifeRect box = pattern.box().orElseThrow();
    return switch (side) {
      case 0 -> pattern.at(limits.minX() + gap, 0);
      case 1 -> pattern.at(0, limits.minY() + gap);
      case 2 -> pattern.at(limits.maxX() - gap - (box.width() - 1), 0);
      default -> pattern.at(0, limits.maxY() - gap - (box.height() - 1));
    };
  }
}
