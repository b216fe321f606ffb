package org.lifeengines.hashlife;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.LifeLimitException;

/**
 * The two tables under one memory budget. They start tiny and grow until the budget is spent; from
 * then on, room comes from collections. Callers of the methods that make room must have the store
 * to themselves.
 */
final class Store {
  /** A smaller budget is raised to this. */
  static final long MIN_BUDGET = 64 << 10;

  private static final int FIRST_CAPACITY = 128;
  private static final int GROWTH = 4;
  private static final int LARGEST_BATCH = 512;

  /** A batch takes about 100 bytes a node, at each of some 40 levels, in each worker. */
  private static final int BUDGET_PER_BATCH_NODE = 1 << 17;

  private static final int BUDGET_PER_WORKER = 1 << 15;

  final NodeTable nodes = new NodeTable();
  final LeafTable leaves = new LeafTable();

  private final List<RefList> roots = new ArrayList<>();
  private long budget;
  private int batchLimit;
  private long collections;
  private long collectionLimit = Long.MAX_VALUE;

  Store(long budget) {
    setBudget(budget);
    nodes.resize(FIRST_CAPACITY);
    leaves.resize(FIRST_CAPACITY);
  }

  private void setBudget(long bytes) {
    budget = Math.max(MIN_BUDGET, bytes);
    batchLimit = (int) Math.max(1, Math.min(LARGEST_BATCH, budget / BUDGET_PER_BATCH_NODE));
  }

  /**
   * Collects after work has failed for want of room, and returns whether that was possible. If it
   * was the heap that ran out, the budget drops to less than is in use.
   */
  boolean recoverFrom(Throwable shortage, boolean keepResults) {
    if (shortage instanceof OutOfMemoryError) {
      setBudget(Math.min(budget, bytes()) / 4 * 3);
    }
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
   * Makes room for some records. It may move every record.
   *
   * @throws OutOfRoom if the roots need nearly all the budget, or no more collections are allowed
   */
  void makeRoom(RecordTable table, int records) {
    if (grow(table, records)) {
      return;
    }
    if (collections >= collectionLimit) {
      throw new OutOfRoom();
    }
    collect(true);
    if (!hasSlack() || (table.capacity() - table.top() < records && !grow(table, records))) {
      throw new OutOfRoom();
    }
  }

  /** Makes room for some records without moving any, or returns false. */
  boolean grow(RecordTable table, int records) {
    RecordTable other = table == nodes ? leaves : nodes;
    long needed = (long) table.top() + records;
    long wanted = needed * GROWTH;
    long affordable = (tableBudget() - cost(other, other.capacity())) / table.bytesPerRecord();
    if (wanted <= Math.min(affordable, RecordTable.MAX_CAPACITY)) {
      table.resize((int) wanted);
      return true;
    }
    if (!hasSlack()) {
      return false;
    }
    long nodeShare = cost(nodes, table == nodes ? needed : nodes.top());
    long leafShare = cost(leaves, table == leaves ? needed : leaves.top());
    int[] capacities = divideFreeRoom(nodeShare, leafShare);
    if (capacities[table == nodes ? 0 : 1] < needed) {
      return false;
    }
    resize(capacities);
    return true;
  }

  /**
   * Frees what the roots do not reach.
   *
   * @param keepResults whether to keep the results of what is kept, if half the budget holds them
   */
  void collect(boolean keepResults) {
    Collector collector = new Collector(nodes, leaves, roots);
    if (!keepResults || !collector.mark(true, tableBudget() / 2)) {
      collector = new Collector(nodes, leaves, roots);
      collector.mark(false, Long.MAX_VALUE);
    }
    int oldNodes = nodes.top();
    int oldLeaves = leaves.top();
    collector.compact();
    collections++;
    nodes.reindex();
    leaves.reindex();
    // What was just freed is the best guess at what will be wanted.
    int[] capacities =
        divideFreeRoom(cost(nodes, oldNodes - nodes.top()), cost(leaves, oldLeaves - leaves.top()));
    long nodeChange = cost(nodes, Math.abs(capacities[0] - nodes.capacity()));
    long leafChange = cost(leaves, Math.abs(capacities[1] - leaves.capacity()));
    if (nodeChange + leafChange > freeBytes() / 8) {
      resize(capacities);
    }
  }

  /** Returns capacities for nodes and leaves that spend the budget, roughly in this proportion. */
  private int[] divideFreeRoom(long nodeShare, long leafShare) {
    double forNodes = Math.max(0.05, Math.min(0.95, nodeShare / (nodeShare + leafShare + 1.0)));
    long free = Math.max(0, freeBytes());
    return new int[] {capacity(nodes, free * forNodes), capacity(leaves, free * (1 - forNodes))};
  }

  private static int capacity(RecordTable table, double freeBytes) {
    return (int)
        Math.min(RecordTable.MAX_CAPACITY, table.top() + freeBytes / table.bytesPerRecord());
  }

  private void resize(int[] capacities) {
    // The one that shrinks goes first, to release its memory.
    if (capacities[0] < nodes.capacity()) {
      nodes.resize(capacities[0]);
      leaves.resize(capacities[1]);
    } else {
      leaves.resize(capacities[1]);
      nodes.resize(capacities[0]);
    }
  }

  /** With less free room than this, a run would do little but rebuild the tables. */
  private boolean hasSlack() {
    return freeBytes() >= tableBudget() / 8;
  }

  private long freeBytes() {
    return tableBudget() - cost(nodes, nodes.top()) - cost(leaves, leaves.top());
  }

  /** The rest of the budget is for frames and the marks of a collection. */
  private long tableBudget() {
    return budget - budget / 16;
  }

  private static long cost(RecordTable table, long records) {
    return records * table.bytesPerRecord();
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

  long collections() {
    return collections;
  }

  long bytes() {
    return nodes.bytes() + leaves.bytes();
  }
}
