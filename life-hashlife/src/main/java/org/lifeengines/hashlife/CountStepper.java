package org.lifeengines.hashlife;

import java.util.Arrays;
import org.lifeengines.api.Rule;

/**
 * Any rule that depends on counts alone, with bitwise adders. The work is cut into several short
 * loops, since the JIT makes vector code only of those.
 */
final class CountStepper implements RowStepper {
  /** Bit n is set if a dead cell with n neighbors comes alive. */
  private final int births;

  private final int survivals;

  private long[] alive = new long[0];
  private long[] ones = new long[0];
  private long[] twos = new long[0];
  private long[] fours = new long[0];

  CountStepper(Rule rule) {
    int born = 0;
    int surviving = 0;
    for (int count = 0; count <= 8; count++) {
      born |= rule.next(false, count) ? 1 << count : 0;
      surviving |= rule.next(true, count) ? 1 << count : 0;
    }
    births = born;
    survivals = surviving;
  }

  @Override
  public void step(long[] pairs, long[] below, int length) {
    if (fours.length < length) {
      alive = new long[pairs.length];
      ones = new long[pairs.length];
      twos = new long[pairs.length];
      fours = new long[pairs.length];
    }
    addOnes(pairs, below, alive, ones, twos, length);
    addTwos(pairs, below, alive, twos, fours, length);
    long[] eights = below;
    Arrays.fill(pairs, 0, length, 0);
    for (int count = 1; count < 8; count++) {
      if (((births | survivals) >> count & 1) != 0) {
        addCellsWithCount(count, pairs, length);
      }
    }
    if (((births | survivals) & 0x101) != 0) {
      addCellsWithNoneOrEight(eights, pairs, length);
    }
  }

  private static void addOnes(
      long[] north, long[] south, long[] alive, long[] ones, long[] carries, int length) {
    for (int i = 0; i < length; i++) {
      long center = north[i] >>> 32 | south[i] << 32;
      long ends = north[i] ^ south[i];
      long column = ends ^ center;
      long sides = column << 1 ^ column >>> 1;
      alive[i] = center;
      ones[i] = sides ^ ends;
      carries[i] = (column << 1 & column >>> 1) | (sides & ends);
    }
  }

  /** Turns the carries into the twos of the count, and overwrites {@code south} with the eights. */
  private static void addTwos(
      long[] north, long[] south, long[] alive, long[] carries, long[] fours, int length) {
    for (int i = 0; i < length; i++) {
      long ends = north[i] & south[i];
      long column = ends | ((north[i] ^ south[i]) & alive[i]);
      long carry = carries[i];
      long oneSide = column << 1 ^ column >>> 1;
      long bothSides = column << 1 & column >>> 1;
      long oneInner = ends ^ carry;
      long bothInner = ends & carry;
      carries[i] = oneSide ^ oneInner;
      fours[i] = (bothSides ^ bothInner) | (oneSide & oneInner);
      south[i] = bothSides & bothInner;
    }
  }

  private void addCellsWithCount(int count, long[] next, int length) {
    long flipOnes = ~spread(count, 0);
    long flipTwos = ~spread(count, 1);
    long flipFours = ~spread(count, 2);
    long ifDead = spread(births, count);
    long changeIfAlive = spread(births ^ survivals, count);
    long[] alive = this.alive;
    long[] ones = this.ones;
    long[] twos = this.twos;
    long[] fours = this.fours;
    for (int i = 0; i < length; i++) {
      long hasCount = (ones[i] ^ flipOnes) & (twos[i] ^ flipTwos) & (fours[i] ^ flipFours);
      next[i] |= hasCount & (ifDead ^ (alive[i] & changeIfAlive));
    }
  }

  private void addCellsWithNoneOrEight(long[] eights, long[] next, int length) {
    long survivesAlone = spread(survivals, 0);
    long bornOfEight = spread(births, 8);
    long changeIfAlive = spread(births ^ survivals, 8);
    long[] alive = this.alive;
    long[] ones = this.ones;
    long[] twos = this.twos;
    long[] fours = this.fours;
    for (int i = 0; i < length; i++) {
      long alone = ~(ones[i] | twos[i] | fours[i] | eights[i]) & alive[i];
      next[i] |= (alone & survivesAlone) | (eights[i] & (bornOfEight ^ (alive[i] & changeIfAlive)));
    }
  }

  /** Returns one bit of a value, copied to all 64. */
  private static long spread(int value, int bit) {
    return -(value >> bit & 1);
  }
}
