package org.lifeengines.abrash;

import java.util.Arrays;

/** A board of {@link Cell} bytes, row by row, that keeps every neighbor count true. */
final class CountGrid {
  final byte[] cells;
  final int width;
  private final int height;
  private final boolean torus;
  private final int[] edgeNeighbors = new int[8];

  CountGrid(int width, int height, boolean torus) {
    this.cells = new byte[width * height];
    this.width = width;
    this.height = height;
    this.torus = torus;
    markEdges();
  }

  void clear() {
    Arrays.fill(cells, (byte) 0);
    markEdges();
  }

  private void markEdges() {
    Arrays.fill(cells, 0, width, (byte) Cell.EDGE);
    Arrays.fill(cells, cells.length - width, cells.length, (byte) Cell.EDGE);
    for (int row = 0; row < cells.length; row += width) {
      cells[row] = Cell.EDGE;
      cells[row + width - 1] = Cell.EDGE;
    }
  }

  /** Kills a live cell or brings a dead one to life, and adjusts the counts around it. */
  void toggle(int index) {
    byte[] cells = this.cells;
    int cell = cells[index];
    // Arithmetic, since no processor can predict a branch between births and deaths.
    int born = (~cell & Cell.ALIVE) >> 1;
    int delta = (2 * born - 1) * Cell.ONE_NEIGHBOR;
    cells[index] = (byte) (((cell ^ Cell.ALIVE) & ~Cell.NEXT) | born);
    if (Cell.isOnEdge(cell)) {
      adjustAroundEdgeCell(index, delta);
      return;
    }
    int above = index - width;
    int below = index + width;
    cells[above - 1] += (byte) delta;
    cells[above] += (byte) delta;
    cells[above + 1] += (byte) delta;
    cells[index - 1] += (byte) delta;
    cells[index + 1] += (byte) delta;
    cells[below - 1] += (byte) delta;
    cells[below] += (byte) delta;
    cells[below + 1] += (byte) delta;
  }

  private void adjustAroundEdgeCell(int index, int delta) {
    int count = listEdgeNeighbors(index, edgeNeighbors);
    for (int i = 0; i < count; i++) {
      cells[edgeNeighbors[i]] += (byte) delta;
    }
  }

  /**
   * Puts the neighbors of a border cell in an array, and returns how many there are. On a torus
   * less than three cells across, a cell is listed once for each time that it is met.
   */
  int listEdgeNeighbors(int index, int[] neighbors) {
    int count = 0;
    for (int dy = -1; dy <= 1; dy++) {
      int y = wrap(index / width + dy, height);
      for (int dx = -1; dx <= 1; dx++) {
        int x = wrap(index % width + dx, width);
        if ((dx != 0 || dy != 0) && x >= 0 && x < width && y >= 0 && y < height) {
          neighbors[count++] = y * width + x;
        }
      }
    }
    return count;
  }

  private int wrap(int coordinate, int side) {
    return torus ? Math.floorMod(coordinate, side) : coordinate;
  }
}
