package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.BOTTOM;
import static org.lifeengines.hashlife.Records.KEY_WORDS;
import static org.lifeengines.hashlife.Records.NE;
import static org.lifeengines.hashlife.Records.NW;
import static org.lifeengines.hashlife.Records.RESULT;
import static org.lifeengines.hashlife.Records.SE;
import static org.lifeengines.hashlife.Records.SW;
import static org.lifeengines.hashlife.Records.TOP;
import static org.lifeengines.hashlife.Records.between;
import static org.lifeengines.hashlife.Records.east;
import static org.lifeengines.hashlife.Records.nodeAt;
import static org.lifeengines.hashlife.Records.pair;
import static org.lifeengines.hashlife.Records.west;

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

  private final Arena arena;
  private long[] keys = new long[0];

  Keys(Arena arena) {
    this.arena = arena;
  }

  /** Writes the four children of each node. */
  void corners(int[] batch, int count, int[] corners) {
    long[] words = arena.words;
    for (int i = 0; i < count; i++) {
      long top = words[nodeAt(batch[i]) + TOP];
      long bottom = words[nodeAt(batch[i]) + BOTTOM];
      corners[CORNERS * i + NW] = west(top);
      corners[CORNERS * i + NE] = east(top);
      corners[CORNERS * i + SW] = west(bottom);
      corners[CORNERS * i + SE] = east(bottom);
    }
  }

  /** Returns the keys of the squares that straddle each four corners, and notes their results. */
  long[] straddlers(int[] corners, int count, int[] cornerResults) {
    long[] words = arena.words;
    long[] keys = room(STRADDLERS * count);
    for (int i = 0; i < count; i++) {
      int nw = nodeAt(corners[CORNERS * i + NW]);
      int ne = nodeAt(corners[CORNERS * i + NE]);
      int sw = nodeAt(corners[CORNERS * i + SW]);
      int se = nodeAt(corners[CORNERS * i + SE]);
      cornerResults[CORNERS * i + NW] = (int) words[nw + RESULT];
      cornerResults[CORNERS * i + NE] = (int) words[ne + RESULT];
      cornerResults[CORNERS * i + SW] = (int) words[sw + RESULT];
      cornerResults[CORNERS * i + SE] = (int) words[se + RESULT];
      long aboveCenter = between(words[nw + BOTTOM], words[ne + BOTTOM]);
      long belowCenter = between(words[sw + TOP], words[se + TOP]);
      int first = STRADDLERS * i;
      put(keys, first, between(words[nw + TOP], words[ne + TOP]), aboveCenter);
      put(keys, first + 1, words[nw + BOTTOM], words[sw + TOP]);
      put(keys, first + 2, aboveCenter, belowCenter);
      put(keys, first + 3, words[ne + BOTTOM], words[se + TOP]);
      put(keys, first + 4, belowCenter, between(words[sw + BOTTOM], words[se + BOTTOM]));
    }
    return keys;
  }

  /** Returns the keys of the four squares that the nine results of each node make up. */
  long[] quarters(int[] nine, int count) {
    long[] keys = room(CORNERS * count);
    for (int i = 0; i < count; i++) {
      int corner = CORNERS * i;
      int straddler = CORNERS * count + STRADDLERS * i;
      int north = nine[straddler];
      int center = nine[straddler + 2];
      int south = nine[straddler + 4];
      long westAndCenter = pair(nine[straddler + 1], center);
      long centerAndEast = pair(center, nine[straddler + 3]);
      put(keys, corner + NW, pair(nine[corner + NW], north), westAndCenter);
      put(keys, corner + NE, pair(north, nine[corner + NE]), centerAndEast);
      put(keys, corner + SW, westAndCenter, pair(nine[corner + SW], south));
      put(keys, corner + SE, centerAndEast, pair(south, nine[corner + SE]));
    }
    return keys;
  }

  /** Returns the key of the node that each run of four squares makes up. */
  long[] wholes(int[] four, int count) {
    long[] keys = room(count);
    for (int i = 0; i < KEY_WORDS * count; i++) {
      keys[i] = pair(four[2 * i], four[2 * i + 1]);
    }
    return keys;
  }

  /** Returns the key of the middle of each node, whose children must be nodes too. */
  long[] middles(int[] nodes, int count) {
    long[] words = arena.words;
    long[] keys = room(count);
    for (int i = 0; i < count; i++) {
      long top = words[nodeAt(nodes[i]) + TOP];
      long bottom = words[nodeAt(nodes[i]) + BOTTOM];
      put(
          keys,
          i,
          between(words[nodeAt(west(top)) + BOTTOM], words[nodeAt(east(top)) + BOTTOM]),
          between(words[nodeAt(west(bottom)) + TOP], words[nodeAt(east(bottom)) + TOP]));
    }
    return keys;
  }

  /** Returns the key of a request for each node. The empty node stands for its own requests. */
  long[] requests(int[] nodes, int count, long span) {
    long[] keys = room(count);
    for (int i = 0; i < count; i++) {
      boolean empty = nodes[i] == Ref.EMPTY;
      put(keys, i, empty ? 0 : pair(nodes[i], Ref.REQUEST), empty ? 0 : span);
    }
    return keys;
  }

  void replaceRequestsByNodes(int[] requests, int count) {
    for (int i = 0; i < count; i++) {
      requests[i] = arena.child(requests[i], NW);
    }
  }

  private long[] room(int count) {
    if (keys.length < KEY_WORDS * count) {
      keys = new long[KEY_WORDS * (count + count / 2)];
    }
    return keys;
  }

  private static void put(long[] keys, int position, long top, long bottom) {
    keys[KEY_WORDS * position + TOP] = top;
    keys[KEY_WORDS * position + BOTTOM] = bottom;
  }
}
