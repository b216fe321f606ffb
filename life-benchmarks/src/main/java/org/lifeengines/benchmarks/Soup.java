package org.lifeengines.benchmarks;

import java.util.Random;
import org.lifeengines.api.Snapshot;

/** Squares of random cells that are the same on every run and every JVM. */
public final class Soup {
  private static final long SEED = 1970;

  /** The density of a soup unless another is asked for. */
  public static final int USUAL_PERCENT = 37;

  private Soup() {}

  /**
   * Makes a soup that exactly covers the sized board of the same side.
   *
   * @param side the width and the height
   * @return the cells
   */
  public static Snapshot cells(int side) {
    return cells(side, USUAL_PERCENT);
  }

  /**
   * Makes a soup of a chosen density.
   *
   * @param side the width and the height
   * @param percentAlive the chance that a cell lives
   * @return the cells
   */
  public static Snapshot cells(int side, int percentAlive) {
    Random random = new Random(SEED);
    Snapshot.Builder cells = Snapshot.builder();
    for (int y = 0; y < side; y++) {
      for (int x = 0; x < side; x++) {
        if (random.nextInt(100) < percentAlive) {
          cells.cell(x, y);
        }
      }
    }
    return cells.build().translate(-(side / 2), -(side / 2));
  }
}
