package org.lifeengines.api;

import java.util.Arrays;
import java.util.Base64;
import java.util.Set;
import java.util.function.IntPredicate;

/**
 * A two-state rule: the next state of a cell for each of its 512 neighborhoods. Immutable.
 *
 * <p>A neighborhood is the sum of these weights over its living cells, as in Golly's MAP rules:
 *
 * <pre>
 *   256  128   64
 *    32   16    8
 *     4    2    1
 * </pre>
 *
 * <pre>{@code
 * Rule highLife = Rule.lifeLike(Set.of(3, 6), Set.of(2, 3));
 * Rule driftEast = Rule.of(neighborhood -> (neighborhood & 32) != 0);
 * }</pre>
 *
 * <p>No rule gives birth to a cell that has no live neighbors (B0), so empty space stays empty.
 * Rule strings are parsed by {@code life-io}.
 */
public final class Rule {
  private static final int NEIGHBORHOODS = 512;
  private static final int CENTER = 16;

  /** Conway's Life, B3/S23. */
  public static final Rule CONWAY = lifeLike(Set.of(3), Set.of(2, 3));

  private final boolean[] table;
  private final boolean outerTotalistic;

  private Rule(boolean[] table) {
    if (table[0]) {
      throw new IllegalArgumentException(
          "B0 rules are not supported: a birth with no live neighbors fills all empty space");
    }
    boolean countsSuffice = true;
    for (int n = 0; n < NEIGHBORHOODS; n++) {
      countsSuffice &= table[n] == table[example((n & CENTER) != 0, liveNeighbors(n))];
    }
    this.table = table;
    this.outerTotalistic = countsSuffice;
  }

  /**
   * Returns a rule that depends only on a cell's state and its number of live neighbors.
   *
   * @param births the counts, from 1 to 8, at which a dead cell is born; may be empty
   * @param survivals the counts, from 0 to 8, at which a live cell survives; may be empty
   * @return the rule
   * @throws IllegalArgumentException if a count is out of range, a birth on 0 (B0) included
   */
  public static Rule lifeLike(Set<Integer> births, Set<Integer> survivals) {
    int birthMask = mask(births);
    int survivalMask = mask(survivals);
    boolean[] table = new boolean[NEIGHBORHOODS];
    for (int n = 0; n < NEIGHBORHOODS; n++) {
      int counts = (n & CENTER) != 0 ? survivalMask : birthMask;
      table[n] = ((counts >> liveNeighbors(n)) & 1) != 0;
    }
    return new Rule(table);
  }

  /**
   * Returns any rule, from its truth table.
   *
   * @param next the next state for a neighborhood; asked once for each of 0 to 511, and not kept
   * @return the rule
   * @throws IllegalArgumentException if {@code next} is true for 0 (B0)
   */
  public static Rule of(IntPredicate next) {
    boolean[] table = new boolean[NEIGHBORHOODS];
    for (int n = 0; n < NEIGHBORHOODS; n++) {
      table[n] = next.test(n);
    }
    return new Rule(table);
  }

  /**
   * {@return whether the center of a neighborhood lives in the next generation}
   *
   * @param neighborhood the sum of the weights of its living cells
   * @throws IndexOutOfBoundsException if it is not from 0 to 511
   */
  public boolean next(int neighborhood) {
    return table[neighborhood];
  }

  /**
   * {@return whether a cell lives in the next generation, under a rule that depends on counts}
   *
   * @param alive whether the cell lives now
   * @param liveNeighbors how many of its eight neighbors live
   * @throws IllegalArgumentException if the count is not from 0 to 8
   * @throws IllegalStateException if {@link #isOuterTotalistic()} is false
   */
  public boolean next(boolean alive, int liveNeighbors) {
    if (!outerTotalistic) {
      throw new IllegalStateException(this + " does not depend on neighbor counts alone");
    }
    return table[example(alive, checkCount(liveNeighbors))];
  }

  /** {@return whether a cell's state and its number of live neighbors decide its next state} */
  public boolean isOuterTotalistic() {
    return outerTotalistic;
  }

  /** Rules are equal when they agree on every neighborhood, however they were made. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that && Arrays.equals(table, that.table);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(table);
  }

  /**
   * Returns a string that Golly reads: like {@code B36/S23} for a count rule, else {@code MAP...}.
   */
  @Override
  public String toString() {
    if (outerTotalistic) {
      return "B" + counts(false) + "/S" + counts(true);
    }
    byte[] packed = new byte[NEIGHBORHOODS / Byte.SIZE];
    for (int n = 0; n < NEIGHBORHOODS; n++) {
      if (table[n]) {
        packed[n / Byte.SIZE] |= (byte) (0x80 >> (n % Byte.SIZE));
      }
    }
    return "MAP" + Base64.getEncoder().withoutPadding().encodeToString(packed);
  }

  private String counts(boolean alive) {
    StringBuilder digits = new StringBuilder();
    for (int count = 0; count <= 8; count++) {
      if (next(alive, count)) {
        digits.append(count);
      }
    }
    return digits.toString();
  }

  private static int liveNeighbors(int neighborhood) {
    return Integer.bitCount(neighborhood & ~CENTER);
  }

  /** Returns one neighborhood with the given center and count. */
  private static int example(boolean alive, int liveNeighbors) {
    int ring = (1 << liveNeighbors) - 1;
    return ((ring & 0xF0) << 1) | (alive ? CENTER : 0) | (ring & 0x0F);
  }

  private static int mask(Set<Integer> counts) {
    int mask = 0;
    for (int count : counts) {
      mask |= 1 << checkCount(count);
    }
    return mask;
  }

  private static int checkCount(int count) {
    if (count < 0 || count > 8) {
      throw new IllegalArgumentException("A cell has 0 to 8 live neighbors, not " + count);
    }
    return count;
  }
}
