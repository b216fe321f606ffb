package org.lifeengines.benchmarks.race;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifeengines.benchmarks.race.ScriptedLane.finished;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RaceTest {
  private final List<String> log = new ArrayList<>();
  private final Race race = new Race();

  @Test
  void lanesAlternateAndKeepTheirBestTimes() throws Exception {
    Lane peer = race.enter(lane("peer", finished(3, 5), finished(2, 5), finished(4, 5)));
    Lane ours = race.enter(lane("ours", finished(1, 5), finished(7, 5), finished(8, 5)));

    assertEquals(Map.of(peer, finished(2, 5), ours, finished(1, 5)), run(Workloads.GLIDER));
    assertEquals(List.of("peer", "ours", "peer", "ours", "peer", "ours"), log);
  }

  @Test
  void oneWrongPopulationVoidsTheLanesOtherRuns() throws Exception {
    Lane ours = race.enter(lane("ours", finished(1, 5), finished(2, 6), finished(1, 5)));

    assertEquals(Outcome.wrong("population 6, not 5"), run(Workloads.GLIDER).get(ours));
  }

  @Test
  void withNoRecordedPopulationTheFirstLaneSetsIt() throws Exception {
    race.enter(lane("peer", finished(1, 9), finished(1, 9), finished(1, 9)));
    Lane ours = race.enter(lane("ours", finished(1, 8)));

    assertEquals(
        Outcome.wrong("population 8, not 9"), run(Workload.inline("any", "", 1)).get(ours));
  }

  @Test
  void aChallengerThatHasLostIsCutOffAndNotRunAgain() throws Exception {
    Lane favorite = race.enter(lane("favorite", finished(4, 5), finished(4, 5), finished(4, 5)));
    Lane challenger = race.challenge(favorite, lane("challenger", finished(50, 5)));

    assertEquals(Outcome.cutOff(5), run(Workloads.GLIDER).get(challenger));
    assertEquals(List.of("favorite", "challenger", "favorite", "favorite"), log);
  }

  private Lane lane(String label, Outcome... outcomes) {
    return ScriptedLane.of(label, log, outcomes);
  }

  private Map<Lane, Outcome> run(Workload workload) throws Exception {
    return race.run(workload, Path.of("unread"), 3, 100);
  }
}
