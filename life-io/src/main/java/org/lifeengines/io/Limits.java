package org.lifeengines.io;

/** How much a reader takes in; {@link PatternReader} says what each limit counts. */
record Limits(long cells, int nodes, int level, long bytes) {
  static final Limits DEFAULT = new Limits(100_000_000, 5_000_000, 512, 512L << 20);

  /** A snapshot's nodes go no higher. */
  static final int HIGHEST_LEVEL = 1024;

  /** Comments are held in memory, so they get a small share of the bytes. */
  long commentCharacters() {
    return Math.min(Math.max(bytes / 16, TextInput.LOOK_AHEAD), 1 << 29);
  }

  static String past(long limit, String unit) {
    return "the file is past the size limit of " + limit + " " + unit;
  }
}
