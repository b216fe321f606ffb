package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeRect;

/** Reads an engine in every way that it can be read, and compares each with what it should hold. */
final class Inspection {
  private static final int CELLS_PROBED = 12;

  private Inspection() {}

  static void assertMatches(Oracle oracle, ILife life) {
    assertHolds(oracle.cells(), oracle.generation(), life);
  }

  static void assertHolds(Cells expected, long generation, ILife life) {
    Runnable visit = () -> assertVisits(expected, life, LifeRect.ALL);
    List<Runnable> readings =
        new ArrayList<>(
            List.of(
                visit,
                () -> assertEquals(expected.size(), life.population(), "population()"),
                () -> assertEquals(expected.box(), life.boundingBox(), "boundingBox()"),
                () -> assertSameCells(expected, life.snapshot()::forEachLive, "snapshot()"),
                () -> probe(expected, life)));
    // One reading may refresh what another would have found stale, so each gets to go first.
    Collections.rotate(readings, (int) ((generation + expected.size()) % readings.size()));
    try {
      readings.forEach(Runnable::run);
    } catch (AssertionError e) {
      visit.run(); // A wrong cell, if there is one, says more than a wrong total.
      throw e;
    }
    assertEquals(generation, life.generation(), "generation()");
    assertEquals(BigInteger.valueOf(generation), life.bigGeneration(), "bigGeneration()");
  }

  static void assertVisits(Cells expected, ILife life, LifeRect area) {
    String what = area.equals(LifeRect.ALL) ? "forEachLive" : "forEachLive of " + area;
    assertSameCells(expected, action -> life.forEachLive(area, action), what);
  }

  private static void assertSameCells(Cells expected, Consumer<CellConsumer> visit, String what) {
    Set<Cell> seen = new HashSet<>(2 * expected.size());
    visit.accept(
        (x, y) -> {
          if (!seen.add(new Cell(x, y))) {
            fail(what + " visits " + new Cell(x, y) + " twice");
          }
        });
    if (!seen.equals(expected.set())) {
      Cell first = Collections.min(Sets.symmetricDifference(seen, expected.set()));
      String fault = seen.contains(first) ? "alive but should be dead" : "dead but should be alive";
      fail(
          ("in " + what + ", the cell " + first + " is " + fault + "\n")
              + Pictures.closeUp(first, expected, new Cells(seen)));
    }
  }

  private static void probe(Cells expected, ILife life) {
    for (Cell live : Iterables.limit(expected.set(), CELLS_PROBED)) {
      for (Cell cell : List.of(live, live.plus(1, 0), live.plus(0, -1))) {
        assertEquals(
            expected.set().contains(cell), life.get(cell.x(), cell.y()), () -> "get" + cell);
      }
    }
  }
}
