package org.lifeengines.benchmarks.series;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lifeengines.api.ILife;
import org.lifeengines.api.Snapshot;
import org.lifeengines.benchmarks.Soup;

final class ExperimentsTest {
  @Test
  void eachOfTheFiftyGunsFiresAGliderEveryThirtyGenerations() {
    ILife life = Scenario.guns().start("stafford");
    assertEquals(50 * 36, life.population());
    life.step(4 * 30);
    assertEquals(50 * (36 + 4 * 5), life.population());
  }

  @Test
  void enginesThatDisagreeAreNotTimed() {
    Scenario acorn = Scenario.acornFor("stafford");
    Map<String, ILife> results =
        Map.of("stafford", acorn.run("stafford"), "abrash", acorn.start("abrash"));
    assertThrows(IllegalStateException.class, () -> AcornCommand.requireAgreement(results));
  }

  @Test
  void smallerBoardIsComparedByCellUpdates() {
    Map<String, Double> times = Map.of("naive", 4000.0, "abrash", 500.0, "frijters", 1000.0);
    assertEquals(8, AcornCommand.speedUp("abrash", times), 1e-9);
    assertEquals(15.625, AcornCommand.speedUp("frijters", times), 1e-9);
  }

  @Test
  void spreadComparesTheMeanRatesOfTheStretches() {
    Trace trace = new Trace("x", 200, 2);
    trace.record(0, 100, 1000, 50);
    trace.record(1, 100, 9000, 600);
    trace.record(0, 100, 1000, 150);
    assertEquals(
        "| `x` | 10 to 90 | 0.7 | 10 | 15 | 1.50x |",
        GunsCommand.table(List.of(trace)).toString().lines().toList().get(2));
  }

  @Test
  void eachRoundOfStaggeredRunsCoversEveryGenerationOnce() {
    Scenario soup = new Scenario(Soup.cells(16), 16, 12);
    StaggeredRuns runs = new StaggeredRuns(soup, "stafford", 3);
    for (int round = 0; round < 2; round++) {
      for (int generation : new int[] {0, 4, 8, 2, 6, 10}) {
        ILife life = runs.next();
        assertEquals(generation, life.generation());
        assertEquals(
            new Scenario(soup.cells(), 16, generation).run("naive").snapshot(), life.snapshot());
        life.step(2);
      }
    }
  }

  @Test
  void enginesReportTheBytesThatTheyHold() {
    for (String engine :
        List.of("scholes", "abrash", "abrash-onearray", "stafford", "stafford-quad", "sparse")) {
      ILife life = new Scenario(Soup.cells(256), 256, 3).run(engine);
      ILife twin = new Scenario(Snapshot.EMPTY, 1, 0).start(engine);
      double measured = BitsCommand.ownBits(life, twin) / 8.0;
      double reported = life.statistics().get("bytes");
      assertTrue(
          Math.abs(reported / measured - 1) < 0.05, engine + ": " + reported + ", not " + measured);
    }
  }
}
