package org.lifeengines.hashlife;

/**
 * Lets one thread of a leap stop the others at their safepoints, and carries a failure to them all.
 */
final class Gate {
  private volatile boolean raised;
  private boolean pausing;
  private int running = 1;
  private int paused;
  private @Nullable Throwable failure;

  /** Returns whether a running thread should call {@link #pass}. */
  boolean isRaised() {
    return raised;
  }

  /** Counts another thread as running. */
  synchronized void enter() {
    running++;
  }

  synchronized void leave() {
    running--;
    notifyAll();
  }

  /** Waits out any pause, and throws the first failure of any thread. */
  synchronized void pass() {
    if (pausing) {
      paused++;
      notifyAll();
      boolean interrupted = false;
      while (pausing) {
        interrupted |= await();
      }
      paused--;
      restore(interrupted);
    }
    throwFailure();
  }

  /**
   * Stops every other thread until {@link #resume}. If another thread is doing that already, it
   * waits for that pause to end and returns false.
   */
  synchronized boolean pauseOthers() {
    if (pausing) {
      pass();
      return false;
    }
    pausing = true;
    raised = true;
    boolean interrupted = false;
    while (paused < running - 1) {
      interrupted |= await();
    }
    restore(interrupted);
    return true;
  }

  synchronized void resume() {
    pausing = false;
    raised = failure != null;
    notifyAll();
  }

  synchronized void fail(Throwable cause) {
    if (failure == null) {
      failure = cause;
    }
    raised = true;
  }

  /** Leaves, and waits until every other thread has left. */
  synchronized void leaveLast() {
    leave();
    boolean interrupted = false;
    while (running > 0) {
      interrupted |= await();
    }
    restore(interrupted);
  }

  synchronized void throwFailure() {
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
  }

  /** Waits for a signal, and returns whether an interrupt came instead. */
  @SuppressWarnings("WaitNotInLoop") // The callers loop.
  private boolean await() {
    try {
      wait();
      return false;
    } catch (InterruptedException e) {
      return true;
    }
  }

  private static void restore(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }
}
