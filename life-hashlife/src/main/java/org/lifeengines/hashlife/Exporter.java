package org.lifeengines.hashlife;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.Snapshot.Node;

/** Copies a square out of the store as the tree of a snapshot, each distinct node once. */
final class Exporter {
  private final Store store;
  private final RefIndex copied = new RefIndex();
  private final List<Node> copies = new ArrayList<>();

  Exporter(Store store) {
    this.store = store;
  }

  Node copy(int square, int level) {
    if (square == Ref.EMPTY) {
      return Node.empty(level);
    }
    int number = copied.numberOf(square);
    if (number != RefIndex.ABSENT) {
      return copies.get(number);
    }
    Node copy =
        Node.of(
            quarter(square, level, NodeTable.NW),
            quarter(square, level, NodeTable.NE),
            quarter(square, level, NodeTable.SW),
            quarter(square, level, NodeTable.SE));
    copied.add(square);
    copies.add(copy);
    return copy;
  }

  private Node quarter(int square, int level, int quadrant) {
    return level == LeafBits.LEVEL
        ? Node.leaf(LeafBits.block(store.leaves, square, quadrant))
        : copy(store.nodes.child(square, quadrant), level - 1);
  }
}
