package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.nio.file.Path;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.io.PatternFile;

/**
 * The program inside a {@link WarmJvm}: warms up, then runs the job once for each byte of input.
 */
final class WarmWorker {
  /** Starts a line that goes on with seconds, population and bytes. */
  static final String ANSWER = "timed";

  /** A short job ends before the JIT has compiled it, so it is repeated for this long. */
  private static final double WARM_UP_SECONDS = 3;

  private final LifeProvider provider;
  private final PatternFile pattern;
  private final long generations;
  private final boolean singleSteps;

  private WarmWorker(String[] args) throws IOException {
    provider = LifeProvider.named(args[0]);
    pattern = PatternFile.read(Path.of(args[1]));
    generations = Long.parseLong(args[2]);
    singleSteps = Boolean.parseBoolean(args[3]);
  }

  /** Takes an engine, a file, a number of generations, and whether to step them one by one. */
  public static void main(String[] args) throws IOException {
    WarmWorker worker = new WarmWorker(args);
    long start = System.nanoTime();
    do {
      worker.step(worker.freshEngine());
    } while (Launch.secondsSince(start) < WARM_UP_SECONDS);
    while (System.in.read() >= 0) {
      System.out.println(worker.measure());
    }
  }

  private String measure() {
    System.gc(); // The last run's engine is not this run's garbage to collect.
    ILife life = freshEngine();
    long start = System.nanoTime();
    step(life);
    double seconds = Launch.secondsSince(start);
    return ANSWER + " " + seconds + " " + life.population() + " " + life.statistics().get("bytes");
  }

  private ILife freshEngine() {
    ILife life = provider.create(pattern.rule(), pattern.board());
    life.add(pattern.cells());
    return life;
  }

  private void step(ILife life) {
    if (singleSteps) {
      for (long generation = 0; generation < generations; generation++) {
        life.step();
      }
    } else {
      life.step(generations);
    }
  }
}
