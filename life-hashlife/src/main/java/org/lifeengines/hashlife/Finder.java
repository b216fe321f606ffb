package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.BOTTOM;
import static org.lifeengines.hashlife.Records.KEY_WORDS;
import static org.lifeengines.hashlife.Records.LEAF_WORDS;
import static org.lifeengines.hashlife.Records.NODE_WORDS;
import static org.lifeengines.hashlife.Records.RESULT;
import static org.lifeengines.hashlife.Records.TOP;
import static org.lifeengines.hashlife.Records.leafAt;
import static org.lifeengines.hashlife.Records.nodeAt;

import java.lang.invoke.VarHandle;

/**
 * Finds the record with given contents, and makes it if there is none. One thread uses an instance,
 * and must first see that its cursors have room for every record that a call could make.
 *
 * <p>A search reads two places, a slot and a record, and in a large table both miss the cache. So a
 * window of searches goes through each read together, in loops too short to fill the processor's
 * queue of instructions before the memory system is busy.
 */
final class Finder {
  /** How many searches run together. The lines that they read must fit in the first cache. */
  static final int WINDOW = 128;

  final Cursor nodeCursor;
  final Cursor leafCursor;

  /** Receives the values of loads made only to fetch their lines, so that the JIT keeps them. */
  long fetched;

  private final Arena arena;
  private final int[] hashes = new int[WINDOW];

  /** First the home slot of each search, and then the record that it probably ends at. */
  private final int[] places = new int[WINDOW];

  Finder(Arena arena) {
    this.arena = arena;
    this.nodeCursor = arena.newCursor(NODE_WORDS);
    this.leafCursor = arena.newCursor(LEAF_WORDS);
  }

  /** Writes the node of each key, and its result as it stands, from a position in both arrays. */
  void findNodes(long[] keys, int count, int[] nodes, int[] results, int position) {
    Index index = arena.index;
    for (int from = 0; from < count; from += WINDOW) {
      int window = Math.min(WINDOW, count - from);
      hashNodes(keys, from, window, index);
      fetched = index.fetch(places, window);
      index.findCandidates(hashes, places, window);
      VarHandle.acquireFence();
      fetchNodes(places, window);
      confirmNodes(keys, from, window, nodes, results, position + from);
    }
  }

  private void hashNodes(long[] keys, int from, int count, Index index) {
    for (int i = 0; i < count; i++) {
      int at = KEY_WORDS * (from + i);
      int hash = Records.hashNode(keys[at + TOP], keys[at + BOTTOM]);
      hashes[i] = hash;
      places[i] = index.home(hash);
    }
  }

  /** Brings nodes into the cache. One in four lies across two lines. */
  void fetchNodes(int[] nodes, int count) {
    long[] words = arena.words;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += words[nodeAt(nodes[i]) + RESULT] + words[nodeAt(nodes[i]) + TOP];
    }
    fetched = sum;
  }

  private void confirmNodes(long[] keys, int from, int count, int[] nodes, int[] results, int to) {
    long[] words = arena.words;
    int[] candidates = places;
    for (int i = 0; i < count; i++) {
      long top = keys[KEY_WORDS * (from + i) + TOP];
      long bottom = keys[KEY_WORDS * (from + i) + BOTTOM];
      int node = candidates[i];
      if (!isNode(words, node, top, bottom)) {
        node = findNode(top, bottom);
      }
      results[to + i] = (int) words[nodeAt(node) + RESULT];
      nodes[to + i] = node;
    }
  }

  private static boolean isNode(long[] words, int node, long top, long bottom) {
    return ((words[nodeAt(node) + TOP] ^ top) | (words[nodeAt(node) + BOTTOM] ^ bottom)) == 0;
  }

  int findNode(long top, long bottom) {
    long[] words = arena.words;
    Index index = arena.index;
    int[] slots = index.slots;
    int hash = Records.hashNode(top, bottom);
    int tag = index.tag(hash);
    int slot = index.home(hash);
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      VarHandle.acquireFence();
      if (index.isNumber(entry ^ tag) && isNode(words, entry ^ tag, top, bottom)) {
        return entry ^ tag;
      }
      slot = index.next(slot);
    }
    int node = nodeCursor.next++;
    words[nodeAt(node) + RESULT] = Ref.UNKNOWN;
    words[nodeAt(node) + TOP] = top;
    words[nodeAt(node) + BOTTOM] = bottom;
    VarHandle.releaseFence();
    slots[slot] = tag | node;
    return node;
  }

  /** Writes the leaf of each run of four words, for no more than a window of them. */
  void findLeaves(long[] contents, int count, int[] leaves, int position) {
    Index index = arena.index;
    hashLeaves(contents, count, index);
    fetched = index.fetch(places, count);
    index.findCandidates(hashes, places, count);
    VarHandle.acquireFence();
    fetchLeaves(count);
    confirmLeaves(contents, count, leaves, position);
  }

  private void hashLeaves(long[] contents, int count, Index index) {
    for (int i = 0; i < count; i++) {
      hashes[i] = Records.hashLeaf(contents, LEAF_WORDS * i);
      places[i] = index.home(hashes[i]);
    }
  }

  private void fetchLeaves(int count) {
    long[] words = arena.words;
    long sum = 0;
    for (int i = 0; i < count; i++) {
      int at = leafAt(words, -places[i]);
      sum += words[at] + words[at + LEAF_WORDS - 1];
    }
    fetched = sum;
  }

  private void confirmLeaves(long[] contents, int count, int[] leaves, int to) {
    for (int i = 0; i < count; i++) {
      leaves[to + i] = findLeaf(hashes[i], contents, LEAF_WORDS * i);
    }
  }

  int findLeaf(long[] contents) {
    return findLeaf(Records.hashLeaf(contents, 0), contents, 0);
  }

  private int findLeaf(int hash, long[] contents, int from) {
    long[] words = arena.words;
    Index index = arena.index;
    int[] slots = index.slots;
    int tag = index.tag(hash);
    int slot = index.home(hash);
    for (int entry = slots[slot]; entry != 0; entry = slots[slot]) {
      VarHandle.acquireFence();
      if (index.isNumber(entry ^ tag) && isLeaf(words, -(entry ^ tag), contents, from)) {
        return -(entry ^ tag);
      }
      slot = index.next(slot);
    }
    int number = leafCursor.next++;
    int at = leafAt(words, -number);
    words[at] = contents[from];
    words[at + 1] = contents[from + 1];
    words[at + 2] = contents[from + 2];
    words[at + 3] = contents[from + 3];
    VarHandle.releaseFence();
    slots[slot] = tag | number;
    return -number;
  }

  private static boolean isLeaf(long[] words, int leaf, long[] contents, int from) {
    int at = leafAt(words, leaf);
    long upper = (words[at] ^ contents[from]) | (words[at + 1] ^ contents[from + 1]);
    long lower = (words[at + 2] ^ contents[from + 2]) | (words[at + 3] ^ contents[from + 3]);
    return (upper | lower) == 0;
  }
}
