package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.LEAF_WORDS;
import static org.lifeengines.hashlife.Records.NODE_WORDS;
import static org.lifeengines.hashlife.Records.RESULT;
import static org.lifeengines.hashlife.Records.leafAt;
import static org.lifeengines.hashlife.Records.nodeAt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The array of records and their index. It deals out record numbers to the threads' cursors. A
 * method that replaces either array, or moves records, needs the arena to itself.
 */
final class Arena {
  /** What a node costs, with its share of the index. Capacity is counted in nodes. */
  static final int BYTES_PER_NODE =
      NODE_WORDS * Long.BYTES + Index.SLOTS_PER_RECORD * Integer.BYTES;

  static final int MAX_CAPACITY = (Integer.MAX_VALUE - 16) / NODE_WORDS;

  private static final int LONGEST_RUN = 1 << 13;

  long[] words;
  Index index;

  private final List<Cursor> cursors = new ArrayList<>();
  private final Indexer indexer = new Indexer();
  private int nodeTop = 1;
  private int leafTop = 1;

  Arena(int capacity) {
    words = new long[capacity * NODE_WORDS];
    index = new Index(capacity);
    indexer.enterAll(this);
  }

  int child(int node, int quadrant) {
    return (int) (words[nodeAt(node) + (quadrant >> 1)] >>> (quadrant << 5));
  }

  int result(int node) {
    return (int) words[nodeAt(node) + RESULT];
  }

  void setResult(int node, int result) {
    words[nodeAt(node) + RESULT] = result;
  }

  long leafWord(int leaf, int word) {
    return words[leafAt(words, leaf) + word];
  }

  Cursor newCursor(int recordWords) {
    Cursor cursor = new Cursor(recordWords);
    cursors.add(cursor);
    return cursor;
  }

  /** Gives a cursor room for this many records, or returns false if the arena is too full. */
  synchronized boolean refill(Cursor cursor, int records) {
    int free = (capacity() * NODE_WORDS - usedWords()) / cursor.recordWords;
    if (free < records) {
      return false;
    }
    int run = Math.min(free, Math.max(records, Math.min(capacity() / 128, LONGEST_RUN)));
    int top = cursor.isForNodes() ? nodeTop : leafTop;
    if (cursor.limit != top) {
      cursor.next = top;
    }
    cursor.limit = top + run;
    if (cursor.isForNodes()) {
      nodeTop += run;
    } else {
      leafTop += run;
    }
    return true;
  }

  /** Raises the capacity. Records keep their numbers, and running out of heap does no harm. */
  void grow(int capacity) {
    if (words.length < capacity * NODE_WORDS) {
      moveTo(new long[capacity * NODE_WORDS]);
    }
    index = new Index(capacity);
    indexer.enterAll(this);
  }

  /** Grows by taking the arrays of a larger, empty arena, which another thread may have made. */
  void growInto(Arena larger) {
    moveTo(larger.words);
    index = larger.index;
    indexer.enterRecords(this);
  }

  private void moveTo(long[] larger) {
    int leafWords = leafTop * LEAF_WORDS;
    System.arraycopy(words, 0, larger, 0, nodeTop * NODE_WORDS);
    System.arraycopy(words, words.length - leafWords, larger, larger.length - leafWords, leafWords);
    words = larger;
  }

  /** Keeps only this many nodes and leaves, once a collection has moved the live ones together. */
  void truncate(int nodes, int leaves) {
    Arrays.fill(words, nodeAt(nodes), nodeAt(nodeTop), 0);
    Arrays.fill(words, leafAt(words, 1 - leafTop), leafAt(words, 1 - leaves), 0);
    nodeTop = nodes;
    leafTop = leaves;
    for (int i = 0; i < cursors.size(); i++) {
      cursors.get(i).next = 0;
      cursors.get(i).limit = 0;
    }
    index.clear();
    indexer.enterAll(this);
  }

  int capacity() {
    return index.capacity();
  }

  /** Returns the number after the last that has been dealt out for a node. */
  int nodeTop() {
    return nodeTop;
  }

  int leafTop() {
    return leafTop;
  }

  int usedWords() {
    return nodeTop * NODE_WORDS + leafTop * LEAF_WORDS;
  }

  /** Returns how many nodes, or how many leaves, there are besides the empty one. */
  int count(boolean ofNodes) {
    int count = (ofNodes ? nodeTop : leafTop) - 1;
    for (Cursor cursor : cursors) {
      count -= cursor.isForNodes() == ofNodes ? cursor.room() : 0;
    }
    return count;
  }

  long bytes() {
    return (long) words.length * Long.BYTES + (long) index.slots.length * Integer.BYTES;
  }
}
