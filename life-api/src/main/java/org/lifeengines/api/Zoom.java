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
    Snapshot.Box box = cells.bigBoundingBox().orElseThrow();
    BigInteger x = box.minX().shiftRight(zoom);
    BigInteger y = box.minY().shiftRight(zoom);
    BigInteger lastColumn = box.maxX().shiftRight(zoom).subtract(x);
    BigInteger lastRow = box.maxY().shiftRight(zoom).subtract(y);
    if (lastColumn.signum() == 0 && lastRow.signum() == 0) {
      return Snapshot.of(Node.leaf(1), x, y);
    }
    Node root = cells.root();
    boolean aligned = isMultiple(cells.rootX(), zoom) && isMultiple(cells.rootY(), zoom);
    if (aligned) {
      x = cells.rootX().shiftRight(zoom);
      y = cells.rootY().shiftRight(zoom);
    } else {
      int level = Math.max(Node.LEAF_LEVEL, zoom + lastColumn.or(lastRow).bitLength());
      root = cells.square(x.shiftLeft(zoom), y.shiftLeft(zoom), level);
    }
    return Snapshot.of(new Zoom(zoom).shrink(root), x, y);
  }

  private static boolean isMultiple(BigInteger value, int powerOfTwo) {
    return value.signum() == 0 || value.getLowestSetBit() >= powerOfTwo;
  }

  private Node shrink(Node node) {
    if (node.isEmpty()) {
      return Node.empty(Math.max(Node.LEAF_LEVEL, node.level() - zoom));
    }
    Node small = shrunk.get(node);
    if (small == null) {
      small =
          node.level() - zoom <= Node.LEAF_LEVEL
              ? Node.leaf(blocks(node))
              : Node.of(shrink(node.nw()), shrink(node.ne()), shrink(node.sw()), shrink(node.se()));
      shrunk.put(node, small);
    }
    return small;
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
    return blocks(node.nw())
        | (blocks(node.ne()) << half)
        | (blocks(node.sw()) << (8 * half))
        | (blocks(node.se()) << (9 * half));
  }
}
