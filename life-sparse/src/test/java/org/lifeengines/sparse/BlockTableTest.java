package org.lifeengines.sparse;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

final class BlockTableTest {
  @Test
  void agreesWithAMapWhileItGrowsAndShrinks() {
    Random random = new Random(3);
    BlockTable table = new BlockTable(0, bytes -> {});
    Map<Long, Long> model = new HashMap<>();
    for (int round = 0; round < 60; round++) {
      int percentAdds = round % 20 < 10 ? 80 : 5;
      for (int i = 0; i < 500; i++) {
        long key = random.nextInt(600) - 300;
        long cells = 1 + random.nextInt(3);
        if (random.nextInt(100) < percentAdds) {
          table.add(key, cells);
          model.merge(key, cells, (old, added) -> old | added);
        } else {
          table.remove(key, cells);
          model.computeIfPresent(key, (unused, old) -> old & ~cells);
          model.remove(key, 0L);
        }
      }
      table.fit(0);
      assertEquals(model.size(), table.size(), "size in round " + round);
      for (long key = -300; key < 300; key++) {
        assertEquals(model.getOrDefault(key, 0L), table.get(key), "key " + key);
      }
    }
  }
}
