package org.lifeengines.hashlife;

/**
 * What one worker has in hand at one level. Squares are kept here and not in local variables, so
 * that a collection in mid-leap can find and move them.
 */
final class Frame {
  final int level;

  /** The nodes or requests of this level whose results are wanted. */
  final RefList wanted;

  /** Their results, in the same order, as far as they are known. */
  final RefList results;

  /** Those of them that this worker has claimed and must compute. */
  final RefList queue;

  /** The nodes from the queue that are being computed now. */
  final RefList batch;

  /** The positions in {@link #wanted} that had no result at first. */
  int[] missing = new int[0];

  Frame(int level, Store store) {
    this.level = level;
    wanted = store.newRootList();
    results = store.newRootList();
    queue = store.newRootList();
    batch = store.newRootList();
  }

  void clear() {
    wanted.clear();
    results.clear();
    queue.clear();
    batch.clear();
  }
}
