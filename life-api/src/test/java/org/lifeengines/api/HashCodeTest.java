package org.lifeengines.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Values that differ a little get different hash codes, so they make good keys. */
final class HashCodeTest {
  @Test
  void rectangles() {
    assertDistinct(n -> LifeRect.ofSize(n & 3, n >> 2 & 3, 1 + (n >> 4 & 1), 1 + (n >> 5)));
  }

  @Test
  void boards() {
    assertDistinct(n -> n % 2 == 0 ? Board.bounded(1 + n / 2, 8) : Board.torus(1 + n / 2, 8));
  }

  @Test
  void rules() {
    assertDistinct(n -> Rule.of(neighborhood -> neighborhood == n + 1));
  }

  @Test
  void snapshotsAndTheirBoxes() {
    assertDistinct(HashCodeTest::oneCell);
    assertDistinct(n -> oneCell(n).bigBoundingBox().orElseThrow());
  }

  private static Snapshot oneCell(int n) {
    return Snapshot.builder().cell(n % 8, n / 8).build();
  }

  private static void assertDistinct(IntFunction<Object> values) {
    assertEquals(
        64, IntStream.range(0, 64).map(n -> values.apply(n).hashCode()).distinct().count());
  }
}
