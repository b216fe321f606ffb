package org.lifeengines.hashlife;

import java.math.BigInteger;
import org.lifeengines.api.LifeLimitException;

/**
 * Ends a step that its budget has made hopeless: one that collects again and again, is not speeding
 * up, and at its present pace has more than a thousand times as long still to go.
 */
final class Headway {
  // The pace is judged over a stretch of at least this much work.
  private static final int COLLECTIONS = 128;
  private static final long MISSES = 1L << 26;

  private static final int HOPELESS_STRETCHES_LOG = 12;

  private final Store store;
  private final Team team;
  private BigInteger stretchStart;
  private BigInteger lastGain = BigInteger.ZERO;
  private long collectionsAtStart;
  private long missesAtStart;

  Headway(Store store, Team team, BigInteger generation) {
    this.store = store;
    this.team = team;
    this.stretchStart = generation;
    this.collectionsAtStart = store.collections();
    this.missesAtStart = team.tally().misses;
  }

  void check(BigInteger generation, BigInteger goal) {
    if (store.collections() - collectionsAtStart < COLLECTIONS
        || team.tally().misses - missesAtStart < MISSES) {
      return;
    }
    BigInteger gain = generation.subtract(stretchStart);
    boolean speedingUp = gain.compareTo(lastGain.add(lastGain.shiftRight(1))) > 0;
    if (!speedingUp
        && gain.shiftLeft(HOPELESS_STRETCHES_LOG).compareTo(goal.subtract(generation)) < 0) {
      throw new LifeLimitException(
          "At generation "
              + generation
              + " the memory budget of "
              + store.budget()
              + " bytes is too small to make headway toward generation "
              + goal
              + ". Raise the budget, or ask for fewer generations.");
    }
    stretchStart = generation;
    lastGain = gain;
    collectionsAtStart = store.collections();
    missesAtStart = team.tally().misses;
  }
}
