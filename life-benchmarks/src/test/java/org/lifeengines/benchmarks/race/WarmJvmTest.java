package org.lifeengines.benchmarks.race;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarmJvmTest {
  @TempDir private Path scratch;

  @Test
  void aChildJvmReportsThePopulationThatItReached() throws Exception {
    Outcome outcome = raceAcornFrom(Workloads.ACORN.source().file(scratch, scratch));

    assertEquals(Workloads.ACORN.population(), outcome.population(), outcome.problem());
  }

  @Test
  void aChildJvmThatDiesHasNoTimeAndSaysWhy() throws Exception {
    Outcome outcome = raceAcornFrom(scratch.resolve("missing.rle"));

    assertEquals(Outcome.Status.FAILED, outcome.status());
    assertTrue(outcome.problem().contains("missing.rle"), outcome.problem());
  }

  private static Outcome raceAcornFrom(Path pattern) throws Exception {
    Jdk jdk = Jdk.at(Path.of(System.getProperty("java.home")));
    Race race = new Race();
    Lane lane = race.enter(new WarmJvm(jdk, WarmJvm.Contender.QUICKLIFE, true));
    return race.run(Workloads.ACORN, pattern, 2, 600).get(lane);
  }
}
