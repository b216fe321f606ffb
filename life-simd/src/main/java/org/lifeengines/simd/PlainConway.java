package org.lifeengines.simd;

/**
 * B3/S23 in loops that the JIT vectorizes by itself. It does so only when a loop is short and uses
 * one index for all its arrays, so the rows are first copied to line them up.
 */
final class PlainConway implements RowStepper {
  private final long[] middle = new long[Strip.CAPACITY];
  private final long[] below = new long[Strip.CAPACITY];

  @Override
  public void step(long[] rows, int count) {
    System.arraycopy(rows, 1, middle, 0, count);
    System.arraycopy(rows, 2, below, 0, count);
    addColumns(rows, middle, below, count);
    applyRule(rows, below, middle, count);
  }

  @Override
  public String name() {
    return "B3/S23";
  }

  /** Leaves the ones of each three-cell column in {@code above}, and the twos in {@code below}. */
  private static void addColumns(long[] above, long[] middle, long[] below, int count) {
    for (int i = 0; i < count; i++) {
      long a = above[i];
      long b = middle[i];
      long c = below[i];
      above[i] = a ^ b ^ c;
      below[i] = (a & c) | ((a ^ c) & b);
    }
  }

  private static void applyRule(long[] ones, long[] twos, long[] cells, int count) {
    for (int i = 0; i < count; i++) {
      long one = ones[i];
      long two = twos[i];
      long westOne = one << 1;
      long eastOne = one >>> 1;
      long westTwo = two << 1;
      long eastTwo = two >>> 1;
      long oddSides = westOne ^ eastOne;
      long bothOnes = westOne & eastOne;
      long heavyCenter = (oddSides | one) & two;
      long nearThree = (westTwo | eastTwo) ^ (heavyCenter | bothOnes | (westTwo & eastTwo));
      ones[i] = nearThree & (((oddSides ^ one) | cells[i]) ^ (heavyCenter & bothOnes));
    }
  }
}
