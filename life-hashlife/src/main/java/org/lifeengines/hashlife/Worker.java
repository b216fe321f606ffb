package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Keys.CORNERS;
import static org.lifeengines.hashlife.Keys.STRADDLERS;

import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.Rule;

/**
 * Gosper's recursion, as one thread runs it.
 *
 * <p>The textbook form computes one node at a time, and waits for memory at nearly every look-up.
 * This one takes a batch of nodes of one level through each stage together. The look-ups of a stage
 * are independent, so their cache misses overlap; the base case gets many squares at once; and half
 * a queue is a ready piece of work for another thread.
 *
 * <p>A call of {@code reserve} or {@code resolve} is a safepoint: records may move, and only the
 * lists of the frames are kept up to date.
 */
final class Worker {
  final Mailbox mailbox;
  final Tally tally = new Tally();

  private final Store store;
  private final Team team;
  private final NodeTable nodes;
  private final Cursor nodeCursor;
  private final Cursor leafCursor;
  private final Keys keys;
  private final LeafKernel kernel;
  private final List<Frame> frames = new ArrayList<>();
  private Leap leap = new Leap(BigInteger.ONE, -1);

  Worker(Rule rule, Store store, Team team) {
    this.store = store;
    this.team = team;
    this.nodes = store.nodes;
    this.nodeCursor = store.nodes.newCursor();
    this.leafCursor = store.leaves.newCursor();
    this.keys = new Keys(store.nodes);
    this.kernel = new LeafKernel(rule, store.nodes, store.leaves);
    this.mailbox = new Mailbox(store.newRootList());
  }

  /**
   * Runs a leap, which must be within the node's reach, and returns a frame with the one result.
   */
  Frame advance(int node, int level, Leap newLeap) {
    leap = newLeap;
    Frame frame = frame(level);
    frame.wanted.resize(1)[0] = node;
    resolveSecondHalf(frame, level, leap.isFull(level));
    return frame;
  }

  /** Computes the work in the mailbox. */
  void runDelivery() {
    int level = mailbox.level;
    boolean full = mailbox.full;
    leap = mailbox.leap;
    Frame frame = frame(level);
    frame.queue.copy(mailbox.work, 0, mailbox.work.size);
    mailbox.work.clear();
    tally.handovers++;
    runQueue(frame, level, full);
  }

  private void resolveSecondHalf(Frame frame, int level, boolean full) {
    if (!full) {
      RefList wanted = frame.wanted;
      reserve(nodes, nodeCursor, wanted.size);
      int[] requests = keys.requests(wanted.refs, wanted.size, leap.span(level));
      nodes.internAll(requests, wanted.size, wanted.refs, 0, nodeCursor);
    }
    resolve(frame, level, full);
  }

  /** Fills in the results of what the frame wants: nodes if {@code full}, and requests if not. */
  private void resolve(Frame frame, int level, boolean full) {
    int missing = readResults(frame);
    if (missing > 0) {
      claim(frame, missing);
      runQueue(frame, level, full);
      for (int i = readMissing(frame, 0, missing);
          i < missing;
          i = readMissing(frame, i, missing)) {
        team.awaitResult(this, frame.wanted, frame.missing[i], level);
      }
    }
    VarHandle.acquireFence();
  }

  /** Copies the results as they stand, lists the missing ones and returns their number. */
  private int readResults(Frame frame) {
    int count = frame.wanted.size;
    int[] wanted = frame.wanted.refs;
    int[] results = frame.results.resize(count);
    if (frame.missing.length < count) {
      frame.missing = new int[results.length];
    }
    int[] positions = frame.missing;
    int missing = 0;
    for (int i = 0; i < count; i++) {
      int result = nodes.result(wanted[i]);
      results[i] = result;
      positions[missing] = i;
      missing += (int) (((long) result - Ref.REQUEST) >>> 63);
    }
    tally.lookups += count;
    return missing;
  }

  private void claim(Frame frame, int missing) {
    int[] wanted = frame.wanted.refs;
    int[] positions = frame.missing;
    int[] queue = frame.queue.resize(missing);
    int claimed = 0;
    for (int i = 0; i < missing; i++) {
      int node = wanted[positions[i]];
      if (nodes.result(node) == Ref.UNKNOWN) {
        nodes.setResult(node, Ref.CLAIMED);
        queue[claimed++] = node;
      }
    }
    frame.queue.size = claimed;
  }

