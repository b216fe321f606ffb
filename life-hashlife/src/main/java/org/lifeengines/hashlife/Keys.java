package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.NodeTable.KEY_INTS;
import static org.lifeengines.hashlife.NodeTable.NE;
import static org.lifeengines.hashlife.NodeTable.NW;
import static org.lifeengines.hashlife.NodeTable.SE;
import static org.lifeengines.hashlife.NodeTable.SW;
import static org.lifeengines.hashlife.NodeTable.offsetOf;

/**
 * The geometry of the recursion: lists the children of the squares that a batch needs next. The
 * keys that it returns are good until the next call or the next safepoint.
 */
final class Keys {
  /*
   * A node is covered by nine overlapping squares of the level below. Four are its children, and
   * five straddle them. For a batch of n nodes they are listed in this order:
   *
   *     0 a 1
   *     b c d        [ 0 1 2 3 of each node: 4n | a b c d e of each node: 5n ]
   *     2 e 3
   */
  static final int CORNERS = 4;
  static final int STRADDLERS = 5;

  private final NodeTable nodes;
  private int[] keys = new int[0];

  Keys(NodeTable nodes) {
    this.nodes = nodes;
  }

  /** Writes the four children of each node. */
  void corners(int[] batch, int count, int[] corners) {
    for (int i = 0; i < count; i++) {
      int[] page = nodes.pageOf(batch[i]);
      int at = offsetOf(batch[i]);
      put(corners, i, page[at + NW], page[at + NE], page[at + SW], page[at + SE]);
    }
  }

  /** Returns the keys of the five squares that straddle each run of four corners. */
  int[] straddlers(int[] corners, int count) {
    int[] keys = room(STRADDLERS * count);
    for (int i = 0; i < count; i++) {
      straddle(corners, i, keys);
    }
    return keys;
  }

  private void straddle(int[] corners, int i, int[] keys) {
    int[] nw = nodes.pageOf(corners[CORNERS * i + NW]);
    int[] ne = nodes.pageOf(corners[CORNERS * i + NE]);
    int[] sw = nodes.pageOf(corners[CORNERS * i + SW]);
    int[] se = nodes.pageOf(corners[CORNERS * i + SE]);
    int nwAt = offsetOf(corners[CORNERS * i + NW]);
    int neAt = offsetOf(corners[CORNERS * i + NE]);
    int swAt = offsetOf(corners[CORNERS * i + SW]);
    int seAt = offsetOf(corners[CORNERS * i + SE]);
    int innerNw = nw[nwAt + SE];
    int innerNe = ne[neAt + SW];
    int innerSw = sw[swAt + NE];
    int innerSe = se[seAt + NW];
    int first = STRADDLERS * i;
    put(keys, first, nw[nwAt + NE], ne[neAt + NW], innerNw, innerNe);
    put(keys, first + 1, nw[nwAt + SW], innerNw, sw[swAt + NW], innerSw);
    put(keys, first + 2, innerNw, innerNe, innerSw, innerSe);
    put(keys, first + 3, innerNe, ne[neAt + SE], innerSe, se[seAt + NE]);
    put(keys, first + 4, innerSw, innerSe, sw[swAt + SE], se[seAt + SW]);
  }

  /** Returns the keys of the four squares that the nine results of each node make up. */
  int[] quarters(int[] nine, int count) {
    int[] keys = room(CORNERS * count);
    for (int i = 0; i < count; i++) {
      int corner = CORNERS * i;
      int straddler = CORNERS * count + STRADDLERS * i;
      int north = nine[straddler];
      int west = nine[straddler + 1];
      int center = nine[straddler + 2];
      int east = nine[straddler + 3];
      int south = nine[straddler + 4];
      put(keys, corner + NW, nine[corner + NW], north, west, center);
      put(keys, corner + NE, north, nine[corner + NE], center, east);
      put(keys, corner + SW, west, center, nine[corner + SW], south);
      put(keys, corner + SE, center, east, south, nine[corner + SE]);
    }
    return keys;
  }

  /** Returns the key of the middle of each square, which must be two levels above the leaves. */
  int[] middles(int[] squares, int count) {
    int[] keys = room(count);
    for (int i = 0; i < KEY_INTS * count; i++) {
      int quadrant = i & 3;
      keys[i] = nodes.child(nodes.child(squares[i >> 2], quadrant), SE - quadrant);
    }
    return keys;
  }

  /** Returns the key of a request for each square. An empty square stands for its own requests. */
  int[] requests(int[] squares, int count, long span) {
    int[] keys = room(count);
    for (int i = 0; i < count; i++) {
      if (squares[i] == Ref.EMPTY) {
        put(keys, i, Ref.EMPTY, Ref.EMPTY, Ref.EMPTY, Ref.EMPTY);
      } else {
        put(keys, i, squares[i], Ref.REQUEST, (int) span, (int) (span >>> 32));
      }
    }
    return keys;
  }

  private int[] room(int count) {
    if (keys.length < KEY_INTS * count) {
      keys = new int[KEY_INTS * (count + count / 2)];
    }
    return keys;
  }

  private static void put(int[] keys, int index, int nw, int ne, int sw, int se) {
    int at = KEY_INTS * index;
    keys[at + NW] = nw;
    keys[at + NE] = ne;
    keys[at + SW] = sw;
    keys[at + SE] = se;
  }
}
