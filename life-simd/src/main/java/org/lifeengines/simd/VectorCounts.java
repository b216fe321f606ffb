package org.lifeengines.simd;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.lifeengines.api.Rule;

/**
 * Any count rule. Adders give the four bits of each cell's count, and the rule is a polynomial in
 * those bits and the cell, with AND for times and XOR for plus. Term n is the product of the
 * count's bits that are set in n.
 */
final class VectorCounts implements RowStepper {
  private static final VectorSpecies<Long> ROWS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = ROWS.length();
  private static final int TERMS = 9;
  private static final int ROOM = Strip.CAPACITY + Strip.SLACK;

  /** Each term's coefficient for a dead cell, and how that differs for a live one. */
  private final long[] ifDead = new long[TERMS];

  private final long[] ifAlive = new long[TERMS];

  private final long[] ones = new long[ROOM];
  private final long[] twos = new long[ROOM];
  private final long[] fours = new long[ROOM];
  private final long[] always = new long[ROOM];
  private final long[] sum = new long[ROOM];

  VectorCounts(Rule rule) {
    Arrays.fill(always, -1L);
    for (int term = 0; term < TERMS; term++) {
      for (int count = 0; count <= term; count++) {
        if ((count & term) == count) {
          ifDead[term] ^= rule.next(false, count) ? -1L : 0;
          ifAlive[term] ^= rule.next(false, count) != rule.next(true, count) ? -1L : 0;
        }
      }
    }
  }

  @Override
  public void step(long[] rows, int count) {
    countNeighbors(rows, count);
    addTerms(rows, 4, fours, sum, count);
    addTerms(rows, 0, always, rows, count);
  }

  @Override
  public String name() {
    return "count rule";
  }

  /** Fills in three bits of the count, and starts the sum with the term for eight neighbors. */
  private void countNeighbors(long[] rows, int count) {
    LongVector dead8 = LongVector.broadcast(ROWS, ifDead[8]);
    LongVector alive8 = LongVector.broadcast(ROWS, ifAlive[8]);
    for (int i = 0; i < count; i += LANES) {
      LongVector above = LongVector.fromArray(ROWS, rows, i);
      LongVector cells = LongVector.fromArray(ROWS, rows, i + 1);
      LongVector below = LongVector.fromArray(ROWS, rows, i + 2);
      LongVector oddEnds = above.lanewise(XOR, below);
      LongVector bothEnds = above.and(below);
      LongVector one = oddEnds.lanewise(XOR, cells);
      LongVector two = bothEnds.or(oddEnds.and(cells));

      LongVector westOne = one.lanewise(LSHL, 1);
      LongVector eastOne = one.lanewise(LSHR, 1);
      LongVector oddSides = westOne.lanewise(XOR, eastOne);
      LongVector carry = westOne.and(eastOne).or(oddSides.and(oddEnds));
      oddSides.lanewise(XOR, oddEnds).intoArray(ones, i);

      LongVector westTwo = two.lanewise(LSHL, 1);
      LongVector eastTwo = two.lanewise(LSHR, 1);
      LongVector sideTwo = westTwo.lanewise(XOR, eastTwo);
      LongVector sideFour = westTwo.and(eastTwo);
      LongVector centerTwo = bothEnds.lanewise(XOR, carry);
      LongVector centerFour = bothEnds.and(carry);
      sideTwo.lanewise(XOR, centerTwo).intoArray(twos, i);
      sideFour.lanewise(XOR, centerFour).or(sideTwo.and(centerTwo)).intoArray(fours, i);
      cells.and(alive8).lanewise(XOR, dead8).and(sideFour).and(centerFour).intoArray(sum, i);
    }
  }

  /** Adds four terms to the sum. Eight coefficients are as many as the registers hold. */
  private void addTerms(long[] rows, int first, long[] factor, long[] into, int count) {
    LongVector dead0 = LongVector.broadcast(ROWS, ifDead[first]);
    LongVector dead1 = LongVector.broadcast(ROWS, ifDead[first + 1]);
    LongVector dead2 = LongVector.broadcast(ROWS, ifDead[first + 2]);
    LongVector dead3 = LongVector.broadcast(ROWS, ifDead[first + 3]);
    LongVector alive0 = LongVector.broadcast(ROWS, ifAlive[first]);
    LongVector alive1 = LongVector.broadcast(ROWS, ifAlive[first + 1]);
    LongVector alive2 = LongVector.broadcast(ROWS, ifAlive[first + 2]);
    LongVector alive3 = LongVector.broadcast(ROWS, ifAlive[first + 3]);
    for (int i = 0; i < count; i += LANES) {
      LongVector cells = LongVector.fromArray(ROWS, rows, i + 1);
      LongVector one = LongVector.fromArray(ROWS, ones, i);
      LongVector low = cells.and(alive1).lanewise(XOR, dead1).and(one);
      LongVector high = cells.and(alive3).lanewise(XOR, dead3).and(one);
      low = low.lanewise(XOR, cells.and(alive0).lanewise(XOR, dead0));
      high = high.lanewise(XOR, cells.and(alive2).lanewise(XOR, dead2));
      high.and(LongVector.fromArray(ROWS, twos, i))
          .lanewise(XOR, low)
          .and(LongVector.fromArray(ROWS, factor, i))
          .lanewise(XOR, LongVector.fromArray(ROWS, sum, i))
          .intoArray(into, i);
    }
  }
}
