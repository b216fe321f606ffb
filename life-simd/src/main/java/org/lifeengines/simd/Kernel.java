package org.lifeengines.simd;

/** Does the arithmetic of a round. One instance serves one thread. */
interface Kernel {
  /** Fills a strip from its runs' tiles, advances it, and writes it to their other pages. */
  void run(Strip strip);

  /** Learns that a job has begun which is long enough to repay any warming up. */
  default void expectLongJob() {}

  /** Returns false while the JIT has work that would make better use of another core. */
  default boolean isWarm() {
    return true;
  }

  /** Says, for people, what code is doing the work. */
  String name();
}
