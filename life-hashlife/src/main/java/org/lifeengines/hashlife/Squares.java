package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.NE;
import static org.lifeengines.hashlife.Records.NW;
import static org.lifeengines.hashlife.Records.SE;
import static org.lifeengines.hashlife.Records.SW;
import static org.lifeengines.hashlife.Ref.EMPTY;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes squares out of squares, one at a time, between leaps. Nothing here moves a record: where
 * only a collection would help, a method throws {@link OutOfRoom}.
 */
final class Squares {
  private final Store store;
  private final Arena arena;
  private final Finder finder;

  Squares(Store store) {
    this.store = store;
    this.arena = store.arena;
    this.finder = new Finder(arena);
  }

  int node(int nw, int ne, int sw, int se) {
    reserve(finder.nodeCursor);
    return finder.findNode(Records.pair(nw, ne), Records.pair(sw, se));
  }

  int leaf(long[] words) {
    reserve(finder.leafCursor);
    return finder.findLeaf(words);
  }

  private void reserve(Cursor cursor) {
    while (cursor.room() == 0 && !arena.refill(cursor, 1)) {
      if (!store.grow()) {
        throw new OutOfRoom();
      }
    }
  }

  /** Returns a node with an empty border, of a level that many higher and with the same center. */
  int padded(int node, int levels) {
    if (levels == 0) {
      return node;
    }
    int nw = arena.child(node, NW);
    int ne = arena.child(node, NE);
    int sw = arena.child(node, SW);
    int se = arena.child(node, SE);
    for (int i = 0; i < levels; i++) {
      nw = node(EMPTY, EMPTY, EMPTY, nw);
      ne = node(EMPTY, EMPTY, ne, EMPTY);
      sw = node(EMPTY, sw, EMPTY, EMPTY);
      se = node(se, EMPTY, EMPTY, EMPTY);
    }
    return node(nw, ne, sw, se);
  }

  /** Returns whether all cells are in the middle of a node whose children are nodes. */
  boolean hasEmptyBorder(int node) {
    for (int quadrant = NW; quadrant <= SE; quadrant++) {
      for (int part = NW; part <= SE; part++) {
        if (part != SE - quadrant && arena.child(arena.child(node, quadrant), part) != EMPTY) {
          return false;
        }
      }
    }
    return true;
  }

  /** Returns the middle of a node whose children are nodes. */
  int middle(int node) {
    return node(
        arena.child(arena.child(node, NW), SE),
        arena.child(arena.child(node, NE), SW),
        arena.child(arena.child(node, SW), NE),
        arena.child(arena.child(node, SE), NW));
  }

  /** Returns the state of the cell at (x, y) from the corner of a square. */
  boolean cell(int square, int level, BigInteger x, BigInteger y) {
    int part = square;
    for (int above = level; above > LeafBits.LEVEL && part != EMPTY; above--) {
      part = arena.child(part, quadrant(above, x, y));
    }
    return (LeafBits.row(arena, part, inLeaf(y)) >>> inLeaf(x) & 1) != 0;
  }

  /** Returns a square that differs in the cell at (x, y) from its corner. */
  int flipped(int square, int level, BigInteger x, BigInteger y) {
    if (level == LeafBits.LEVEL) {
      long[] words = overlay(square, EMPTY);
      words[LeafBits.wordOf(inLeaf(y))] ^= 1L << (LeafBits.shiftOf(inLeaf(y)) + inLeaf(x));
      return leaf(words);
    }
    int quadrant = quadrant(level, x, y);
    int changed = flipped(arena.child(square, quadrant), level - 1, x, y);
    return node(
        quadrant == NW ? changed : arena.child(square, NW),
        quadrant == NE ? changed : arena.child(square, NE),
        quadrant == SW ? changed : arena.child(square, SW),
        quadrant == SE ? changed : arena.child(square, SE));
  }

  private static int quadrant(int level, BigInteger x, BigInteger y) {
    return (x.testBit(level - 1) ? 1 : 0) + (y.testBit(level - 1) ? 2 : 0);
  }

  private static int inLeaf(BigInteger coordinate) {
    return coordinate.intValue() & (LeafBits.SIDE - 1);
  }

  /** Returns the cells of two squares of one level. */
  int union(int first, int second) {
    return union(first, second, new HashMap<>());
  }

  private int union(int first, int second, Map<Long, Integer> known) {
    if (first == EMPTY || first == second) {
      return second;
    }
    if (second == EMPTY) {
      return first;
    }
    if (first < 0) {
      return leaf(overlay(first, second));
    }
    // An odd factor keeps the pairs distinct, and spreads their hash codes.
    long pair = ((long) first << 32 | second) * 0x9E37_79B9_7F4A_7C15L;
    Integer union = known.get(pair);
    if (union == null) {
      int[] children = new int[4];
      for (int quadrant = NW; quadrant <= SE; quadrant++) {
        children[quadrant] =
            union(arena.child(first, quadrant), arena.child(second, quadrant), known);
      }
      union = node(children[NW], children[NE], children[SW], children[SE]);
      known.put(pair, union);
    }
    return union;
  }

  private long[] overlay(int firstLeaf, int secondLeaf) {
    long[] words = new long[Records.LEAF_WORDS];
    for (int word = 0; word < words.length; word++) {
      words[word] = arena.leafWord(firstLeaf, word) | arena.leafWord(secondLeaf, word);
    }
    return words;
  }
}
