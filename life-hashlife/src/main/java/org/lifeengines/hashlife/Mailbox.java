package org.lifeengines.hashlife;

import java.math.BigInteger;
import java.util.concurrent.atomic.AtomicInteger;

/** Where a worker that has nothing to do receives part of another's queue. */
final class Mailbox {
  // A positive state means open, to work of that level or lower.
  private static final int CLOSED = 0;
  private static final int FILLING = -1;
  private static final int FILLED = -2;

  final RefList work;
  int level;
  boolean full;
  Leap leap = new Leap(BigInteger.ONE, -1);

  private final AtomicInteger state = new AtomicInteger(CLOSED);

  Mailbox(RefList work) {
    this.work = work;
  }

  void open(int highestLevel) {
    state.set(highestLevel);
  }

  /** Takes the right to fill the mailbox, if it is open to work of this level. */
  boolean startFilling(int workLevel) {
    int highestLevel = state.get();
    return highestLevel >= workLevel && state.compareAndSet(highestLevel, FILLING);
  }

  void finishFilling() {
    state.set(FILLED);
  }

  boolean isFilled() {
    return state.get() == FILLED;
  }

  /** Closes the mailbox, unless somebody has begun to fill it. */
  boolean closeIfEmpty() {
    int highestLevel = state.get();
    return highestLevel > CLOSED && state.compareAndSet(highestLevel, CLOSED);
  }

  void close() {
    state.set(CLOSED);
  }
}
