package org.lifeengines.stafford;

/** Where each cell of a board lies in an array of groups. The board's top-left cell is (0, 0). */
final class GroupLayout {
  /*
   * A board 4 wide and 2 high, in triplets:
   *
   *        . . .   . . .   . . .        # a cell of the board
   *        . . g   g g g   g g .        g a ghost: dead on a plane, and on a torus a copy
   *        . . g   # # #   # g .          of the cell at the opposite edge
   *        . . g   # # #   # g .        . always dead
   *        . . g   g g g   g g .
   *        . . .   . . .   . . .
   *
   * Ghosts are counted as neighbors like any cell, so no count has a special case at an edge, even
   * where the edge cuts through a group. The outer rows, and one more group at each end of the
   * array, let every ghost's group adjust all eight groups around it. At the sides that reaches
   * into the rim of another row, and harms nothing: only # cells follow the rule.
   *
   * Within a group, cells are numbered in reading order, and cell n is bit n of a set of cells.
   */
  private static final int RIM_ROWS = 2;

  final int width;
  final int height;
  final int groupWidth;
  final int groupHeight;

  /** The distance in the array from a group to the one below it. */
  final int stride;

  GroupLayout(int width, int height, int groupWidth, int groupHeight) {
    this.width = width;
    this.height = height;
    this.groupWidth = groupWidth;
    this.groupHeight = groupHeight;
    this.stride = width / groupWidth + 2;
  }

  /** Returns the length of the array, which may be more than an array can have. */
  long length() {
    return (long) stride * (height / groupHeight + 2L * RIM_ROWS) + 2;
  }

  /** Returns the group of a cell or a ghost. */
  int indexOf(int x, int y) {
    return (Math.floorDiv(y, groupHeight) + RIM_ROWS) * stride + Math.floorDiv(x, groupWidth) + 2;
  }

  /** Returns the bit of a cell or a ghost within its group. */
  int bitOf(int x, int y) {
    return 1 << (Math.floorMod(y, groupHeight) * groupWidth + Math.floorMod(x, groupWidth));
  }

  long xOf(int index, int cell) {
    return (Math.floorMod(index - 1, stride) - 1L) * groupWidth + cell % groupWidth;
  }

  long yOf(int index, int cell) {
    return ((long) Math.floorDiv(index - 1, stride) - RIM_ROWS) * groupHeight + cell / groupWidth;
  }

  /** Returns which cells of a group are on the board. */
  int cellsOnBoard(int index) {
    int cells = 0;
    for (int cell = 0; cell < groupWidth * groupHeight; cell++) {
      long x = xOf(index, cell);
      long y = yOf(index, cell);
      if (x >= 0 && x < width && y >= 0 && y < height) {
        cells |= 1 << cell;
      }
    }
    return cells;
  }

  /** Returns whether a cell is on the board or is a ghost. */
  boolean isWithinGhosts(long x, long y) {
    return x >= -1 && x <= width && y >= -1 && y <= height;
  }
}
