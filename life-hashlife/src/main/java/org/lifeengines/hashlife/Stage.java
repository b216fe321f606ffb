package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Keys.CORNERS;
import static org.lifeengines.hashlife.Keys.STRADDLERS;

/**
 * The stages of Gosper's recursion. A plan takes a batch of nodes through some of them, and leaves
 * each node replaced by its result. Squares of the level below pass from stage to stage in a frame.
 *
 * <p>Stages are objects so that the JIT compiles each one alone. As plain calls they were inlined
 * into one method, which took a second to compile, and again after each branch that was new.
 *
 * <p>{@code reserve} and {@code resolve} are safepoints: records may move, and only the lists are
 * kept up to date.
 */
enum Stage {
  /** Lists the nine overlapping squares that cover each node. */
  NINE {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      int count = batch.size;
      worker.reserveNodes(STRADDLERS * count);
      int[] nine = below.wanted.resize((CORNERS + STRADDLERS) * count);
      int[] results = below.results.resize((CORNERS + STRADDLERS) * count);
      worker.keys.corners(batch.refs, count, nine);
      worker.finder.fetchNodes(nine, CORNERS * count);
      long[] straddlers = worker.keys.straddlers(nine, count, results);
      worker.finder.findNodes(straddlers, STRADDLERS * count, nine, results, CORNERS * count);
    }
  },

  /** Advances the listed squares as far as they can go. */
  FULL_RESULTS {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      worker.resolve(below, true);
    }
  },

  /** Advances the listed squares by the leap's span at their level. */
  PARTIAL_RESULTS {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      RefList wanted = below.wanted;
      worker.reserveNodes(wanted.size);
      long[] requests =
          worker.keys.requests(wanted.refs, wanted.size, worker.leap.span(below.level));
      worker.finder.findNodes(requests, wanted.size, wanted.refs, below.results.refs, 0);
      worker.resolve(below, false);
    }
  },

  /** Takes the middles of the listed squares, with no time passing. */
  MIDDLES {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      RefList wanted = below.wanted;
      if (below.level == LeafKernel.LEVEL) {
        worker.reserveLeaves(wanted.size);
        worker.kernel.advance(wanted.refs, wanted.size, 0, below.results.refs);
      } else {
        worker.reserveNodes(wanted.size);
        long[] middles = worker.keys.middles(wanted.refs, wanted.size);
        worker.finder.findNodes(middles, wanted.size, below.results.refs, wanted.refs, 0);
      }
      wanted.clear();
    }
  },

  /** Lists the four overlapping squares that each nine results make up. */
  FOUR {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      int count = CORNERS * batch.size;
      worker.reserveNodes(count);
      long[] quarters = worker.keys.quarters(below.results.refs, batch.size);
      int[] four = below.wanted.resize(count);
      worker.finder.findNodes(quarters, count, four, below.results.resize(count), 0);
    }
  },

  /** Joins each four results into the result of a node of the batch. */
  JOIN {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      worker.reserveNodes(batch.size);
      long[] wholes = worker.keys.wholes(below.results.refs, batch.size);
      worker.finder.findNodes(wholes, batch.size, batch.refs, below.results.refs, 0);
      below.clear();
    }
  },

  /** The base case, for as long as it can run. */
  FULL_KERNEL {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      worker.reserveLeaves(batch.size);
      worker.kernel.advance(batch.refs, batch.size, LeafKernel.MAX_GENERATIONS, batch.refs);
    }
  },

  /** The base case, for the leap's span. */
  PARTIAL_KERNEL {
    @Override
    void run(Worker worker, RefList batch, Frame below) {
      worker.reserveLeaves(batch.size);
      int generations = (int) worker.leap.span(LeafKernel.LEVEL);
      worker.kernel.advance(batch.refs, batch.size, generations, batch.refs);
    }
  };

  private static final Stage[] FULL_BASE = {FULL_KERNEL};
  private static final Stage[] PARTIAL_BASE = {PARTIAL_KERNEL};
  private static final Stage[] BOTH_HALVES = {NINE, FULL_RESULTS, FOUR, FULL_RESULTS, JOIN};
  private static final Stage[] OVER_HALF = {NINE, FULL_RESULTS, FOUR, PARTIAL_RESULTS, JOIN};
  private static final Stage[] ONE_HALF = {NINE, MIDDLES, FOUR, FULL_RESULTS, JOIN};
  private static final Stage[] UNDER_HALF = {NINE, MIDDLES, FOUR, PARTIAL_RESULTS, JOIN};

  abstract void run(Worker worker, RefList batch, Frame below);

  /** Returns the stages that advance nodes of a level: in full, or else by the leap's span. */
  static Stage[] plan(int level, boolean full, Leap leap) {
    if (level == LeafKernel.LEVEL) {
      return full ? FULL_BASE : PARTIAL_BASE;
    }
    if (full) {
      return BOTH_HALVES;
    }
    if (leap.runsFirstHalf(level)) {
      return OVER_HALF;
    }
    return leap.isFull(level - 1) ? ONE_HALF : UNDER_HALF;
  }
}
