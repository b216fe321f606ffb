package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.NodeTable.NE;
import static org.lifeengines.hashlife.NodeTable.NW;
import static org.lifeengines.hashlife.NodeTable.RESULT;
import static org.lifeengines.hashlife.NodeTable.SE;
import static org.lifeengines.hashlife.NodeTable.SW;

import java.util.List;

/**
 * One garbage collection: marks what the roots reach, then slides it to the start of each table.
 * Marking changes nothing, so a collector may be dropped after it; compacting allocates nothing, so
 * it cannot fail halfway.
 */
final class Collector {
  private final NodeTable nodes;
  private final LeafTable leaves;
  private final List<RefList> roots;
  private final Marks liveNodes;
  private final Marks liveLeaves;
  private final RefList unscanned = new RefList();
  private final int[] window = new int[Cursor.WINDOW * NodeTable.RECORD_INTS];

  Collector(NodeTable nodes, LeafTable leaves, List<RefList> roots) {
    this.nodes = nodes;
    this.leaves = leaves;
    this.roots = roots;
    this.liveNodes = new Marks(nodes.top());
    this.liveLeaves = new Marks(leaves.top());
  }

  /**
   * Marks the roots, their results, and all that these are made of.
   *
   * @param allResults whether to follow the result of every marked node as well
   * @param byteLimit where to give up
   * @return false if it gave up
   */
  boolean mark(boolean allResults, long byteLimit) {
    for (RefList list : roots) {
      for (int i = 0; i < list.size; i++) {
        int root = list.refs[i];
        window[0] = root;
        // A finished result may not have been copied into its frame yet.
        window[1] = root > 0 ? nodes.result(root) : Ref.EMPTY;
        markWindow(2);
      }
    }
    while (unscanned.size > 0) {
      markWindow(scanSome(allResults));
      if (liveBytes() > byteLimit) {
        return false;
      }
    }
    return true;
  }

  /** Copies what several nodes refer to into the window, so that their cache misses overlap. */
  private int scanSome(boolean withResults) {
    int count = Math.min(Cursor.WINDOW, unscanned.size);
    unscanned.size -= count;
    int at = 0;
    for (int i = 0; i < count; i++) {
      int node = unscanned.refs[unscanned.size + i];
      int[] page = nodes.pageOf(node);
      int from = NodeTable.offsetOf(node);
      boolean isRequest = page[from + NE] == Ref.REQUEST;
      window[at++] = page[from + NW];
      window[at++] = page[from + NE];
      window[at++] = isRequest ? Ref.EMPTY : page[from + SW];
      window[at++] = isRequest ? Ref.EMPTY : page[from + SE];
      window[at++] = withResults ? page[from + RESULT] : Ref.EMPTY;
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

  long liveBytes() {
    return (long) liveNodes.count() * nodes.bytesPerRecord()
        + (long) liveLeaves.count() * leaves.bytesPerRecord();
  }

  /** Moves the marked records and rewrites the roots. The tables must then be indexed again. */
  void compact() {
    liveNodes.seal();
    liveLeaves.seal();
    int to = 0;
    for (int word = 0; word < liveNodes.words(); word++) {
      for (long bits = liveNodes.word(word); bits != 0; bits &= bits - 1) {
        moveNode(Long.SIZE * word + Long.numberOfTrailingZeros(bits), to++);
      }
    }
    nodes.truncate(to);
    to = 0;
    for (int word = 0; word < liveLeaves.words(); word++) {
      for (long bits = liveLeaves.word(word); bits != 0; bits &= bits - 1) {
        moveLeaf(-(Long.SIZE * word + Long.numberOfTrailingZeros(bits)), -to++);
      }
    }
    leaves.truncate(to);
    for (int list = 0; list < roots.size(); list++) {
      RefList root = roots.get(list);
      for (int i = 0; i < root.size; i++) {
        root.refs[i] = moved(root.refs[i]);
      }
    }
  }

  private void moveNode(int node, int newNode) {
    int[] source = nodes.pageOf(node);
    int[] target = nodes.pageOf(newNode);
    int from = NodeTable.offsetOf(node);
    int to = NodeTable.offsetOf(newNode);
    boolean isRequest = source[from + NE] == Ref.REQUEST;
    int result = source[from + RESULT];
    target[to + NW] = moved(source[from + NW]);
    target[to + NE] = moved(source[from + NE]);
    target[to + SW] = isRequest ? source[from + SW] : moved(source[from + SW]);
    target[to + SE] = isRequest ? source[from + SE] : moved(source[from + SE]);
    target[to + RESULT] = isGarbage(result) ? Ref.UNKNOWN : moved(result);
  }

  private void moveLeaf(int leaf, int newLeaf) {
    System.arraycopy(
        leaves.pageOf(leaf),
        LeafTable.offsetOf(leaf),
        leaves.pageOf(newLeaf),
        LeafTable.offsetOf(newLeaf),
        LeafTable.WORDS);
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
