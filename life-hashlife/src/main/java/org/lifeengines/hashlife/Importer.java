package org.lifeengines.hashlife;

import static org.lifeengines.hashlife.Records.NE;
import static org.lifeengines.hashlife.Records.NW;
import static org.lifeengines.hashlife.Records.SE;
import static org.lifeengines.hashlife.Records.SW;

import java.util.IdentityHashMap;
import org.lifeengines.api.Snapshot.Node;

/** Copies the tree of a snapshot into the store, each distinct node once. */
final class Importer {
  private final Squares squares;
  private final IdentityHashMap<Node, Integer> copies = new IdentityHashMap<>();

  Importer(Squares squares) {
    this.squares = squares;
  }

  /** The node must be at least as large as our leaves. */
  int copy(Node node) {
    if (node.isEmpty()) {
      return Ref.EMPTY;
    }
    if (node.level() == LeafBits.LEVEL) {
      long[] words = new long[Records.LEAF_WORDS];
      for (int quadrant = NW; quadrant <= SE; quadrant++) {
        LeafBits.addBlock(words, quadrant, quarter(node, quadrant).bits());
      }
      return squares.leaf(words);
    }
    Integer copy = copies.get(node);
    if (copy == null) {
      // Four recursive calls in place of this loop keep the JIT busy for 0.4 s, inlining them.
      int[] children = new int[4];
      for (int quadrant = NW; quadrant <= SE; quadrant++) {
        children[quadrant] = copy(quarter(node, quadrant));
      }
      copy = squares.node(children[NW], children[NE], children[SW], children[SE]);
      copies.put(node, copy);
    }
    return copy;
  }

  private static Node quarter(Node node, int quadrant) {
    return switch (quadrant) {
      case NW -> node.nw();
      case NE -> node.ne();
      case SW -> node.sw();
      default -> node.se();
    };
  }
}
