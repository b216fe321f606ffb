package org.lifeengines.benchmarks.series;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** One engine's changes and best time in each of the equal stretches of a run. */
final class Trace {
  final String engine;
  private final int generationsPerStretch;
  private final double[] changes;
  private final double[] milliseconds;

  Trace(String engine, int generations, int stretches) {
    this.engine = engine;
    this.generationsPerStretch = generations / stretches;
    this.changes = new double[stretches];
    this.milliseconds = new double[stretches];
    Arrays.fill(milliseconds, Double.POSITIVE_INFINITY);
  }

  void record(int stretch, double cellsChanged, double time) {
    changes[stretch] = cellsChanged;
    milliseconds[stretch] = Math.min(milliseconds[stretch], time);
  }

  int stretches() {
    return changes.length;
  }

  double middleGeneration(int stretch) {
    return (stretch + 0.5) * generationsPerStretch;
  }

  double changesPerGeneration(int stretch) {
    return changes[stretch] / generationsPerStretch;
  }

  double changesPerMillisecond(int stretch) {
    return changes[stretch] / milliseconds[stretch];
  }

  DoubleSummaryStatistics rates() {
    return IntStream.range(0, stretches())
        .mapToDouble(this::changesPerMillisecond)
        .summaryStatistics();
  }

  double seconds() {
    return Arrays.stream(milliseconds).sum() / 1000;
  }
}
