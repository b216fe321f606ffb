package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.NE;
import static org.lifeengines.hashlife.Records.NW;
import static org.lifeengines.hashlife.Records.SE;
import static org.lifeengines.hashlife.Records.SW;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.Snapshot.Node;

/** Copies a square out of the store as the tree of a snapshot, each distinct node once. */
final class Exporter {
  private final Arena arena;
  private final RefIndex copied = new RefIndex();
  private final List<Node> copies = new ArrayList<>();

  Exporter(Arena arena) {
    this.arena = arena;
  }

  Node copy(int square, int level) {
    if (square == Ref.EMPTY) {
      return Node.empty(level);
    }
    int number = copied.numberOf(square);
    if (number != RefIndex.ABSENT) {
      return copies.get(number);
    }
    Node[] quarters = new Node[4];
    for (int quadrant = NW; quadrant <= SE; quadrant++) {
      quarters[quadrant] = quarter(square, level, quadrant);
    }
    Node copy = Node.of(quarters[NW], quarters[NE], quarters[SW], quarters[SE]);
    copied.add(square);
    copies.add(copy);
    return copy;
  }

  private Node quarter(int square, int level, int quadrant) {
    return level == LeafBits.LEVEL
        ? Node.leaf(LeafBits.block(arena, square, quadrant))
        : copy(arena.child(square, quadrant), level - 1);
  }
}
