package org.lifeengines.hashlife;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.LifeLimitException;

/**
 * Keeps an arena within a memory budget. It starts tiny and grows until the budget is spent; from
 * then on, room comes from collections. A method that makes room needs the store to itself.
 */
final class Store {
  /** A smaller budget is raised to this. */
  private static final long MIN_BUDGET = 64 << 10;

  private static final int FIRST_CAPACITY = 128;

  /**
   * Up to here the arena grows fourfold. Beyond it, zeroing unused room costs more than copying.
   */
  private static final int SMALL_CAPACITY = 1 << 17;

  private static final int LARGEST_BATCH = 512;

  /** A batch takes about 100 bytes a node, at each of some 40 levels, in each worker. */
  private static final int BUDGET_PER_BATCH_NODE = 1 << 17;

  private static final int BUDGET_PER_WORKER = 1 << 15;

  final Arena arena = new Arena(FIRST_CAPACITY);

  private final List<RefList> roots = new ArrayList<>();
  private final int batchLimit;
  private volatile @Nullable Arena spare;
  private long budget;
  private long collections;
  private long collectionLimit = Long.MAX_VALUE;

  Store(long budget) {
    this.budget = Math.max(MIN_BUDGET, budget);
    this.batchLimit = (int) Math.max(1, Math.min(LARGEST_BATCH, budget / BUDGET_PER_BATCH_NODE));
  }

  /** Returns a list whose squares survive collections. */
  synchronized RefList newRootList() {
    RefList list = new RefList();
    roots.add(list);
    return list;
  }

  /** Makes {@link #makeRoom} give up after this many more collections. */
  void allowCollections(int count) {
    collectionLimit = collections + count;
  }

  /**
   * Makes more room than there is. It may move every record.
   *
   * @throws OutOfRoom if the roots need nearly all the budget, or no more collections are allowed
   */
  void makeRoom() {
    if (grow()) {
      return;
    }
    if (collections >= collectionLimit) {
      throw new OutOfRoom();
    }
    collect(true);
    // With less room than this, a run would do little but collect.
    if (isNearlyFull()) {
      throw new OutOfRoom();
    }
  }

  /** Makes more room without moving any record, or returns false. */
  boolean grow() {
    Arena larger = spare;
    spare = null;
    // An edit between leaps may have overtaken the thread that was making it.
    if (larger != null && larger.capacity() > arena.capacity()) {
      arena.growInto(larger);
      return true;
    }
    for (int capacity = nextCapacity(); capacity > arena.capacity(); capacity = nextCapacity()) {
      try {
        arena.grow(capacity);
        return true;
      } catch (OutOfMemoryError e) {
        yieldToHeap(capacity);
      }
    }
    return false;
  }

  /**
   * Returns whether the arena will soon grow, and the budget holds the old and new side by side.
   */
  boolean wantsSpare() {
    long next = nextCapacity();
    return spare == null
        && isNearlyFull()
        && next > arena.capacity()
        && (next + arena.capacity()) * Arena.BYTES_PER_NODE <= budget;
  }

  /**
   * Allocates the next arena while other threads work in this one. Fresh memory is slow to touch
   * for the first time, and that is most of the cost of growing.
   */
  void makeSpare() {
    try {
      spare = new Arena(nextCapacity());
    } catch (OutOfMemoryError e) {
      yieldToHeap(nextCapacity());
    }
  }

  private void yieldToHeap(int unaffordableCapacity) {
    budget = Math.max(arena.bytes(), (long) unaffordableCapacity * Arena.BYTES_PER_NODE / 4 * 3);
  }

  private boolean isNearlyFull() {
    return arena.usedWords() > capacityWords() - capacityWords() / 8;
  }

  private int nextCapacity() {
    // The rest of the budget is for frames and the marks of a collection.
    long largest = Math.min(Arena.MAX_CAPACITY, (budget - budget / 16) / Arena.BYTES_PER_NODE);
    long next = arena.capacity() * (arena.capacity() < SMALL_CAPACITY ? 4L : 2L);
    // The old array lives beside the new one while it is copied, so the last step is a long one.
    return (int) (next > largest / 3 ? largest : next);
  }

  /**
   * Frees what the roots do not reach.
   *
   * @param keepResults whether to keep the results of what is kept, if half the arena holds them
   */
  private void collect(boolean keepResults) {
    Collector collector = new Collector(arena, roots);
    if (!keepResults || !collector.mark(true, capacityWords() / 2)) {
      collector = new Collector(arena, roots);
      collector.mark(false, Integer.MAX_VALUE);
    }
    collector.compact();
    collections++;
  }

  /** Collects between leaps, and returns false if the heap has no room even for that. */
  boolean tryToCollect(boolean keepResults) {
    try {
      collect(keepResults);
      return true;
    } catch (OutOfMemoryError e) {
      return false;
    }
  }

  LifeLimitException refusal(String what) {
    return new LifeLimitException(
        what
            + " does not fit in the "
            + budget
            + " bytes that hashlife has. Raise the memory budget, and the heap with it.");
  }

  private int capacityWords() {
    return arena.capacity() * Records.NODE_WORDS;
  }

  /** Returns the most nodes that a worker should take on at once. */
  int batchLimit() {
    return batchLimit;
  }

  int affordableWorkers() {
    return (int) Math.min(Integer.MAX_VALUE, budget / BUDGET_PER_WORKER);
  }

  long budget() {
    return budget;
  }

  long bytes() {
    Arena larger = spare;
    return arena.bytes() + (larger == null ? 0 : larger.bytes());
  }

  long collections() {
    return collections;
  }
}
