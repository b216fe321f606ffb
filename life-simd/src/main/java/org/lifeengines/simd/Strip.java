package org.lifeengines.simd;

/*
 * The work area of one thread: the due rows of several tiles, each run with its rim, stacked into
 * one array that fits the first-level cache.
 *
 *     rim of run 0     <- runOffset[0]
 *     run 0
 *     rim
 *     rim of run 1     <- runOffset[1]
 *     run 1
 *      :
 *
 * A kernel steps the whole array as if it were one picture 64 cells wide. Each generation spoils
 * one more cell of every rim, and moves the picture up one row, so after a round each run starts
 * at its offset. The kernel thus needs to know nothing of tiles, and its loop is long.
 */
final class Strip {
  /** The most rows that a kernel is given. */
  static final int CAPACITY = 1024;

  /** A kernel may read and write this many rows past the last, to finish a vector. */
  static final int SLACK = 64;

  private static final int MOST_RUNS = CAPACITY / Tile.BAND;

  /** The rims between two runs of a tile take less room than the gap between them. */
  private static final int ROOM_FOR_A_TILE = Tile.HEIGHT + 2 * Tile.RIM;

  final long[] rows = new long[CAPACITY + SLACK];
  final Tile[] runTile = new Tile[MOST_RUNS];
  final int[] runFirst = new int[MOST_RUNS];
  final int[] runEnd = new int[MOST_RUNS];
  final int[] runOffset = new int[MOST_RUNS];
  int runs;
  int length;
  int page;
  int stride;

  /** Rows times generations, over the life of this strip. */
  long rowsStepped;

  private final TileMap tiles;
  private final Kernel kernel;
  private boolean hasWalls;
  private boolean hasShortTiles;

  Strip(TileMap tiles, Kernel kernel) {
    this.tiles = tiles;
    this.kernel = kernel;
  }

  /** Computes the due rows of a range of the active tiles. It writes to no other tile. */
  void compute(Activity activity, int from, int to) {
    page = activity.page();
    stride = activity.stride();
    for (int i = from; i < to; i++) {
      addRuns(activity.active.get(i));
      if (length > CAPACITY - ROOM_FOR_A_TILE || i == to - 1) {
        kernel.run(this);
        rowsStepped += (long) length * stride;
        runs = length = 0;
        hasWalls = hasShortTiles = false;
      }
    }
  }

  private void addRuns(Tile tile) {
    long due = tile.due;
    tile.due = tile.edited;
    tile.edited = 0;
    hasWalls |= tile.walled;
    hasShortTiles |= tile.height % Tile.BAND != 0;
    // A gap of a band or two is filled in: the two rims that it would need cost as much.
    long bridged = due | (due >>> 1) | (due >>> 2);
    while (due != 0) {
      int firstBand = Long.numberOfTrailingZeros(due);
      int bands = Long.numberOfTrailingZeros(~(bridged >>> firstBand));
      runTile[runs] = tile;
      runFirst[runs] = Tile.BAND * firstBand;
      runEnd[runs] = Math.min(tile.height, Tile.BAND * (firstBand + bands));
      runOffset[runs++] = length;
      length += Tile.BAND * bands + 2 * stride;
      due &= -2L << (firstBand + bands - 1);
    }
  }

  /** Advances the gathered rows by the stride. */
  void advance(RowStepper stepper) {
    for (int generation = 1; generation <= stride; generation++) {
      stepper.step(rows, length - 2 * generation);
      if (hasWalls && generation < stride) {
        killBeyondWalls(generation);
      }
    }
    if (hasShortTiles) {
      fillLastBands();
    }
  }

  /** Results are written back in whole bands, so the rows past a tile's end must be dead. */
  private void fillLastBands() {
    for (int run = 0; run < runs; run++) {
      for (int y = runEnd[run]; y % Tile.BAND != 0; y++) {
        rows[runOffset[run] + y - runFirst[run]] = 0;
      }
    }
  }

  private void killBeyondWalls(int generation) {
    int rim = stride - generation;
    for (int run = 0; run < runs; run++) {
      Tile tile = runTile[run];
      if (!tile.walled) {
        continue;
      }
      long inside = -1L;
      if (tiles.columns.hasWall(tile.column, -1)) {
        inside &= -1L << Tile.RIM;
      }
      if (tiles.columns.hasWall(tile.column, 1)) {
        inside &= (1L << (Tile.RIM + tile.width)) - 1;
      }
      int top = tiles.rows.hasWall(tile.row, -1) ? 0 : Integer.MIN_VALUE;
      int bottom = tiles.rows.hasWall(tile.row, 1) ? tile.height : Integer.MAX_VALUE;
      int at = runOffset[run];
      for (int y = runFirst[run] - rim; y < runEnd[run] + rim; y++) {
        rows[at++] &= top <= y && y < bottom ? inside : 0;
      }
    }
  }
}
