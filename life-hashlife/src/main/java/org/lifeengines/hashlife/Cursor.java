package org.lifeengines.hashlife;

/** A run of unused record numbers that belongs to one thread. */
final class Cursor {
  final int recordWords;
  int next;
  int limit;

  // Cursors of different threads end up side by side in the heap, and each is written all the time.
  long padding0;
  long padding1;
  long padding2;
  long padding3;
  long padding4;
  long padding5;
  long padding6;

  Cursor(int recordWords) {
    this.recordWords = recordWords;
  }

  boolean isForNodes() {
    return recordWords == Records.NODE_WORDS;
  }

  int room() {
    return limit - next;
  }
}
