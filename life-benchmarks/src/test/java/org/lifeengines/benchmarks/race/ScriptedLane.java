package org.lifeengines.benchmarks.race;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;

/** A lane with no clock: it gives prepared outcomes, and notes each run in a log. */
record ScriptedLane(String label, List<String> log, Queue<Outcome> outcomes) implements Lane {
  static ScriptedLane of(String label, List<String> log, Outcome... outcomes) {
    return new ScriptedLane(label, log, new ArrayDeque<>(List.of(outcomes)));
  }

  static Outcome finished(double seconds, long population) {
    return Outcome.finished(seconds, BigInteger.valueOf(population), 0);
  }

  @Override
  public Outcome run(Path pattern, long generations, double limitSeconds) {
    log.add(label);
    Outcome outcome = outcomes.remove();
    return outcome.seconds() > limitSeconds ? Outcome.cutOff(limitSeconds) : outcome;
  }

  @Override
  public boolean equals(Object other) {
    return this == other;
  }

  @Override
  public int hashCode() {
    return label.hashCode();
  }
}
