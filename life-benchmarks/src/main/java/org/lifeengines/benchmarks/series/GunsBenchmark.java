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
 * Times the fifty guns. Each JMH iteration is one turn of {@link StaggeredRuns}, and a round of
 * turns covers every generation once. {@code ./bench guns} runs it.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = GunsBenchmark.TURNS_PER_ROUND)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class GunsBenchmark {
  static final int STRETCHES = 20;
  static final int GENERATIONS_PER_TURN = 10;
  static final int TURNS_PER_ROUND = Scenario.GUN_GENERATIONS / GENERATIONS_PER_TURN;

  /** The statistic of an engine that counts births and deaths, and the field of {@link Work}. */
  static final String CELLS_CHANGED = "cellsChanged";

  @Param("stafford")
  String engine;

  private StaggeredRuns runs;
  private ILife life;
  private long changedBefore;

  /** What JMH reports beside each time. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Work {
    /** The births and deaths of one turn. */
    public long cellsChanged;
  }

  /** Steps each run to its start, which also warms the JVM up. */
  @Setup(Level.Trial)
  public void load() {
    runs = new StaggeredRuns(Scenario.guns(), engine, STRETCHES);
  }

  /** Picks the run whose turn it is. */
  @Setup(Level.Iteration)
  public void nextTurn() {
    life = runs.next();
    changedBefore = cellsChanged();
  }

  /** Takes the turn. */
  @Benchmark
  public void run(Work work) {
    life.step(GENERATIONS_PER_TURN);
    work.cellsChanged = cellsChanged() - changedBefore;
  }

  private long cellsChanged() {
    return life.statistics().getOrDefault(CELLS_CHANGED, 0L);
  }
}
