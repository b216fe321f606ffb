package org.lifeengines.simd;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Predicate;

/** A list of tiles that hot loops can index with no cast and no modification count. */
final class TileList {
  private static final Comparator<Tile> READING_ORDER =
      (a, b) -> a.row != b.row ? Long.compare(a.row, b.row) : Long.compare(a.column, b.column);

  private Tile[] tiles = new Tile[16];
  private int size;

  int size() {
    return size;
  }

  Tile get(int index) {
    return tiles[index];
  }

  void set(int index, Tile tile) {
    tiles[index] = tile;
  }

  void add(Tile tile) {
    if (size == tiles.length) {
      tiles = Arrays.copyOf(tiles, 2 * size);
    }
    tiles[size++] = tile;
  }

  void truncate(int newSize) {
    Arrays.fill(tiles, newSize, size, Tile.NONE);
    size = newSize;
  }

  /** Puts neighbors from west to east together, so that each finds the other's rows cached. */
  void sortByPosition() {
    Arrays.sort(tiles, 0, size, READING_ORDER);
  }

  void retainIf(Predicate<Tile> keep) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (keep.test(tiles[i])) {
        tiles[kept++] = tiles[i];
      }
    }
    truncate(kept);
  }
}
