package org.lifeengines.io;

import static org.lifeengines.io.MacrocellReader.LEAF_LEVEL;
import static org.lifeengines.io.MacrocellReader.LEAF_SIDE;

import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.lifeengines.api.Snapshot;
import org.lifeengines.api.Snapshot.Node;

/** Writes Golly's macrocell format, each distinct square once. */
final class MacrocellWriter implements FormatWriter {
  /** Golly 3.3 loads a lone leaf as an empty pattern. */
  private static final int LOWEST_ROOT_LEVEL = LEAF_LEVEL + 1;

  @Override
  public void write(PatternFile original, Writer out, Losses losses) throws IOException {
    PatternFile file = losses.withNameableBoard(original);
    Node root = rootOf(file.cells());

    out.write(MacrocellReader.MAGIC + " (life-io)\n");
    out.write("#R " + file.ruleSpec() + "\n");
    if (file.generation().signum() != 0) {
      out.write("#G " + file.generation() + "\n");
    }
    file.credits().writeHashLines(out, "#C");
    int nodes = new Numbering(out).numberOf(root);
    losses.checkReadLimit(nodes, Limits.DEFAULT.nodes(), "nodes");
    losses.checkReadLimit(root.level(), Limits.DEFAULT.level(), "levels");
  }

  private static Node rootOf(Snapshot cells) {
    // One row up, the root's square is symmetric about the origin.
    Snapshot raised = cells.translate(BigInteger.ZERO, BigInteger.ONE.negate());
    int level =
        Math.max(
            LOWEST_ROOT_LEVEL,
            cells.isEmpty()
                ? 0
                : CellWalk.coordinateBits(raised.bigBoundingBox().orElseThrow()) + 1);
    return cells.square(MacrocellReader.rootX(level), MacrocellReader.rootY(level), level);
  }

  /** Writes a line for each node the first time that its content is seen. */
  private static final class Numbering {
    private final Writer out;
    private final IdentityHashMap<Node, Integer> byIdentity = new IdentityHashMap<>();
    private final Map<String, Integer> byLine = new HashMap<>();

    Numbering(Writer out) {
      this.out = out;
    }

    int numberOf(Node node) throws IOException {
      if (node.isEmpty()) {
        return 0;
      }
      Integer number = byIdentity.get(node);
      if (number == null) {
        number = numberOf(node.isLeaf() ? leafLine(node.bits()) : nodeLine(node));
        byIdentity.put(node, number);
      }
      return number;
    }

    private Integer numberOf(String line) throws IOException {
      Integer number = byLine.get(line);
      if (number == null) {
        number = byLine.size() + 1;
        byLine.put(line, number);
        out.append(line).append('\n');
      }
      return number;
    }

    private String nodeLine(Node node) throws IOException {
      StringBuilder line = new StringBuilder().append(node.level());
      for (Node child : new Node[] {node.nw(), node.ne(), node.sw(), node.se()}) {
        line.append(' ').append(numberOf(child));
      }
      return line.toString();
    }

    private static String leafLine(long bits) {
      StringBuilder line = new StringBuilder();
      for (long rows = bits; rows != 0; rows >>>= LEAF_SIDE) {
        for (long cells = rows & 0xFF; cells != 0; cells >>>= 1) {
          line.append((cells & 1) == 0 ? '.' : '*');
        }
        line.append('$');
      }
      return line.toString();
    }
  }
}
