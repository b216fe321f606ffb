package org.lifeengines.cli;

import java.math.BigInteger;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes counts, sizes and times. Bad text throws IllegalArgumentException. */
final class Quantities {
  private static final int MAX_GENERATION_BITS = 10_000;
  private static final int MAX_THREADS = 1024;
  private static final long MAX_BYTES = 1L << 40;

  private static final Pattern COUNT =
      Pattern.compile(
          "(?<digits>\\d++(?:_\\d++)*+)"
              + "(?:\\^(?<power>\\d+)|(?:\\.(?<fraction>\\d+))?[eE]\\+?(?<ten>\\d+))?");

  private Quantities() {}

  /** Parses {@code 5000}, {@code 5_000}, {@code 1e6}, {@code 2.5e6} or {@code 2^40}, exactly. */
  static BigInteger generations(String text) {
    Matcher match = COUNT.matcher(text);
    if (!match.matches()) {
      throw expected("a number of generations such as 5000, 5_000, 1e6 or 2^40", text);
    }
    String digits = match.group("digits").replace("_", "");
    BigInteger count = new BigInteger(digits);
    if (match.group("power") != null) {
      count = power(count, match.group("power"), text);
    } else if (match.group("ten") != null) {
      String fraction = Objects.requireNonNullElse(match.group("fraction"), "");
      BigInteger[] wholeAndRest =
          new BigInteger(digits + fraction)
              .multiply(power(BigInteger.TEN, match.group("ten"), text))
              .divideAndRemainder(BigInteger.TEN.pow(fraction.length()));
      if (wholeAndRest[1].signum() != 0) {
        throw expected("a whole number of generations", text);
      }
      count = wholeAndRest[0];
    }
    if (count.bitLength() > MAX_GENERATION_BITS) {
      throw tooManyGenerations(text);
    }
    return count;
  }

  static BigInteger positiveGenerations(String text) {
    BigInteger count = generations(text);
    if (count.signum() == 0) {
      throw expected("at least 1 generation", text);
    }
    return count;
  }

  /** Refuses a huge power before computing it. */
  private static BigInteger power(BigInteger base, String exponent, String text) {
    if (Math.max(1, base.bitLength() - 1) * Double.parseDouble(exponent) > MAX_GENERATION_BITS) {
      throw tooManyGenerations(text);
    }
    return base.pow(Integer.parseInt(exponent));
  }

  private static IllegalArgumentException tooManyGenerations(String text) {
    return expected("fewer than 2^" + MAX_GENERATION_BITS + " generations", text);
  }

  /** Parses {@code 128m} or {@code 2g}. The launcher reads the same forms, to size the heap. */
  static long bytes(String text) {
    Matcher match =
        Pattern.compile("(\\d{1,9})([kmg])(i?b)?").matcher(text.toLowerCase(Locale.ROOT));
    if (!match.matches()) {
      throw expected("a size such as 128m or 2g", text);
    }
    long bytes = Long.parseLong(match.group(1)) << (10 * (1 + "kmg".indexOf(match.group(2))));
    if (bytes == 0 || bytes > MAX_BYTES) {
      throw expected("a size from 1k to " + (MAX_BYTES >> 30) + "g", text);
    }
    return bytes;
  }

  static int threads(String text) {
    int threads = text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0;
    if (threads < 1 || threads > MAX_THREADS) {
      throw expected("a number from 1 to " + MAX_THREADS, text);
    }
    return threads;
  }

  /** Avoids String.format and BigDecimal, each of which takes many milliseconds to start. */
  static String seconds(long nanoseconds, int decimals) {
    long unit = (long) Math.pow(10, 9 - decimals);
    String digits = Long.toString((nanoseconds + unit / 2) / unit);
    String padded = "0".repeat(Math.max(0, decimals + 1 - digits.length())) + digits;
    return new StringBuilder(padded).insert(padded.length() - decimals, '.').toString();
  }

  /** Writes a count in at most ten characters or so, as {@code 1.27e30} when it is long. */
  static String brief(BigInteger count) {
    String digits = count.toString();
    return digits.length() <= 10
        ? digits
        : digits.charAt(0) + "." + digits.substring(1, 3) + "e" + (digits.length() - 1);
  }

  static String cells(BigInteger population) {
    return population + (population.equals(BigInteger.ONE) ? " cell" : " cells");
  }

  private static IllegalArgumentException expected(String what, String text) {
    return new IllegalArgumentException("expected " + what + ", but found '" + text + "'");
  }
}
