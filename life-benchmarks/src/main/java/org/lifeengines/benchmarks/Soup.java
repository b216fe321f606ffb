package org.lifeengines.benchmarks;

import java.util.Random;
import org.lifeengines.api.Snapshot;

/** Squares of random cells, 37% alive, that are the same on every run and every JVM. */
public final class Soup {
  private static final long SEED = 1970;
  private static final int PERCENT_ALIVE = 37;

  private Soup() {}

  /**
   * Makes a soup that exactly covers the sized board of the same side.
   *
   * @param side the width and the height
   * @return the cells
   */
  public static Snapshot cells(int side) {
    Random random = new Random(SEED);
    Snapshot.Builder cells = Snapshot.builder();
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        if (random.nextInt(100) < PERCENT_ALIVE) {
          cells.cell(x, y);
        }
      }
    }
    return cells.build().translate(-(side / 2), -(side / 2));
  }
}
