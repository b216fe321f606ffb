package org.lifeengines.simd;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/**
 * Shares the tiles of each round between the calling thread and helpers from a pool.
 *
 * <p>A round lasts about as long as it takes to wake a thread, so helpers stay for many rounds and
 * spin between them. Nobody waits for a helper to arrive: a busy pool only makes the run slower.
 */
final class Crew {
  /** With less than this for each thread, sharing a round costs more than it saves. */
  private static final int LEAST_BANDS_PER_THREAD = 1_000;

  /** About two full strips. */
  private static final int BANDS_PER_CLAIM = 384;

  private static final int SPINS_BEFORE_PARKING = 20_000;

  /** Puts each thread's cursor in a cache line of its own. */
  private static final int SPACING = 32;

  private final ForkJoinPool pool;
  private final Activity activity;
  private final Supplier<Strip> newStrip;
  private final List<Strip> helperStrips = new ArrayList<>();
  private final List<Helper> helpers = new ArrayList<>();
  private volatile Round round = new Round(0, 1, 0);
  private volatile @Nullable Throwable failure;

  Crew(ForkJoinPool pool, Activity activity, Supplier<Strip> newStrip) {
    this.pool = pool;
    this.activity = activity;
    this.newStrip = newStrip;
  }

  /** Computes a round, and returns when all of it is done. */
  void compute(Strip callerStrip) {
    int tiles = activity.active.size();
    long bands = activity.dueBands();
    int threads = (int) Math.min(threads(), bands / LEAST_BANDS_PER_THREAD);
    if (threads < 2) {
      dismiss();
      callerStrip.compute(activity, 0, tiles);
      return;
    }
    hire(threads - 1);
    Round current =
        new Round(tiles, helpers.size() + 1, (int) (BANDS_PER_CLAIM * (long) tiles / bands));
    round = current;
    current.work(0, callerStrip);
    for (int spins = 0; current.unfinished.get() > 0; spins++) {
      pause(spins);
    }
    if (failure != null) {
      throw new IllegalStateException("A helper thread failed in the middle of a round", failure);
    }
  }

  /** Returns once no helper is running, and none will. */
  void dismiss() {
    for (Helper helper : helpers) {
      helper.dismissed = true;
    }
    for (Helper helper : helpers) {
      boolean neverStarted = helper.claimed.compareAndSet(false, true);
      for (int spins = 0; !neverStarted && !helper.finished; spins++) {
        pause(spins);
      }
    }
    helpers.clear();
  }

  long rowsStepped() {
    long rows = 0;
    for (Strip strip : helperStrips) {
      rows += strip.rowsStepped;
    }
    return rows;
  }

  private int threads() {
    // The common pool is sized on the understanding that its caller works too.
    return pool.getParallelism() + (pool == ForkJoinPool.commonPool() ? 1 : 0);
  }

  private void hire(int wanted) {
    while (helpers.size() < wanted) {
      if (helperStrips.size() == helpers.size()) {
        helperStrips.add(newStrip.get());
      }
      Helper helper = new Helper(helpers.size() + 1, helperStrips.get(helpers.size()));
      helpers.add(helper);
      try {
        pool.execute(helper);
      } catch (RejectedExecutionException poolIsShutDown) {
        return; // The threads that did come take over this one's share.
      }
    }
  }

  private static void pause(int spins) {
    if (spins >= 0 && spins < SPINS_BEFORE_PARKING) {
      Thread.onSpinWait();
    } else {
      LockSupport.parkNanos(1);
    }
  }

  /** Each thread starts on its own share of the list, which keeps tiles in one core's cache. */
  private final class Round {
    final AtomicInteger unfinished;
    private final int tiles;
    private final int shares;
    private final int tilesPerClaim;
    private final AtomicIntegerArray claimed;

    Round(int tiles, int shares, int tilesPerClaim) {
      this.tilesPerClaim = tilesPerClaim;
      this.tiles = tiles;
      this.shares = shares;
      unfinished = new AtomicInteger(tiles);
      claimed = new AtomicIntegerArray(SPACING * (shares + 1));
    }

    void work(int thread, Strip strip) {
      int taken = 0;
      for (int i = 0; i < shares; i++) {
        int share = (thread + i) % shares;
        int end = start(share + 1);
        for (int from = claim(share); from < end; from = claim(share)) {
          int to = Math.min(end, from + tilesPerClaim);
          taken += to - from;
          try {
            strip.compute(activity, from, to);
          } catch (RuntimeException | Error e) {
            failure = e;
          }
        }
      }
      unfinished.addAndGet(-taken);
    }

    private int claim(int share) {
      return start(share) + claimed.getAndAdd(SPACING * (share + 1), tilesPerClaim);
    }

    private int start(int share) {
      return (int) ((long) tiles * share / shares);
    }
  }

  private final class Helper implements Runnable {
    final AtomicBoolean claimed = new AtomicBoolean();
    volatile boolean dismissed;
    volatile boolean finished;
    private final int thread;
    private final Strip strip;

    Helper(int thread, Strip strip) {
      this.thread = thread;
      this.strip = strip;
    }

    @Override
    public void run() {
      if (!claimed.compareAndSet(false, true)) {
        return;
      }
      try {
        Round done = null;
        for (int spins = 0; !dismissed; spins++) {
          Round current = round;
          if (current == done) {
            pause(spins);
          } else {
            current.work(thread, strip);
            done = current;
            spins = 0;
          }
        }
      } finally {
        finished = true;
      }
    }
  }
}
