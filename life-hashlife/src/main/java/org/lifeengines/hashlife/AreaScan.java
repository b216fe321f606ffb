package org.lifeengines.hashlife;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.Set;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.LifeRect;

/** Visits the cells of a square that are inside a rectangle. */
final class AreaScan {
  // The sides of the rectangle that cross a square. Where they cross it is in their low bits.
  private static final int LEFT = 1;
  private static final int RIGHT = 2;
  private static final int TOP = 4;
  private static final int BOTTOM = 8;
  private static final int OUTSIDE = -1;

  /** Below this level, to search a square again is cheaper than to remember it. */
  private static final int LOWEST_REMEMBERED_LEVEL = 9;

  private final Arena arena;
  private final CellConsumer action;
  private final BigInteger cornerX;
  private final BigInteger cornerY;
  private final BigInteger left;
  private final BigInteger right;
  private final BigInteger top;
  private final BigInteger bottom;

  /** Squares, with their crossing sides, that had no cell inside. One may recur 2^60 times. */
  private final Set<Long> barren = new HashSet<>();

  AreaScan(
      Arena arena, BigInteger cornerX, BigInteger cornerY, LifeRect area, CellConsumer action) {
    this.arena = arena;
    this.action = action;
    this.cornerX = cornerX;
    this.cornerY = cornerY;
    this.left = BigInteger.valueOf(area.minX()).subtract(cornerX);
    this.right = BigInteger.valueOf(area.maxX()).subtract(cornerX);
    this.top = BigInteger.valueOf(area.minY()).subtract(cornerY);
    this.bottom = BigInteger.valueOf(area.maxY()).subtract(cornerY);
  }

  void visit(int square, int level) {
    int across = crossings(left, right, level, LEFT, RIGHT);
    int down = crossings(top, bottom, level, TOP, BOTTOM);
    // Every cell inside fits in a long, so sums from a truncated corner come out right.
    visit(square, level, across | down, cornerX.longValue(), cornerY.longValue());
  }

  private static int crossings(
      BigInteger min, BigInteger max, int level, int minSide, int maxSide) {
    if (max.signum() < 0 || (min.signum() > 0 && min.bitLength() > level)) {
      return OUTSIDE;
    }
    return (min.signum() > 0 ? minSide : 0) | (max.bitLength() <= level ? maxSide : 0);
  }

  /** Returns whether it found a cell. */
  private boolean visit(int square, int level, int sides, long x, long y) {
    if (square == Ref.EMPTY || sides == OUTSIDE) {
      return false;
    }
    if (level == LeafBits.LEVEL) {
      return visitLeaf(square, sides, x, y);
    }
    boolean remembered = sides != 0 && level >= LOWEST_REMEMBERED_LEVEL;
    long key = (long) square << 4 | sides;
    if (remembered && barren.contains(key)) {
      return false;
    }
    long half = level > Long.SIZE ? 0 : 1L << (level - 1);
    boolean found = false;
    for (int quadrant = Records.NW; quadrant <= Records.SE; quadrant++) {
      boolean east = (quadrant & 1) != 0;
      boolean south = (quadrant & 2) != 0;
      int childSides =
          narrow(sides & LEFT, left, level, east, true)
              | narrow(sides & RIGHT, right, level, east, false)
              | narrow(sides & TOP, top, level, south, true)
              | narrow(sides & BOTTOM, bottom, level, south, false);
      int child = arena.child(square, quadrant);
      found |= visit(child, level - 1, childSides, east ? x + half : x, south ? y + half : y);
    }
    if (remembered && !found) {
      barren.add(key);
    }
    return found;
  }

  /** Returns what a side that may cross a square does to one half of it. */
  private static int narrow(int side, BigInteger at, int level, boolean farHalf, boolean isMin) {
    if (side == 0 || at.testBit(level - 1) == farHalf) {
      return side;
    }
    return farHalf == isMin ? 0 : OUTSIDE;
  }

  private boolean visitLeaf(int leaf, int sides, long x, long y) {
    int last = LeafBits.SIDE - 1;
    int firstColumn = (sides & LEFT) == 0 ? 0 : left.intValue() & last;
    int lastColumn = (sides & RIGHT) == 0 ? last : right.intValue() & last;
    int firstRow = (sides & TOP) == 0 ? 0 : top.intValue() & last;
    int lastRow = (sides & BOTTOM) == 0 ? last : bottom.intValue() & last;
    int columns = (2 << lastColumn) - (1 << firstColumn);
    boolean found = false;
    for (int row = firstRow; row <= lastRow; row++) {
      int cells = LeafBits.row(arena, leaf, row) & columns;
      found |= cells != 0;
      for (; cells != 0; cells &= cells - 1) {
        action.accept(x + Integer.numberOfTrailingZeros(cells), y + row);
      }
    }
    return found;
  }
}
