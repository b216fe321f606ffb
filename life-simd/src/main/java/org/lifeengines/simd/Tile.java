package org.lifeengines.simd;

/*
 * A tile is up to 56x256 cells, a row in each long, with 4 spare bits on each side.
 *
 *     bit   0 .. 3 | 4 .. 59      | 60 .. 63
 *           rim    | x = 0 .. 55  | rim
 *
 * The spare bits are zero here. A Strip fills them from the tiles to the west and east, after
 * which the row can run for 4 generations before a wrong value reaches the tile's own cells.
 *
 * There are two pages of rows: the present and the round before. Changes are tracked by bands of
 * 4 rows, so a set of rows is one long, whose bit n stands for rows 4n to 4n + 3.
 *
 * Measured against this shape: 64 rows ran 16% slower, and a rim of 6 or 8 ran 10% slower.
 */
final class Tile {
  static final int RIM = 4;

  /** As tall as the rim, so in one round a change reaches no farther than the next band. */
  static final int BAND = RIM;

  static final int WIDTH = Long.SIZE - 2 * RIM;
  static final int HEIGHT = Long.SIZE * BAND;

  /** Rows are read a band at a time from any row, so a page has room to overshoot its end. */
  static final int PAGE = HEIGHT + BAND;

  /** The rows, this object, and its places in the map and the lists. */
  static final int BYTES = 2 * PAGE * Long.BYTES + 192;

  /** Stands for every tile that does not exist. It is read, and never written. */
  static final Tile NONE = new Tile();

  final long[] rows;
  final long column;
  final long row;
  final int width;
  final int height;
  final int heightAbove;
  final long allRows;

  /** The bands within a rim of the bottom: two, if the last is not whole. */
  final long bottomRows;

  /** Whether a side of this tile is an edge of a bounded plane. */
  final boolean walled;

  Tile north;
  Tile south;
  Tile west;
  Tile east;
  Tile northWest;
  Tile northEast;
  Tile southWest;
  Tile southEast;

  /** Rows that differ from two rounds ago; then those that do so near the west or east side. */
  long changed;

  long changedWest;
  long changedEast;

  /** Rows that the coming round must compute. */
  long due;

  /** Rows edited since the last round: their present does not follow from their past. */
  long edited;

  /** Rows computed or edited since they were last known to be still. */
  long stirred;

  boolean active;
  boolean usedSinceSweep;
  Tile nextInBucket;

  Tile(long[] rows, long column, long row, int width, int height, int heightAbove, boolean walled) {
    this.rows = rows;
    this.column = column;
    this.row = row;
    this.width = width;
    this.height = height;
    this.heightAbove = heightAbove;
    this.allRows = firstRows(height);
    this.bottomRows = allRows & -band(Math.max(0, height - RIM));
    this.walled = walled;
    north = south = west = east = NONE;
    northWest = northEast = southWest = southEast = nextInBucket = NONE;
  }

  private Tile() {
    rows = new long[2 * PAGE];
    column = row = Long.MIN_VALUE;
    width = WIDTH;
    height = heightAbove = HEIGHT;
    allRows = bottomRows = 0;
    walled = false;
    north = south = west = east = this;
    northWest = northEast = southWest = southEast = nextInBucket = this;
  }

  static int otherPage(int page) {
    return PAGE - page;
  }

  /** Returns the bits of a row that are this tile's own cells. */
  long ownColumns() {
    return ((1L << width) - 1) << RIM;
  }

  /** Returns the bits of a row that can reach the tile to the west in that many generations. */
  static long westColumns(int generations) {
    return ((1L << generations) - 1) << RIM;
  }

  /** Returns the bits of a row that can reach the tile to the east in that many generations. */
  long eastColumns(int generations) {
    return ((1L << generations) - 1) << (RIM + width - generations);
  }

  /** Returns the mask of the band that holds a row. */
  static long band(int y) {
    return 1L << (y / BAND);
  }

  /** Returns the mask of the bands that hold the first rows, at least one. */
  static long firstRows(int count) {
    return 2 * band(count - 1) - 1;
  }

  /** Records that some cells of a row changed, for a round of any length. */
  void noteChange(int y, long cells) {
    long rowBit = cells == 0 ? 0 : band(y);
    changed |= rowBit;
    changedWest |= (cells & westColumns(RIM)) == 0 ? 0 : rowBit;
    changedEast |= (cells & eastColumns(RIM)) == 0 ? 0 : rowBit;
  }

  /** Returns all rows of a page laid over one another. */
  long occupiedColumns(int page) {
    long columns = 0;
    for (int y = 0; y < height; y++) {
      columns |= rows[page + y];
    }
    return columns;
  }

  /** Returns a row above this tile, from -1 up, with its rim. */
  long rowAbove(int page, int y) {
    int index = page + heightAbove + y;
    return (northWest.rows[index] >>> northWest.width)
        | north.rows[index]
        | (northEast.rows[index] << width);
  }

  /** Returns a row below this tile, from 0 down, with its rim. */
  long rowBelow(int page, int y) {
    int index = page + y;
    return (southWest.rows[index] >>> southWest.width)
        | south.rows[index]
        | (southEast.rows[index] << width);
  }

  Tile neighbor(int dx, int dy) {
    return switch (3 * dy + dx) {
      case -4 -> northWest;
      case -3 -> north;
      case -2 -> northEast;
      case -1 -> west;
      case 1 -> east;
      case 2 -> southWest;
      case 3 -> south;
      case 4 -> southEast;
      default -> this;
    };
  }

  void setNeighbor(int dx, int dy, Tile tile) {
    switch (3 * dy + dx) {
      case -4 -> northWest = tile;
      case -3 -> north = tile;
      case -2 -> northEast = tile;
      case -1 -> west = tile;
      case 1 -> east = tile;
      case 2 -> southWest = tile;
      case 3 -> south = tile;
      case 4 -> southEast = tile;
      default -> {}
    }
  }
}
