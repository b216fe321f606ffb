package org.lifeengines.simd;

import java.util.Arrays;
import java.util.function.Predicate;

/** A list of tiles that hot loops can index with no cast and no modification count. */
final class TileList {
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
