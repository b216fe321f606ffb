package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.BOTTOM;
import static org.lifeengines.hashlife.Records.LEAF_WORDS;
import static org.lifeengines.hashlife.Records.NODE_WORDS;
import static org.lifeengines.hashlife.Records.RESULT;
import static org.lifeengines.hashlife.Records.TOP;
import static org.lifeengines.hashlife.Records.east;
import static org.lifeengines.hashlife.Records.leafAt;
import static org.lifeengines.hashlife.Records.nodeAt;
import static org.lifeengines.hashlife.Records.pair;
import static org.lifeengines.hashlife.Records.west;

import java.util.List;

/**
 * One garbage collection: marks what the roots reach, then slides it to the ends of the arena.
 * Marking changes nothing, so a collector may be dropped after it; compacting allocates nothing, so
 * it cannot fail halfway.
 */
final class Collector {
  private static final int REFS_PER_NODE = 5;

  private final Arena arena;
  private final List<RefList> roots;
  private final Marks liveNodes;
  private final Marks liveLeaves;
  private final RefList unscanned = new RefList();
  private final int[] window = new int[Finder.WINDOW * REFS_PER_NODE];

  Collector(Arena arena, List<RefList> roots) {
    this.arena = arena;
    this.roots = roots;
    this.liveNodes = new Marks(arena.nodeTop());
    this.liveLeaves = new Marks(arena.leafTop());
  }

  /**
   * Marks the roots, their results, and all that these are made of.
   *
   * @param allResults whether to follow the result of every marked node as well
   * @param wordLimit where to give up
   * @return false if it gave up
   */
  boolean mark(boolean allResults, int wordLimit) {
    for (RefList list : roots) {
      for (int i = 0; i < list.size; i++) {
        int root = list.refs[i];
        window[0] = root;
        // A finished result may not have been copied into its frame yet.
        window[1] = root > 0 ? arena.result(root) : Ref.EMPTY;
        markWindow(2);
      }
    }
    while (unscanned.size > 0) {
      markWindow(scanSome(allResults));
      if (liveNodes.count() * NODE_WORDS + liveLeaves.count() * LEAF_WORDS > wordLimit) {
        return false;
      }
    }
    return true;
  }

  /** Copies what several nodes refer to into the window, so that their cache misses overlap. */
  private int scanSome(boolean withResults) {
    int count = Math.min(Finder.WINDOW, unscanned.size);
    unscanned.size -= count;
    int at = 0;
    for (int i = 0; i < count; i++) {
      int from = nodeAt(unscanned.refs[unscanned.size + i]);
      long top = arena.words[from + TOP];
      long bottom = east(top) == Ref.REQUEST ? 0 : arena.words[from + BOTTOM];
      window[at++] = west(top);
      window[at++] = east(top);
      window[at++] = west(bottom);
      window[at++] = east(bottom);
      window[at++] = withResults ? (int) arena.words[from + RESULT] : Ref.EMPTY;
    }
    return at;
  }

  private void markWindow(int count) {
    int size = unscanned.size;
    int[] stack = unscanned.resize(size + count);
    for (int i = 0; i < count; i++) {
      int ref = Ref.isSquare(window[i]) ? window[i] : Ref.EMPTY;
      stack[size] = ref;
      size += liveNodes.mark(Math.max(ref, 0));
      liveLeaves.mark(Math.max(-ref, 0));
    }
    unscanned.size = size;
  }

  /** Moves the marked records, and rewrites the roots. */
  void compact() {
    liveNodes.seal();
    liveLeaves.seal();
    int to = 0;
    for (int word = 0; word < liveNodes.words(); word++) {
      for (long bits = liveNodes.word(word); bits != 0; bits &= bits - 1) {
        moveNode(Long.SIZE * word + Long.numberOfTrailingZeros(bits), to++);
      }
    }

    to = 0;
    for (int word = 0; word < liveLeaves.words(); word++) {
      for (long bits = liveLeaves.word(word); bits != 0; bits &= bits - 1) {
        moveLeaf(-(Long.SIZE * word + Long.numberOfTrailingZeros(bits)), -to++);
      }
    }
    arena.truncate(liveNodes.count(), liveLeaves.count());
    for (int list = 0; list < roots.size(); list++) {
      RefList root = roots.get(list);
      for (int i = 0; i < root.size; i++) {
        root.refs[i] = moved(root.refs[i]);
      }
    }
  }

  private void moveNode(int node, int newNode) {
    long[] words = arena.words;
    long top = words[nodeAt(node) + TOP];
    long bottom = words[nodeAt(node) + BOTTOM];
    int result = arena.result(node);
    words[nodeAt(newNode) + TOP] = movedPair(top);
    words[nodeAt(newNode) + BOTTOM] = east(top) == Ref.REQUEST ? bottom : movedPair(bottom);
    arena.setResult(newNode, isGarbage(result) ? Ref.UNKNOWN : moved(result));
  }

  private void moveLeaf(int leaf, int newLeaf) {
    long[] words = arena.words;
    System.arraycopy(words, leafAt(words, leaf), words, leafAt(words, newLeaf), LEAF_WORDS);
  }

  private long movedPair(long refs) {
    return pair(moved(west(refs)), moved(east(refs)));
  }

  private boolean isGarbage(int ref) {
    return ref >= 0 ? !liveNodes.isMarked(ref) : Ref.isSquare(ref) && !liveLeaves.isMarked(-ref);
  }

  private int moved(int ref) {
    if (ref >= 0) {
      return liveNodes.newIndex(ref);
    }
    return Ref.isSquare(ref) ? -liveLeaves.newIndex(-ref) : ref;
  }
}
