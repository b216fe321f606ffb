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
  static final int CAPACITY = 768;

  /** A kernel may read and write this many rows past the last, to fill its widest vector. */
  static final int SLACK = 48;

  private static final int MOST_RUNS = CAPACITY / 3;

  /** A tile has few runs, since wide gaps part them, so this many rows always hold it. */
  private static final int ROOM_FOR_A_TILE = 2 * Tile.HEIGHT;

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
        hasWalls = false;
      }
    }
  }

  private void addRuns(Tile tile) {
    long due = tile.due;
    tile.due = tile.edited;
    tile.edited = 0;
    hasWalls |= tile.walled;
    // A bit stays set while a due row lies less than 16 rows ahead: a short gap is cheaper to
    // compute than to skip.
    long bridged = due | (due >>> 1);
    bridged |= bridged >>> 2;
    bridged |= bridged >>> 4;
    bridged |= bridged >>> 8;
    while (due != 0) {
      int first = Long.numberOfTrailingZeros(due);
      int count = Long.numberOfTrailingZeros(~(bridged >>> first));
      int end = Math.min(tile.height, first + ((count + Tile.GROUP - 1) & -Tile.GROUP));
      runTile[runs] = tile;
      runFirst[runs] = first;
      runEnd[runs] = end;
      runOffset[runs++] = length;
      length += end - first + 2 * stride;
      due &= -2L << (end - 1);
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
