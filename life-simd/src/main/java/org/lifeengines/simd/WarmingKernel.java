package org.lifeengines.simd;

import org.lifeengines.api.Rule;

/**
 * Hands the work over from the plain kernel to the vector kernel.
 *
 * <p>Vector code is some hundred times slower than plain code until the JIT has compiled it, and
 * for good on a machine that lacks the instructions. So a short job never touches it, and a long
 * one gives it a bounded share of the time, on real work, until it has proved to be the faster.
 * Both give the same cells, so the clock decides only the speed.
 */
final class WarmingKernel implements Kernel {
  /** A job shorter than this would end before the vector code was compiled. */
  private static final long NANOS_BEFORE_TRYING = 150_000_000;

  private static final long NANOS_BEFORE_GIVING_UP = 2_000_000_000;
  private static final int WINS_NEEDED = 16;

  // What the JIT has compiled is a fact about the JVM, so engines pool what they learn of it. A
  // lost update only delays the handover.
  private static final Trial CONWAY_TRIAL = new Trial();
  private static final Trial CIRCUIT_TRIAL = new Trial();

  private static final class Trial {
    volatile long plainNanos;
    volatile long vectorNanos;
    volatile boolean won;
  }

  private final Rule rule;
  private final Kernel plain;
  private final Trial trial;
  private @Nullable Kernel vector;
  private double plainNanosPerRow;
  private int wins;

  WarmingKernel(Rule rule, Kernel plain) {
    this.rule = rule;
    this.plain = plain;
    this.trial = rule.equals(Rule.CONWAY) ? CONWAY_TRIAL : CIRCUIT_TRIAL;
  }

  @Override
  public void run(Strip strip) {
    if (trial.won) {
      vector().run(strip);
      return;
    }
    long plainNanos = trial.plainNanos;
    long vectorNanos = trial.vectorNanos;
    boolean tryVector =
        plainNanosPerRow > 0
            && vectorNanos < Math.min(plainNanos - NANOS_BEFORE_TRYING, NANOS_BEFORE_GIVING_UP);
    long start = System.nanoTime();
    (tryVector ? vector() : plain).run(strip);
    long nanos = System.nanoTime() - start;
    double nanosPerRow = (double) nanos / (strip.length * strip.stride);
    if (tryVector) {
      trial.vectorNanos = vectorNanos + nanos;
      wins = nanosPerRow < plainNanosPerRow ? wins + 1 : 0;
      if (wins == WINS_NEEDED) {
        trial.won = true;
      }
    } else {
      trial.plainNanos = plainNanos + nanos;
      plainNanosPerRow = nanosPerRow;
    }
  }

  @Override
  public String name() {
    return trial.won ? vector().name() : plain.name();
  }

  private Kernel vector() {
    if (vector == null) {
      vector = Kernels.vector(rule);
    }
    return vector;
  }
}
