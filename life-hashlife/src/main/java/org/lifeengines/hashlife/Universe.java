package org.lifeengines.hashlife;

import java.math.BigInteger;
import java.util.Optional;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Snapshot;

/**
 * The cells of one generation: a root node, and the point that it is centered on. The center stays
 * put while anything lives, so the grid of squares does too, and remembered results keep fitting.
 *
 * <p>A method that changes the cells does so in its last step. If it throws, {@link OutOfRoom}
 * included, nothing has changed.
 */
final class Universe {
  /** The highest level of a snapshot. It also bounds the depth of our own recursion. */
  static final int MAX_LEVEL = 1024;

  private static final int MIN_LEVEL = LeafKernel.LEVEL;

  private final Store store;
  private final Squares squares;
  private final RefList root;
  private int level = MIN_LEVEL;
  private BigInteger centerX = BigInteger.ZERO;
  private BigInteger centerY = BigInteger.ZERO;

  Universe(Store store) {
    this.store = store;
    this.squares = new Squares(store);
    this.root = store.newRootList();
    root.resize(1)[0] = Ref.EMPTY;
  }

  boolean isEmpty() {
    return root() == Ref.EMPTY;
  }

  boolean get(long x, long y) {
    BigInteger dx = BigInteger.valueOf(x).subtract(centerX);
    BigInteger dy = BigInteger.valueOf(y).subtract(centerY);
    return levelReaching(dx, dy) <= level
        && squares.cell(root(), level, dx.add(half(level)), dy.add(half(level)));
  }

  void flip(long x, long y) {
    if (isEmpty()) {
      centerX = BigInteger.ZERO;
      centerY = BigInteger.ZERO;
    }
    BigInteger dx = BigInteger.valueOf(x).subtract(centerX);
    BigInteger dy = BigInteger.valueOf(y).subtract(centerY);
    int newLevel = checkLevel(Math.max(level, levelReaching(dx, dy)));
    BigInteger half = half(newLevel);
    setRoot(squares.flipped(rootAt(newLevel), newLevel, dx.add(half), dy.add(half)), newLevel);
  }

  void add(Snapshot cells) {
    int newLevel;
    if (isEmpty()) {
      // The snapshot's grid becomes ours, so its nodes are copied as they are.
      newLevel = Math.max(MIN_LEVEL, cells.root().level());
      centerX = cells.rootX().add(half(newLevel));
      centerY = cells.rootY().add(half(newLevel));
    } else {
      Snapshot.Box box = cells.bigBoundingBox().orElseThrow();
      int first = levelReaching(box.minX().subtract(centerX), box.minY().subtract(centerY));
      int last = levelReaching(box.maxX().subtract(centerX), box.maxY().subtract(centerY));
      newLevel = checkLevel(Math.max(level, Math.max(first, last)));
    }
    Snapshot.Node tree =
        cells.square(corner(centerX, newLevel), corner(centerY, newLevel), newLevel);
    int added = new Importer(squares).copy(tree);
    setRoot(isEmpty() ? added : squares.union(rootAt(newLevel), added), newLevel);
  }

  void advance(Leap leap, Team team) {
    // The result is the middle half, and must have room for growth at the speed of light.
    int outerLevel = Math.max(level + 2, leap.log2Ceiling() + 3);
    setRoot(team.leap(rootAt(outerLevel), outerLevel, leap), outerLevel - 1);
  }

  Snapshot snapshot() {
    if (isEmpty()) {
      return Snapshot.EMPTY;
    }
    Snapshot.Node tree = new Exporter(store.arena).copy(root(), level);
    return Snapshot.of(tree, corner(centerX, level), corner(centerY, level));
  }

  long population() {
    return new Census(store.arena).count(root());
  }

  Optional<LifeRect> boundingBox() {
    if (isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        LifeRect.ofCorners(
            outermost(Edge.WEST, centerX),
            outermost(Edge.NORTH, centerY),
            outermost(Edge.EAST, centerX),
            outermost(Edge.SOUTH, centerY)));
  }

  private long outermost(Edge edge, BigInteger center) {
    BigInteger coordinate =
        corner(center, level).add(edge.outermostCell(store.arena, root(), level));
    if (coordinate.bitLength() >= Long.SIZE) {
      throw new ArithmeticException(
          "The coordinate "
              + coordinate
              + " is too large for a long; use snapshot().bigBoundingBox()");
    }
    return coordinate.longValue();
  }

  void forEachLive(LifeRect area, CellConsumer action) {
    new AreaScan(store.arena, corner(centerX, level), corner(centerY, level), area, action)
        .visit(root(), level);
  }

  private int root() {
    return root.refs[0];
  }

  private int rootAt(int higherLevel) {
    return squares.padded(root(), higherLevel - level);
  }

  /** Takes the smallest square around the center that holds the cells of a node. */
  private void setRoot(int node, int nodeLevel) {
    int tight = node;
    int tightLevel = nodeLevel;
    while (tightLevel > MIN_LEVEL && squares.hasEmptyBorder(tight)) {
      tight = squares.middle(tight);
      tightLevel--;
    }
    level = checkLevel(tightLevel);
    root.refs[0] = tight;
  }

  /** Returns the level of the smallest square around the center that holds this offset from it. */
  private static int levelReaching(BigInteger dx, BigInteger dy) {
    return Math.max(dx.bitLength(), dy.bitLength()) + 1;
  }

  private static int checkLevel(int level) {
    if (level > MAX_LEVEL) {
      throw new LifeLimitException(
          "The cells would not fit in a square of side 2^" + MAX_LEVEL + ", the largest there is.");
    }
    return level;
  }

  private static BigInteger corner(BigInteger center, int level) {
    return center.subtract(half(level));
  }

  private static BigInteger half(int level) {
    return BigInteger.ONE.shiftLeft(level - 1);
  }
}
