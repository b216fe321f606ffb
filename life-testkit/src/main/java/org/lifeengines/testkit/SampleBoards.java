package org.lifeengines.testkit;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;

/** The boards that are tried unless a test class names its own. */
final class SampleBoards {
  static final List<Board> ALL = all();

  private SampleBoards() {}

  private static List<Board> all() {
    long far = 1L << 62;
    List<LifeRect> shapes =
        List.of(
            // On a torus this small, a cell is its own neighbor or meets one twice.
            centered(1, 1),
            centered(1, 7),
            centered(9, 1),
            centered(2, 2),
            centered(2, 11),
            centered(10, 2),
            centered(3, 3),
            centered(3, 4),
            centered(4, 5),
            centered(7, 3),
            // Whole tiles and words, and one cell to either side of them.
            centered(8, 8),
            centered(16, 16),
            centered(17, 15),
            centered(48, 32),
            centered(49, 33),
            centered(63, 9),
            centered(64, 64),
            centered(65, 6),
            centered(5, 63),
            centered(11, 65),
            centered(128, 4),
            centered(131, 70),
            centered(256, 256),
            // Off center.
            LifeRect.ofSize(0, 0, 33, 20),
            LifeRect.ofSize(-1003, 331, 50, 35),
            LifeRect.ofSize(Integer.MAX_VALUE - 9, Integer.MIN_VALUE - 6L, 21, 14),
            LifeRect.ofCorners(-far, far - 12, -far + 18, far));
    List<Board> boards = new ArrayList<>(List.of(Board.INFINITE));
    shapes.forEach(shape -> boards.add(Board.bounded(shape)));
    shapes.forEach(shape -> boards.add(Board.torus(shape)));
    return List.copyOf(boards);
  }

  private static LifeRect centered(int width, int height) {
    return Board.bounded(width, height).bounds().orElseThrow();
  }
}
