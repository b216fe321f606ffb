package org.lifeengines.api;

import java.math.BigInteger;
import java.util.IdentityHashMap;
import org.lifeengines.api.Snapshot.Node;

/** Shrinks a snapshot, so that each occupied block of side 2^zoom becomes one cell. */
final class Zoom {
  private final int zoom;
  private final IdentityHashMap<Node, Node> shrunk = new IdentityHashMap<>();

  private Zoom(int zoom) {
    this.zoom = zoom;
  }

  static Snapshot out(Snapshot cells, int zoom) {
    Node root = cells.root();
    // Blocks wider than the root can only split it in two, which blocks of its own width also do.
    int within = Math.min(zoom, root.level());
    BigInteger x = gridCorner(cells.rootX(), zoom, within);
    BigInteger y = gridCorner(cells.rootY(), zoom, within);
    boolean aligned = x.equals(cells.rootX()) && y.equals(cells.rootY());
    Node onGrid = aligned ? root : cells.square(x, y, root.level() + 1);
    return Snapshot.of(new Zoom(within).shrink(onGrid), x.shiftRight(zoom), y.shiftRight(zoom));
  }

  /** Returns where to start blocks of 2^within, so that they split the root as the grid does. */
  private static BigInteger gridCorner(BigInteger start, int zoom, int within) {
    BigInteger side = BigInteger.ONE.shiftLeft(within);
    BigInteger lastBlock = start.add(side).subtract(BigInteger.ONE).shiftRight(zoom);
    boolean oneBlock = lastBlock.equals(start.shiftRight(zoom));
    return oneBlock ? start : lastBlock.shiftLeft(zoom).subtract(side);
  }

  private Node shrink(Node node) {
    if (node.isEmpty()) {
      return Node.empty(Math.max(Node.LEAF_LEVEL, node.level() - zoom));
    }
    Node small = shrunk.get(node);
    if (small == null) {
      small =
          node.level() - zoom <= Node.LEAF_LEVEL ? Node.leaf(blocks(node)) : shrinkQuarters(node);
      shrunk.put(node, small);
    }
    return small;
  }

  private Node shrinkQuarters(Node node) {
    Node[] quarters = new Node[4];
    for (int i = 0; i < 4; i++) {
      quarters[i] = shrink(node.quarter(i % 2, i / 2));
    }
    return Node.of(quarters[0], quarters[1], quarters[2], quarters[3]);
  }

  /** Draws a node of at most 8x8 blocks in the top-left corner of a leaf. */
  private long blocks(Node node) {
    if (node.isEmpty() || node.level() <= zoom) {
      return node.isEmpty() ? 0 : 1;
    }
    if (node.isLeaf()) {
      long blocks = 0;
      for (long rest = node.bits(); rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        blocks |= 1L << (8 * ((bit / 8) >> zoom) + ((bit % 8) >> zoom));
      }
      return blocks;
    }
    int half = 1 << (node.level() - 1 - zoom);
    long blocks = 0;
    for (int i = 0; i < 4; i++) {
      blocks |= blocks(node.quarter(i % 2, i / 2)) << (half * (i % 2 + 8 * (i / 2)));
    }
    return blocks;
  }
}
