package org.lifeengines.simd;

import java.util.concurrent.locks.ReentrantLock;
import org.lifeengines.api.Rule;

/**
 * Gets one kind of vector code compiled, and finds out whether it beats the plain code.
 *
 * <p>Vector code is some hundred times slower than plain code until the JIT has compiled it, and
 * for good on a machine that lacks the instructions. So a short job never touches it, and a long
 * one gives a bounded share of its time to drills. What the JIT has compiled is a fact about the
 * JVM, so all engines share a trial.
 */
final class Trial {
  /** A job shorter than this would end before the vector code was compiled. */
  private static final long NANOS_BEFORE_DRILLING = 300_000_000;

  private static final long NANOS_BEFORE_GIVING_UP = 2_000_000_000;

  /** Enough to put the code in the JIT's queue. Later drills mostly see whether it is done. */
  private static final int EAGER_DRILLS = 1000;

  private static final int WORK_PER_LATE_DRILL = 8;
  private static final int WINS_NEEDED = 16;

  private final ReentrantLock lock = new ReentrantLock();
  private @Nullable Drill plain;
  private @Nullable Drill vector;
  private long credit = -NANOS_BEFORE_DRILLING;
  private long nanosInDrills;
  private int drills;
  private int wins;
  private volatile boolean won;
  private volatile boolean lost;

  boolean isWon() {
    return won;
  }

  boolean isLost() {
    return lost;
  }

  /**
   * Spends on drills what some plain work has earned; a long job may borrow. A thread never waits
   * for another here.
   */
  void afterPlainWork(Rule rule, long nanos, boolean longJob) {
    if (!lock.tryLock()) {
      return;
    }
    try {
      credit += nanos;
      while (!won && !lost && (credit > 0 || (longJob && drills < EAGER_DRILLS))) {
        long start = System.nanoTime();
        drill(rule);
        long spent = System.nanoTime() - start;
        long price = ++drills < EAGER_DRILLS ? spent : spent * WORK_PER_LATE_DRILL;
        credit = Math.max(0, credit) - price;
        nanosInDrills += spent;
        won = wins == WINS_NEEDED;
        lost = !won && nanosInDrills > NANOS_BEFORE_GIVING_UP;
      }
    } finally {
      lock.unlock();
    }
  }

  private void drill(Rule rule) {
    if (plain == null || vector == null) {
      plain = new Drill(new PlainKernel(rule));
      vector = new Drill(Kernels.vector(rule));
    }
    wins = vector.time() < plain.time() ? wins + 1 : 0;
  }
}
