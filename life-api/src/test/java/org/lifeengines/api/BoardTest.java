package org.lifeengines.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.testing.EqualsTester;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class BoardTest {
  @Test
  void sizedBoardsAreCenteredAsInGolly() {
    assertEquals(Optional.of(LifeRect.ofCorners(-5, -4, 4, 3)), Board.torus(10, 8).bounds());
    assertEquals(Optional.of(LifeRect.ofCorners(-1, 0, 1, 0)), Board.bounded(3, 1).bounds());
    assertEquals(Optional.empty(), Board.INFINITE.bounds());
  }

  @Test
  void eachBoardIsOneSurface() {
    assertEquals(List.of(true, false, false, "infinite board"), answers(Board.INFINITE));
    assertEquals(
        List.of(false, true, false, "bounded plane 1x1 at (0, 0)"), answers(Board.bounded(1, 1)));
    assertEquals(List.of(false, false, true, "torus 2x1 at (-1, 0)"), answers(Board.torus(2, 1)));
  }

  @Test
  void sidesFitInAnInt() {
    long most = Integer.MAX_VALUE;

    assertEquals(most, Board.torus(most, most).bounds().orElseThrow().width());
    assertThrows(IllegalArgumentException.class, () -> Board.torus(most + 1, 1));
    assertThrows(IllegalArgumentException.class, () -> Board.bounded(1, most + 1));
    assertThrows(IllegalArgumentException.class, () -> Board.bounded(0, 1));
    assertThrows(IllegalArgumentException.class, () -> Board.bounded(LifeRect.ALL));
    assertThrows(
        IllegalArgumentException.class, () -> Board.torus(LifeRect.ofSize(1L << 62, 0, 2, 2)));
  }

  @Test
  void equalsBySurfaceAndBounds() {
    new EqualsTester()
        .addEqualityGroup(Board.INFINITE)
        .addEqualityGroup(Board.torus(4, 4), Board.torus(LifeRect.ofSize(-2, -2, 4, 4)))
        .addEqualityGroup(Board.torus(LifeRect.ofSize(0, 0, 4, 4)))
        .addEqualityGroup(Board.bounded(4, 4))
        .testEquals();
  }

  private static List<Object> answers(Board board) {
    return List.of(board.isInfinite(), board.isBoundedPlane(), board.isTorus(), board.toString());
  }
}
