package org.lifeengines.simd;

import org.lifeengines.api.LifeLimitException;

/** Decides whether an engine may have more tiles, by its own budget and by the heap. */
final class MemoryBudget {
  /** The heap is asked for this many tiles at a time: 2 MB. */
  private static final int TILES_PER_CHECK = 500;

  private final long bytes;
  private long tilesChecked = TILES_PER_CHECK;

  MemoryBudget(long bytes) {
    this.bytes = bytes;
  }

  /** Throws unless there is room for a new tile that brings the total to {@code tiles}. */
  void allow(long tiles) {
    requireBudget((double) tiles);
    if (tiles > tilesChecked) {
      SimdLife.requireHeap(
          (double) TILES_PER_CHECK * Tile.BYTES, "A pattern of over " + tiles + " tiles");
      tilesChecked = tiles + TILES_PER_CHECK;
    } else if (tiles < tilesChecked - 2 * TILES_PER_CHECK) {
      tilesChecked = tiles + TILES_PER_CHECK;
    }
  }

  /** Throws unless there is room for a pattern that takes at least that many tiles. */
  void allowPattern(double tiles) {
    requireBudget(tiles);
    SimdLife.requireHeap(tiles * Tile.BYTES, "This pattern");
  }

  private void requireBudget(double tiles) {
    if (tiles * Tile.BYTES > bytes) {
      throw new LifeLimitException(
          "The pattern needs more than the simd engine's memory budget of "
              + bytes
              + " bytes. Raise the budget, or use hashlife and macrocell (.mc) files.");
    }
  }
}
