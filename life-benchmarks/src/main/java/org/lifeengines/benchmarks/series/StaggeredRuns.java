package org.lifeengines.benchmarks.series;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.ILife;

/**
 * One run of a scenario for each of its equal stretches, taking turns. A host's speed drifts from
 * second to second; timing the stretches one after another would charge that to the engine.
 */
final class StaggeredRuns {
  private final Scenario scenario;
  private final String engine;

  /** Run n is in stretch n. */
  private final List<ILife> runs = new ArrayList<>();

  private int turn;

  /** Steps every run from generation 0, since a loaded copy would list its changes in order. */
  StaggeredRuns(Scenario scenario, String engine, int stretches) {
    this.scenario = scenario;
    this.engine = engine;
    for (int stretch = 0; stretch < stretches; stretch++) {
      ILife life = scenario.start(engine);
      life.step((long) stretch * scenario.generations() / stretches);
      runs.add(life);
    }
  }

  /** Returns the run in the next stretch, and after the last the first. All must step alike. */
  ILife next() {
    int last = runs.size() - 1;
    if (turn == 0 && runs.get(last).generation() == scenario.generations()) {
      // Each run has reached the next stretch, so only the first stretch needs a new one.
      runs.remove(last);
      runs.add(0, scenario.start(engine));
    }
    ILife life = runs.get(turn);
    turn = (turn + 1) % runs.size();
    return life;
  }
}
