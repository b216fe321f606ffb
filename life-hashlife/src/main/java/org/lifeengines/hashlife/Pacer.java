package org.lifeengines.hashlife;

import java.math.BigInteger;
import java.util.concurrent.CancellationException;

/**
 * Runs a step as a series of leaps, and counts the generations.
 *
 * <p>One leap could run any step, but one that is cut short leaves nothing. So the stride starts
 * small and doubles. It doubles at once while leaps are cheap, or while stopping between them is a
 * real share of the work; otherwise it stays at about an eighth of the run so far, which is all
 * that an interrupt can lose. It shrinks when a leap does not fit in memory. No choice depends on
 * the clock, and none changes a cell.
 */
final class Pacer {
  private static final int FIRST_STRIDE_LOG = 6;
  private static final int CHEAP_MISSES = 1 << 14;
  private static final int MOST_COLLECTIONS_TO_DOUBLE = 16;
  private static final int MOST_COLLECTIONS_IN_A_LEAP = 256;

  private final Store store;
  private final Universe universe;
  private final Team team;
  private BigInteger generation = BigInteger.ZERO;
  private BigInteger lastEdit = BigInteger.ZERO;
  private int strideLog = FIRST_STRIDE_LOG;
  private long leaps;

  Pacer(Store store, Universe universe, Team team) {
    this.store = store;
    this.universe = universe;
    this.team = team;
  }

  BigInteger generation() {
    return generation;
  }

  /** Starts small again, since an edit can wake a pattern that had settled. */
  void cellsEdited() {
    lastEdit = generation;
    strideLog = FIRST_STRIDE_LOG;
  }

  void run(BigInteger generations) {
    BigInteger start = generation;
    BigInteger goal = start.add(generations);
    Headway headway = new Headway(store, team, start);
    int failuresOfOneGeneration = 0;
    while (generation.compareTo(goal) < 0) {
      BigInteger before = generation;
      try {
        runLeaps(start, goal, headway);
      } catch (CancellationException e) {
        throw new CancellationException("Interrupted at generation " + generation);
      } catch (OutOfRoom | OutOfMemoryError e) {
        boolean shortest = strideLog == 0 || goal.subtract(generation).equals(BigInteger.ONE);
        failuresOfOneGeneration = generation.equals(before) ? failuresOfOneGeneration : 0;
        if ((shortest && ++failuresOfOneGeneration > 1) || !store.tryToCollect(false)) {
          throw store.refusal("The generation after " + generation);
        }
        int failedLog = Math.min(strideLog, goal.subtract(generation).bitLength() - 1);
        strideLog = Math.max(0, failedLog - 2);
      }
    }
  }

  private void runLeaps(BigInteger start, BigInteger goal, Headway headway) {
    team.assemble();
    try {
      while (generation.compareTo(goal) < 0) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException();
        }
        if (universe.isEmpty()) {
          generation = goal;
        } else {
          headway.check(generation, goal);
          leapToward(start, goal);
        }
      }
    } finally {
      team.disband();
    }
  }

  private void leapToward(BigInteger start, BigInteger goal) {
    BigInteger stride = BigInteger.ONE.shiftLeft(strideLog);
    BigInteger length = stride.min(goal.subtract(generation));
    Tally before = team.tally();
    long collectionsBefore = store.collections();
    store.allowCollections(MOST_COLLECTIONS_IN_A_LEAP);
    universe.advance(new Leap(length, - ++leaps), team);
    generation = generation.add(length);

    Tally after = team.tally();
    long misses = after.misses - before.misses;
    boolean worthDoubling =
        misses < CHEAP_MISSES
            || after.partialMisses - before.partialMisses > misses / 64
            || generation.subtract(lastEdit).bitLength() > strideLog + 4;
    // Leaps that start at a multiple of their length find the most results again.
    boolean aligned = generation.subtract(start).getLowestSetBit() > strideLog;
    if (worthDoubling
        && aligned
        && length.equals(stride)
        && store.collections() - collectionsBefore <= MOST_COLLECTIONS_TO_DOUBLE) {
      strideLog++;
    }
  }
}
