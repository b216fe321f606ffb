package org.lifeengines.benchmarks.series;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** One engine's changes and time in each of the equal stretches of a run. */
final class Trace {
  final String engine;
  private final int generationsPerStretch;
  private final long[] generations;
  private final double[] changes;
  private final double[] milliseconds;

  Trace(String engine, int generations, int stretches) {
    this.engine = engine;
    this.generationsPerStretch = generations / stretches;
    this.changes = new double[stretches];
    this.milliseconds = new double[stretches];
    this.generations = new long[stretches];
  }

  /** Adds the time of some generations of a stretch. */
  void record(int stretch, int stepped, double cellsChanged, double time) {
    generations[stretch] += stepped;
    changes[stretch] += cellsChanged;
    milliseconds[stretch] += time;
  }

  int stretches() {
    return changes.length;
  }

  double middleGeneration(int stretch) {
    return (stretch + 0.5) * generationsPerStretch;
  }

  double changesPerGeneration(int stretch) {
    return changes[stretch] / generations[stretch];
  }

  double changesPerMillisecond(int stretch) {
    return changes[stretch] / milliseconds[stretch];
  }

  DoubleSummaryStatistics rates() {
    return IntStream.range(0, stretches())
        .mapToDouble(this::changesPerMillisecond)
        .summaryStatistics();
  }

  /** Returns the mean time of a whole run. */
  double seconds() {
    return IntStream.range(0, stretches())
            .mapToDouble(
                stretch -> milliseconds[stretch] * generationsPerStretch / generations[stretch])
            .sum()
        / 1000;
  }
}
