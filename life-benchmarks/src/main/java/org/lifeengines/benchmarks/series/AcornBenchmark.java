package org.lifeengines.benchmarks.series;

import java.util.concurrent.TimeUnit;
import org.lifeengines.api.ILife;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times the acorn on a fresh engine. {@code ./bench acorn} runs it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class AcornBenchmark {
  @Param("naive")
  String engine;

  private Scenario scenario;
  private ILife life;

  /** Makes the engine, outside the timing. */
  @Setup(Level.Invocation)
  public void load() {
    scenario = Scenario.acornFor(engine);
    life = scenario.start(engine);
  }

  /** Runs all the generations, and returns the engine so that the work is not optimized away. */
  @Benchmark
  public ILife run() {
    life.step(scenario.generations());
    return life;
  }
}
