package org.lifeengines.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.testing.EqualsTester;
import java.util.Optional;
import org.junit.jupiter.api.Test;

final class LifeRectTest {
  private static final LifeRect RECT = LifeRect.ofSize(-2, 3, 5, 2);

  @Test
  void bothCornersAreInside() {
    assertTrue(RECT.contains(-2, 3) && RECT.contains(2, 4));
    assertFalse(RECT.contains(-3, 3) || RECT.contains(3, 3));
    assertFalse(RECT.contains(0, 2) || RECT.contains(0, 5));
    assertTrue(RECT.contains(RECT));
    assertFalse(RECT.contains(LifeRect.ofCorners(-2, 3, 2, 5)));
    assertFalse(RECT.contains(LifeRect.ofCorners(-3, 3, 2, 4)));
    assertEquals(5, RECT.width());
    assertEquals(2, RECT.height());
    assertEquals("5x2 at (-2, 3)", RECT.toString());
  }

  @Test
  void intersectsDownToOneCell() {
    assertEquals(
        Optional.of(LifeRect.ofSize(2, 4, 1, 1)), RECT.intersection(LifeRect.ofSize(2, 4, 9, 9)));
    assertEquals(Optional.empty(), RECT.intersection(LifeRect.ofSize(3, 4, 9, 9)));
    assertEquals(Optional.empty(), RECT.intersection(LifeRect.ofSize(2, 5, 9, 9)));
    assertEquals(Optional.of(RECT), LifeRect.ALL.intersection(RECT));
  }

  @Test
  void sizesNeverWrap() {
    long max = Long.MAX_VALUE;

    assertThrows(ArithmeticException.class, LifeRect.ALL::width);
    assertThrows(ArithmeticException.class, LifeRect.ofCorners(0, 0, 0, max)::height);
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofSize(max, 0, 2, 1));
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofSize(0, max, 1, 2));
    assertEquals(max, LifeRect.ofSize(max - 1, max - 1, 2, 2).maxY());
    assertTrue(LifeRect.ALL.toString().startsWith("18446744073709551616x"));
  }

  @Test
  void isNeverEmpty() {
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofSize(0, 0, 0, 1));
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofSize(0, 0, 1, 0));
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofCorners(1, 0, 0, 0));
    assertThrows(IllegalArgumentException.class, () -> LifeRect.ofCorners(0, 1, 0, 0));
  }

  @Test
  void equalsByCorners() {
    new EqualsTester()
        .addEqualityGroup(RECT, LifeRect.ofCorners(-2, 3, 2, 4))
        .addEqualityGroup(LifeRect.ofCorners(-1, 3, 2, 4))
        .addEqualityGroup(LifeRect.ofCorners(-2, 4, 2, 4))
        .addEqualityGroup(LifeRect.ofCorners(-2, 3, 3, 4))
        .addEqualityGroup(LifeRect.ofCorners(-2, 3, 2, 5))
        .testEquals();
  }
}
