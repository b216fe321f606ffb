package org.lifeengines.hashlife;

import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.util.Arrays;
import org.lifeengines.api.Rule;

/**
 * Gosper's recursion, as one thread runs it.
 *
 * <p>The textbook form computes one node at a time, and waits for memory at nearly every look-up.
 * This one takes a batch of nodes of one level through each stage together. The look-ups of a stage
 * are independent, so their cache misses overlap; the base case gets many squares at once; and half
 * a queue is a ready piece of work for another thread.
 */
final class Worker {
  final Mailbox mailbox;
  final Tally tally = new Tally();
  final Finder finder;
  final Keys keys;
  final LeafKernel kernel;
  Leap leap = new Leap(BigInteger.ONE, -1);

  private final Store store;
  private final Team team;
  private final Arena arena;
  private Frame[] frames = new Frame[0];

  Worker(Rule rule, Store store, Team team) {
    this.store = store;
    this.team = team;
    this.arena = store.arena;
    this.finder = new Finder(arena);
    this.keys = new Keys(arena);
    this.kernel = new LeafKernel(rule, arena, finder);
    this.mailbox = new Mailbox(store.newRootList());
  }

  /**
   * Runs a leap, which must be within the node's reach, and returns a frame with the one result.
   */
  Frame advance(int node, int level, Leap newLeap) {
    leap = newLeap;
    addFramesUpTo(level);
    Frame frame = frames[level];
    frame.wanted.resize(1)[0] = node;
    frame.results.resize(1)[0] = arena.result(node);
    (leap.isFull(level) ? Stage.FULL_RESULTS : Stage.PARTIAL_RESULTS).run(this, frame.batch, frame);
    return frame;
  }

  /** Computes the work in the mailbox. */
  void runDelivery() {
    int level = mailbox.level;
    boolean full = mailbox.full;
    leap = mailbox.leap;
    addFramesUpTo(level);
    Frame frame = frames[level];
    frame.queue.copy(mailbox.work, 0, mailbox.work.size);
    mailbox.work.clear();
    tally.handovers++;
    runQueue(frame, full);
  }

  /** Completes the results of what the frame wants: nodes if {@code full}, and requests if not. */
  void resolve(Frame frame, boolean full) {
    int missing = listMissing(frame);
    if (missing > 0) {
      claim(frame, missing);
      runQueue(frame, full);
      for (int i = readMissing(frame, 0, missing);
          i < missing;
          i = readMissing(frame, i, missing)) {
        team.awaitResult(this, frame.wanted, frame.missing[i], frame.level);
      }
    }
    VarHandle.acquireFence();
  }

  /** Lists the positions that have no result yet, and returns their number. */
  private int listMissing(Frame frame) {
    int count = frame.results.size;
    int[] results = frame.results.refs;
    if (frame.missing.length < count) {
      frame.missing = new int[results.length];
    }
    int[] positions = frame.missing;
    int missing = 0;
    for (int i = 0; i < count; i++) {
      positions[missing] = i;
      missing += (int) (((long) results[i] - Ref.REQUEST) >>> 63);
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
      if (arena.result(node) == Ref.UNKNOWN) {
        arena.setResult(node, Ref.CLAIMED);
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
      int result = arena.result(wanted[positions[i]]);
      if (!Ref.isSquare(result)) {
        return i;
      }
      results[positions[i]] = result;
    }
    return missing;
  }

  private void runQueue(Frame frame, boolean full) {
    RefList queue = frame.queue;
    Stage[] plan = Stage.plan(frame.level, full, leap);
    int done = 0;
    while (done < queue.size) {
      team.share(queue, done, frame.level, full, leap);
      int count = batchSize(queue.size - done);
      frame.batch.copy(queue, done, count);
      if (!full) {
        keys.replaceRequestsByNodes(frame.batch.refs, count);
        tally.partialMisses += count;
      }
      for (Stage stage : plan) {
        stage.run(this, frame.batch, frames[frame.level - 1]);
      }
      publish(queue.refs, done, count, frame.batch.refs);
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

  private void publish(int[] queue, int from, int count, int[] results) {
    VarHandle.releaseFence();
    for (int i = 0; i < count; i++) {
      arena.setResult(queue[from + i], results[i]);
    }
    tally.misses += count;
  }

  void reserveNodes(int count) {
    reserve(finder.nodeCursor, count);
  }

  void reserveLeaves(int count) {
    reserve(finder.leafCursor, count);
  }

  private void reserve(Cursor cursor, int records) {
    if (cursor.room() < records || team.needsAttention()) {
      team.safepoint(this, cursor, records);
    }
  }

  private void addFramesUpTo(int level) {
    if (frames.length <= level) {
      Frame[] more = Arrays.copyOf(frames, level + 1);
      for (int added = frames.length; added <= level; added++) {
        more[added] = new Frame(added, store);
      }
      frames = more;
    }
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
      if (arena.result(queue.refs[i]) == Ref.CLAIMED) {
        arena.setResult(queue.refs[i], Ref.UNKNOWN);
      }
    }
  }
}
