package org.lifeengines.benchmarks.series;

import java.util.concurrent.TimeUnit;
import org.lifeengines.api.ILife;
import org.openjdk.jmh.annotations.AuxCounters;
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

/**
 * Times one run of the fifty guns. Each JMH iteration is the next stretch of its generations, so
 * the iterations trace the speed as the board fills. {@code ./bench guns} runs it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = GunsBenchmark.STRETCHES)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class GunsBenchmark {
  static final int STRETCHES = 20;

  /** The statistic of an engine that counts births and deaths, and the field of {@link Work}. */
  static final String CELLS_CHANGED = "cellsChanged";

  private static final int WARM_UP_GENERATIONS = 1_000;

  @Param("stafford")
  String engine;

  private ILife life;
  private int stretch;

  /** What JMH reports beside each time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Work {
    /** The births and deaths of one stretch. */
    public long cellsChanged;
  }

  /** Warms up on other instances, since the timed one must start from generation 0. */
  @Setup(Level.Trial)
  public void load() {
    Scenario guns = Scenario.guns();
    for (int i = 0; i < 2; i++) {
      guns.start(engine).step(WARM_UP_GENERATIONS);
    }
    life = guns.start(engine);
    stretch = guns.generations() / STRETCHES;
  }

  /** Runs the next stretch. */
  @Benchmark
  public void run(Work work) {
    long before = cellsChanged();
    life.step(stretch);
    work.cellsChanged = cellsChanged() - before;
  }

  private long cellsChanged() {
    return life.statistics().getOrDefault(CELLS_CHANGED, 0L);
  }
}
