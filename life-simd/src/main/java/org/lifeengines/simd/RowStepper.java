package org.lifeengines.simd;

/** Applies a rule to a picture 64 cells wide. One instance serves one thread. */
interface RowStepper {
  /**
   * Replaces each row i below {@code count} with the next generation of row i + 1. Bits 0 and 63 of
   * the results mean nothing, and nor do the rows from {@code count} on.
   */
  void step(long[] rows, int count);

  /** Names the kind of logic, for people. */
  String name();
}
