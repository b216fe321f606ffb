package org.lifeengines.stafford;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class QuadTest {
  @Test
  void eachOfThe472SetsOfCountsHasItsOwnConfiguration() {
    Set<List<Integer>> countSets = new HashSet<>();
    Set<Integer> configurations = new HashSet<>();
    // The twelve cells around a quad, clockwise; each of its cells touches five in a row.
    for (int ring = 0; ring < 1 << 12; ring++) {
      int twiceAround = ring | (ring << 12);
      int nw = Integer.bitCount(twiceAround & 0b11111);
      int ne = Integer.bitCount((twiceAround >> 3) & 0b11111);
      int se = Integer.bitCount((twiceAround >> 6) & 0b11111);
      int sw = Integer.bitCount((twiceAround >> 9) & 0b11111);
      countSets.add(List.of(nw, ne, sw, se));
      configurations.add(Quad.configuration(new int[] {nw, ne, sw, se}));
    }
    assertEquals(472, countSets.size());
    assertEquals(472, configurations.size());
  }
}
