package org.lifeengines.simd;

/** Does the arithmetic of a round. One instance serves one thread. */
interface Kernel {
  /** Fills a strip from its runs' tiles, advances it, and writes it to their other pages. */
  void run(Strip strip);

  /** Says, for people, what code is doing the work. */
  String name();
}
