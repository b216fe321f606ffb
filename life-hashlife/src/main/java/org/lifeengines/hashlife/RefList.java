package org.lifeengines.hashlife;

import java.util.Arrays;

/** A list of squares that a collection keeps alive, and rewrites when it moves them. */
final class RefList {
  int[] refs = new int[0];
  int size;

  /** Sets the size and returns the array, which the caller must fill before the next safepoint. */
  int[] resize(int newSize) {
    if (newSize > refs.length) {
      refs = Arrays.copyOf(refs, newSize + newSize / 2);
    }
    size = newSize;
    return refs;
  }

  void copy(RefList source, int from, int count) {
    System.arraycopy(source.refs, from, resize(count), 0, count);
  }

  void clear() {
    size = 0;
  }
}