  /** Copies the results that were missing, and stops at one that another worker still owes. */
  private int readMissing(Frame frame, int from, int missing) {
    int[] wanted = frame.wanted.refs;
    int[] results = frame.results.refs;
    int[] positions = frame.missing;
    for (int i = from; i < missing; i++) {
      int result = nodes.result(wanted[positions[i]]);
      if (!Ref.isSquare(result)) {
        return i;
      }
      results[positions[i]] = result;
    }
    return missing;
  }

  private void runQueue(Frame frame, int level, boolean full) {
    RefList queue = frame.queue;
    int done = 0;
    while (done < queue.size) {
      team.share(queue, done, level, full, leap);
      int count = batchSize(queue.size - done);
      startBatch(frame, done, count, full);
      Frame below = frame(level - 1);
      if (level == LeafKernel.LEVEL) {
        int generations = full ? LeafKernel.MAX_GENERATIONS : (int) leap.span(level);
        runKernel(frame.batch, generations, frame.batch);
      } else {
        listNine(frame.batch, below.wanted);
        if (full || leap.runsFirstHalf(level)) {
          resolve(below, level - 1, true);
        } else {
          takeMiddles(below, level - 1);
        }
        listQuarters(below, count);
        resolveSecondHalf(below, level - 1, full || leap.isFull(level - 1));
        reserve(nodes, nodeCursor, count);
        nodes.internAll(below.results.refs, count, frame.batch.refs, 0, nodeCursor);
        below.clear();
      }
      publish(queue.refs, done, count, frame.batch.refs);
      tally.partialMisses += full ? 0 : count;
      done += count;
    }
    queue.clear();
    frame.batch.clear();
  }

  /** Cuts a queue into even batches, so that the last is not a sliver. */
  private int batchSize(int waiting) {
    int batches = (waiting - 1) / store.batchLimit() + 1;
    return (waiting - 1) / batches + 1;
  }

  private void startBatch(Frame frame, int from, int count, boolean full) {
    frame.batch.copy(frame.queue, from, count);
    if (!full) {
      nodes.replaceRequestsByNodes(frame.batch.refs, count);
    }
  }

  private void listNine(RefList batch, RefList nine) {
    int count = batch.size;
    reserve(nodes, nodeCursor, STRADDLERS * count);
    int[] squares = nine.resize((CORNERS + STRADDLERS) * count);
    keys.corners(batch.refs, count, squares);
    int[] straddlers = keys.straddlers(squares, count);
    nodes.internAll(straddlers, STRADDLERS * count, squares, CORNERS * count, nodeCursor);
  }

  private void listQuarters(Frame below, int count) {
    reserve(nodes, nodeCursor, CORNERS * count);
    int[] quarters = keys.quarters(below.results.refs, count);
    nodes.internAll(quarters, CORNERS * count, below.wanted.resize(CORNERS * count), 0, nodeCursor);
  }

  /** Stands in for {@link #resolve} in a half that takes no time. */
  private void takeMiddles(Frame frame, int level) {
    if (level == LeafKernel.LEVEL) {
      runKernel(frame.wanted, 0, frame.results);
    } else {
      int count = frame.wanted.size;
      reserve(nodes, nodeCursor, count);
      int[] middles = keys.middles(frame.wanted.refs, count);
      nodes.internAll(middles, count, frame.results.resize(count), 0, nodeCursor);
    }
  }

  private void runKernel(RefList squares, int generations, RefList results) {
    int count = squares.size;
    reserve(store.leaves, leafCursor, count);
    kernel.advance(squares.refs, count, generations, results.resize(count), leafCursor);
  }

  private void publish(int[] queue, int from, int count, int[] results) {
    VarHandle.releaseFence();
    for (int i = 0; i < count; i++) {
      nodes.setResult(queue[from + i], results[i]);
    }
    tally.misses += count;
  }

  private void reserve(RecordTable table, Cursor cursor, int records) {
    if (cursor.room() < records || team.needsAttention()) {
      team.safepoint(this, table, cursor, records);
    }
  }

  private Frame frame(int level) {
    while (frames.size() <= level) {
      frames.add(new Frame(store));
    }
    return frames.get(level);
  }

  /** Lets go of every square, and of the claims of a leap that was cut short. */
  void reset() {
    for (Frame frame : frames) {
      unclaim(frame.queue);
      frame.clear();
    }
    unclaim(mailbox.work);
    mailbox.close();
    mailbox.work.clear();
  }

  private void unclaim(RefList queue) {
    for (int i = 0; i < queue.size; i++) {
      if (nodes.result(queue.refs[i]) == Ref.CLAIMED) {
        nodes.setResult(queue.refs[i], Ref.UNKNOWN);
      }
    }
  }
}
