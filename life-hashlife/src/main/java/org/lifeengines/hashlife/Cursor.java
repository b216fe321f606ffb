package org.lifeengines.hashlife;

/** One thread's hold on a table: a run of unused records, and scratch space for its look-ups. */
final class Cursor {
  /** How many look-ups overlap their cache misses. Their lines must fit in the first cache. */
  static final int WINDOW = 128;

  final int[] hashes = new int[WINDOW];

  int next;
  int limit;

  /** Receives the values of loads made only to fetch their lines, so that the JIT keeps them. */
  long fetched;

  int room() {
    return limit - next;
  }
}
