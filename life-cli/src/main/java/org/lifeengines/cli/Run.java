package org.lifeengines.cli;

import java.math.BigInteger;
import org.lifeengines.api.ILife;
import org.lifeengines.api.Snapshot;
import org.lifeengines.io.PatternFile;

/** One pattern on one engine. Generations are counted on from the file's own. */
final class Run {
  private final String engine;
  private final ILife life;
  private final Interruption interruption;

  /** Has no cells, so that the first generation need not stay in memory. */
  private final PatternFile origin;

  private long nanoseconds;

  Run(String engine, ILife emptyLife, PatternFile pattern, Interruption interruption) {
    this.engine = engine;
    this.life = emptyLife;
    this.interruption = interruption;
    this.origin = pattern.withCells(Snapshot.EMPTY);
    life.add(pattern.cells());
  }

  /** Throws what {@link ILife#step(BigInteger)} throws, and then rests on a whole generation. */
  void advance(BigInteger generations) {
    Runnable step = () -> life.step(generations);
    long start = System.nanoTime();
    try {
      interruption.cancellable(step);
    } finally {
      nanoseconds += System.nanoTime() - start;
    }
  }

  BigInteger generationsAdded() {
    return life.bigGeneration();
  }

  BigInteger generation() {
    return origin.generation().add(generationsAdded());
  }

  Snapshot cells() {
    return life.snapshot();
  }

  /** Returns a file from which the run can carry on. */
  PatternFile pattern() {
    return origin.withCells(cells()).withGeneration(generation());
  }

  Result result(String file) {
    Census census = Census.of(generation(), life);
    String rule = origin.ruleSpec().toString();
    return new Result(file, engine, rule, census, nanoseconds, life.statistics());
  }

  String report() {
    return life.report();
  }
}
