package org.lifeengines.benchmarks.series;

import java.util.List;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a JMH benchmark for one engine, in a JVM of its own. */
final class Jmh {
  private Jmh() {}

  static List<IterationResult> measure(Class<?> benchmark, String engine) throws RunnerException {
    return measure(new OptionsBuilder(), benchmark, engine);
  }

  static List<IterationResult> measure(Class<?> benchmark, String engine, int iterations)
      throws RunnerException {
    return measure(new OptionsBuilder().measurementIterations(iterations), benchmark, engine);
  }

  private static List<IterationResult> measure(
      ChainedOptionsBuilder builder, Class<?> benchmark, String engine) throws RunnerException {
    Options options =
        builder
            .include(benchmark.getName())
            .param("engine", engine)
            .forks(1)
            .jvmArgs("-Xms1g", "-Xmx1g", "-Xmn32m", "-XX:+UseSerialGC")
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT)
            .build();
    return List.copyOf(new Runner(options).runSingle().getAggregatedResult().getIterationResults());
  }
}
