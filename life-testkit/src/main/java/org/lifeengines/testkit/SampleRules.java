package org.lifeengines.testkit;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lifeengines.api.Rule;

/** The rules that are tried unless a test class names its own. */
final class SampleRules {
  /** Engines tend to have a code path for each. */
  enum Kind {
    CONWAY,
    COUNT,
    ISOTROPIC,
    ASYMMETRIC
  }

  /*
   * The bits of a neighborhood:   256 128  64
   *                                32  16   8
   *                                 4   2   1
   */
  private static final int NORTHWEST = 256;
  private static final int NORTHEAST = 64;
  private static final int CENTER = 16;
  private static final int EAST = 8;
  private static final int SOUTHWEST = 4;
  private static final int ORTHOGONAL = 128 | 32 | 8 | 2;
  private static final int HEXAGONAL = 511 & ~(CENTER | NORTHEAST | SOUTHWEST);
  private static final Set<Integer> TOUCHING_PAIRS = Set.of(384, 192, 72, 9, 3, 6, 36, 288);

  private static final Map<Rule, Kind> KINDS = new ConcurrentHashMap<>();

  static final List<Rule> ALL =
      List.of(
          Rule.CONWAY,
          counts("36", "23"),
          counts("3678", "34678"),
          counts("2", ""),
          counts("1", "1"),
          counts("3", "012345678"),
          // Between them, these two show a count that is off by one, whatever the count.
          counts("1357", "02468"),
          counts("2468", "1357"),
          counts("", "0"),
          justFriends(),
          partialCounts(ORTHOGONAL, "13", "02"),
          randomTable(1, SampleRules::leastImage),
          partialCounts(HEXAGONAL, "2", "34"),
          // Every pattern is a spaceship at the speed of light.
          Rule.of(neighborhood -> (neighborhood & NORTHWEST) != 0),
          Rule.of(neighborhood -> (neighborhood & EAST) != 0),
          randomTable(2, neighborhood -> neighborhood));

  private SampleRules() {}

  static Kind kindOf(Rule rule) {
    return KINDS.computeIfAbsent(rule, SampleRules::classify);
  }

  private static Kind classify(Rule rule) {
    if (rule.isOuterTotalistic()) {
      return rule.equals(Rule.CONWAY) ? Kind.CONWAY : Kind.COUNT;
    }
    boolean isotropic =
        IntStream.range(0, 512).allMatch(n -> rule.next(n) == rule.next(leastImage(n)));
    return isotropic ? Kind.ISOTROPIC : Kind.ASYMMETRIC;
  }

  private static Rule counts(String births, String survivals) {
    return Rule.lifeLike(digits(births), digits(survivals));
  }

  private static Set<Integer> digits(String text) {
    return text.chars().map(digit -> digit - '0').boxed().collect(Collectors.toSet());
  }

  /** Returns a rule that counts only some of the neighbors. */
  private static Rule partialCounts(int neighbors, String births, String survivals) {
    Rule counts = counts(births, survivals);
    return Rule.of(n -> counts.next((n & CENTER) != 0, Integer.bitCount(n & neighbors)));
  }

  /** Returns B2-a/S12. */
  private static Rule justFriends() {
    Rule counts = counts("2", "12");
    return Rule.of(n -> counts.next(n) && !TOUCHING_PAIRS.contains(n));
  }

  private static Rule randomTable(long seed, IntUnaryOperator entryOf) {
    double[] draws = new Random(seed).doubles(512).toArray();
    return Rule.of(n -> n != 0 && draws[entryOf.applyAsInt(n)] < 0.4);
  }

  /** Returns the least of a neighborhood's eight rotations and reflections. */
  private static int leastImage(int neighborhood) {
    int least = neighborhood;
    int image = neighborhood;
    for (int turn = 0; turn < 4; turn++) {
      // Flipping the rows and then transposing makes a quarter turn.
      int flipped = (image & 0b111) << 6 | (image & 0b111_000) | image >> 6;
      image = transpose(flipped);
      least = Math.min(least, Math.min(flipped, image));
    }
    return least;
  }

  private static int transpose(int neighborhood) {
    int transposed = 0;
    for (int bit = 0; bit < 9; bit++) {
      transposed |= (neighborhood >> bit & 1) << (3 * (bit % 3) + bit / 3);
    }
    return transposed;
  }
}
