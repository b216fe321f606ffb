package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.BOTTOM;
import static org.lifeengines.hashlife.Records.TOP;
import static org.lifeengines.hashlife.Records.leafAt;
import static org.lifeengines.hashlife.Records.nodeAt;

/** Fills a blank index with the records of an arena, a window at a time as a Finder does. */
final class Indexer {
  /** Receives the values of loads made only to fetch their lines. */
  int fetched;

  private final int[] hashes = new int[Finder.WINDOW];
  private final int[] homes = new int[Finder.WINDOW];
  private final int[] numbers = new int[Finder.WINDOW];

  void enterAll(Arena arena) {
    arena.index.add(Records.hashNode(0, 0), 0);
    arena.index.add(Records.hashLeaf(arena.words, leafAt(arena.words, 0)), 0);
    enterRecords(arena);
  }

  /** Enters all but the two empty squares. */
  void enterRecords(Arena arena) {
    for (int from = 1; from < arena.nodeTop(); from += Finder.WINDOW) {
      enter(arena.index, hashNodes(arena, from, Math.min(arena.nodeTop(), from + Finder.WINDOW)));
    }
    for (int from = 1; from < arena.leafTop(); from += Finder.WINDOW) {
      enter(arena.index, hashLeaves(arena, from, Math.min(arena.leafTop(), from + Finder.WINDOW)));
    }
  }

  private int hashNodes(Arena arena, int from, int to) {
    long[] words = arena.words;
    int count = 0;
    for (int node = from; node < to; node++) {
      long top = words[nodeAt(node) + TOP];
      long bottom = words[nodeAt(node) + BOTTOM];
      if ((top | bottom) != 0) {
        note(count++, Records.hashNode(top, bottom), node, arena.index);
      }
    }
    return count;
  }

  private int hashLeaves(Arena arena, int from, int to) {
    long[] words = arena.words;
    int count = 0;
    for (int number = from; number < to; number++) {
      int at = leafAt(words, -number);
      if ((words[at] | words[at + 1] | words[at + 2] | words[at + 3]) != 0) {
        note(count++, Records.hashLeaf(words, at), number, arena.index);
      }
    }
    return count;
  }

  private void note(int position, int hash, int number, Index index) {
    hashes[position] = hash;
    homes[position] = index.home(hash);
    numbers[position] = number;
  }

  private void enter(Index index, int count) {
    fetched = index.fetch(homes, count);
    for (int i = 0; i < count; i++) {
      index.add(hashes[i], numbers[i]);
    }
  }
}
