package org.lifeengines.simd;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.Rule;

final class RuleCircuitTest {
  @BeforeAll
  static void letThisModuleReadTheVectorModule() {
    Kernels.vector(Rule.CONWAY);
  }

  /** Each rule is a random count rule with some entries of its table flipped. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 4, 32, 2_000})
  void aCircuitGivesEveryEntryOfItsTable(int flips) {
    Random random = new Random(flips);
    for (int trial = 0; trial < 40; trial++) {
      int counts = random.nextInt();
      boolean[] table = new boolean[512];
      for (int entry = 0; entry < 512; entry++) {
        table[entry] = ((counts >> (Integer.bitCount(entry & ~16) + (entry & 16))) & 1) != 0;
      }
      for (int i = 0; i < flips; i++) {
        table[random.nextInt(512)] ^= true;
      }
      assertRuns(Rule.of(entry -> entry != 0 && table[entry]));
    }
  }

  @Test
  void aRuleMayNeedNoChoice() {
    assertRuns(Rule.of(entry -> false));
    for (int cell = 0; cell < 9; cell++) {
      int bit = 1 << cell;
      assertRuns(Rule.of(entry -> (entry & bit) != 0));
    }
  }

  @Test
  void commonRulesGetShortPrograms() {
    assertTrue(new RuleCircuit(Rule.lifeLike(Set.of(3, 6), Set.of(2, 3))).program.length <= 3);
    assertTrue(
        new RuleCircuit(Rule.lifeLike(Set.of(3, 6, 7, 8), Set.of(3, 4, 6, 7, 8))).program.length
            <= 3);
  }

  private static void assertRuns(Rule rule) {
    RuleCircuit circuit = new RuleCircuit(rule);
    assertRuns(rule, new PlainCircuit(circuit));
    assertRuns(rule, new VectorCircuit(circuit));
  }

  /** Lays all 512 neighborhoods out as 3x3 pictures, 16 to a row, with east in the high bits. */
  private static void assertRuns(Rule rule, RowStepper stepper) {
    long[] rows = new long[Strip.CAPACITY + Strip.SLACK];
    for (int entry = 0; entry < 512; entry++) {
      for (int cell = 0; cell < 9; cell++) {
        long alive = (entry >> (8 - cell)) & 1;
        rows[entry / 16 * 3 + cell / 3] |= alive << (entry % 16 * 3 + cell % 3);
      }
    }

    stepper.step(rows, 96);

    for (int entry = 0; entry < 512; entry++) {
      boolean alive = ((rows[entry / 16 * 3] >> (entry % 16 * 3 + 1)) & 1) != 0;
      int neighborhood = entry;
      assertEquals(rule.next(entry), alive, () -> rule + ", neighborhood " + neighborhood);
    }
  }
}
