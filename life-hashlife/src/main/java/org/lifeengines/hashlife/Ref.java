package org.lifeengines.hashlife;

/**
 * The meaning of the {@code int} that stands for a square of cells. A square of level k has a side
 * of 2^k cells.
 *
 * <pre>
 *     positive   a node: four squares of the level below; its number, counted from 1
 *     0          the empty square, of any level
 *     negative   a leaf: 16x16 cells; minus its number
 * </pre>
 *
 * The three lowest values are no squares but marks.
 */
final class Ref {
  static final int EMPTY = 0;

  /** In place of a result: nobody has asked for it. */
  static final int UNKNOWN = Integer.MIN_VALUE;

  /** In place of a result: it is in the queue of some worker. */
  static final int CLAIMED = UNKNOWN + 1;

  /** In place of the second child: the record is a request, as {@link Records} explains. */
  static final int REQUEST = UNKNOWN + 2;

  private Ref() {}

  static boolean isSquare(int ref) {
    return ref > REQUEST;
  }
}
