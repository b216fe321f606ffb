package org.lifeengines.cli;

import java.math.BigInteger;

/**
 * Chooses how many generations to run between two looks at the progress.
 *
 * <p>An engine that steps takes twice as long for twice as many, so its stride should settle at a
 * fraction of a second. One that leaps takes hardly longer, and would never reach 2^100 unless its
 * stride kept doubling. A stride never shrinks, and is a power of two, which suits HashLife.
 */
final class Stride {
  private static final long BRISK_NANOS = 250_000_000;

  private BigInteger length = BigInteger.ONE;
  private long nanosAtHalfLength = Long.MAX_VALUE;

  BigInteger length() {
    return length;
  }

  /** Records the time of one whole stride, and that of the run so far. */
  void took(long nanos, long nanosInAll) {
    boolean doublingPaidOff = nanos / 1.6 < nanosAtHalfLength;
    // The second test tries again now and then, in case one slow leap hid the gain.
    if (nanos < BRISK_NANOS || nanos < nanosInAll / 16 || doublingPaidOff) {
      length = length.shiftLeft(1);
      nanosAtHalfLength = nanos;
    }
  }
}
