package org.lifeengines.hashlife;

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
      long[] words = new long[LeafTable.WORDS];
      LeafBits.addBlock(words, NodeTable.NW, node.nw().bits());
      LeafBits.addBlock(words, NodeTable.NE, node.ne().bits());
      LeafBits.addBlock(words, NodeTable.SW, node.sw().bits());
      LeafBits.addBlock(words, NodeTable.SE, node.se().bits());
      return squares.leaf(words);
    }
    Integer copy = copies.get(node);
    if (copy == null) {
      copy = squares.node(copy(node.nw()), copy(node.ne()), copy(node.sw()), copy(node.se()));
      copies.put(node, copy);
    }
    return copy;
  }
}
