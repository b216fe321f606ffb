package org.lifeengines.hashlife;

import java.math.BigInteger;

/** A side of a square, from which its outermost cell can be found. */
enum Edge {
  WEST(1, false),
  EAST(1, true),
  NORTH(2, false),
  SOUTH(2, true);

  /** The bit of a quadrant's number that says which half it is in, along this axis. */
  private final int axis;

  private final boolean far;

  Edge(int axis, boolean far) {
    this.axis = axis;
    this.far = far;
  }

  /** Returns the column or row, from the corner, of the outermost cell of a square that has one. */
  BigInteger outermostCell(Arena arena, int square, int level) {
    // The distinct squares of the outermost occupied strip, which is half as thick at each level.
    RefList strip = new RefList();
    strip.resize(1)[0] = square;
    BigInteger coordinate = BigInteger.ZERO;
    for (int above = level; above > LeafBits.LEVEL; above--) {
      RefList outer = occupiedHalves(arena, strip, far);
      boolean inFarHalf = outer.size > 0 ? far : !far;
      strip = outer.size > 0 ? outer : occupiedHalves(arena, strip, inFarHalf);
      coordinate = inFarHalf ? coordinate.setBit(above - 1) : coordinate;
    }
    int lines = occupiedLines(arena, strip);
    int line =
        far ? 31 - Integer.numberOfLeadingZeros(lines) : Integer.numberOfTrailingZeros(lines);
    return coordinate.add(BigInteger.valueOf(line));
  }

  private RefList occupiedHalves(Arena arena, RefList strip, boolean farHalf) {
    RefIndex seen = new RefIndex();
    RefList halves = new RefList();
    for (int i = 0; i < strip.size; i++) {
      for (int quadrant = Records.NW; quadrant <= Records.SE; quadrant++) {
        int child = arena.child(strip.refs[i], quadrant);
        boolean inHalf = ((quadrant & axis) != 0) == farHalf;
        if (inHalf && child != Ref.EMPTY && seen.numberOf(child) == RefIndex.ABSENT) {
          int number = seen.add(child);
          halves.resize(number + 1)[number] = child;
        }
      }
    }
    return halves;
  }

  /** Returns a bit for each column, or each row, in which one of the leaves has a cell. */
  private int occupiedLines(Arena arena, RefList strip) {
    int columns = 0;
    int rows = 0;
    for (int i = 0; i < strip.size; i++) {
      for (int y = 0; y < LeafBits.SIDE; y++) {
        int row = LeafBits.row(arena, strip.refs[i], y);
        columns |= row;
        rows |= row == 0 ? 0 : 1 << y;
      }
    }
    return axis == 1 ? columns : rows;
  }
}
