package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs lanes alternately on a workload, checks their populations, and keeps each one's best. */
final class Race {
  /** A challenger has lost, beyond noise, once it has taken this much longer than its rival. */
  private static final double LOSING_FACTOR = 1.25;

  private final List<Lane> lanes = new ArrayList<>();
  private final Map<Lane, Lane> rivals = new HashMap<>();

  /** Adds a lane, which runs after those already added. */
  Lane enter(Lane lane) {
    lanes.add(lane);
    return lane;
  }

  /** Adds a lane that is cut off as soon as it has lost to {@code rival}, an earlier lane. */
  Lane challenge(Lane rival, Lane challenger) {
    rivals.put(challenger, rival);
    return enter(challenger);
  }

  Map<Lane, Outcome> run(Workload workload, Path pattern, int repeats, double limitSeconds)
      throws IOException, InterruptedException {
    Map<Lane, Outcome> best = new LinkedHashMap<>();
    Optional<BigInteger> expected = workload.population();
    try {
      for (int round = 0; round < repeats; round++) {
        for (Lane lane : lanes) {
          Outcome before = best.get(lane);
          if (before == null || before.isFinished()) {
            Outcome outcome =
                lane.run(pattern, workload.generations(), limit(lane, best, limitSeconds));
            expected = expected.or(outcome::population);
            best.merge(lane, checked(outcome, expected), Race::better);
          }
        }
      }
    } finally {
      lanes.forEach(Lane::endWorkload);
    }
    return best;
  }

  private double limit(Lane lane, Map<Lane, Outcome> best, double limitSeconds) {
    return Optional.ofNullable(rivals.get(lane))
        .map(best::get)
        .filter(Outcome::isFinished)
        .map(rival -> rival.seconds() * LOSING_FACTOR)
        .orElse(limitSeconds);
  }

  private static Outcome checked(Outcome outcome, Optional<BigInteger> expected) {
    return outcome
        .population()
        .filter(found -> !found.equals(expected.orElseThrow()))
        .map(found -> Outcome.wrong("population " + found + ", not " + expected.orElseThrow()))
        .orElse(outcome);
  }

  /** A slow repeat is only noise, but one wrong or failed run voids the others. */
  private static Outcome better(Outcome earlier, Outcome later) {
    return switch (later.status()) {
      case FINISHED -> later.seconds() < earlier.seconds() ? later : earlier;
      case CUT_OFF -> earlier;
      case FAILED, WRONG -> later;
    };
  }
}
