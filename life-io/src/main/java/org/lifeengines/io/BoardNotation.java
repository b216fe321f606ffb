package org.lifeengines.io;

import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;

/** Golly's suffix for a bounded grid, such as {@code :T256,128}. */
final class BoardNotation {
  static final long MAX_SIDE = 2_000_000_000;

  private BoardNotation() {}

  /** Parses what follows the colon. */
  static Board parse(String suffix) {
    if (suffix.isEmpty()) {
      return Board.INFINITE;
    }
    boolean torus = isTorus(suffix.charAt(0));
    if (suffix.length() == 1) {
      return Board.INFINITE;
    }
    int comma = suffix.indexOf(',');
    long width = parseSide(suffix.substring(1, comma < 0 ? suffix.length() : comma), torus);
    long height = comma < 0 ? width : parseSide(suffix.substring(comma + 1), torus);
    if (width == 0 && height == 0) {
      return Board.INFINITE;
    }
    if (width == 0 || height == 0) {
      throw unsupported(
          torus
              ? "a tube (a torus with an infinite side)"
              : "a strip (a plane with an infinite side)");
    }
    return centered(torus, width, height);
  }

  static Board centered(boolean torus, long width, long height) {
    return torus ? Board.torus(width, height) : Board.bounded(width, height);
  }

  static String print(Board board) {
    LifeRect area = board.bounds().orElseThrow();
    return (board.isTorus() ? ":T" : ":P") + area.width() + "," + area.height();
  }

  private static boolean isTorus(char kind) {
    return switch (kind) {
      case 'T', 't' -> true;
      case 'P', 'p' -> false;
      case 'K', 'k' -> throw unsupported("a Klein bottle");
      case 'C', 'c' -> throw unsupported("a cross-surface");
      case 'S', 's' -> throw unsupported("a sphere");
      default ->
          throw new IllegalArgumentException(
              "expected 'P' or 'T' after ':' but found " + Characters.describe(kind));
    };
  }

  private static long parseSide(String text, boolean torus) {
    int sign = Math.max(text.indexOf('+'), text.indexOf('-'));
    boolean hasShift = torus && sign > 0;
    long side = Characters.parseUnsigned(hasShift ? text.substring(0, sign) : text);
    long shift = hasShift ? Characters.parseUnsigned(text.substring(sign + 1)) : 0;
    if (side < 0 || side > MAX_SIDE || shift < 0) {
      throw new IllegalArgumentException(
          "expected a side from 0 to " + MAX_SIDE + " but found " + Characters.quote(text));
    }
    // A shift by whole turns is no shift.
    if (shift != 0 && (side == 0 || shift % side != 0)) {
      throw unsupported("a shifted torus");
    }
    return side;
  }

  private static IllegalArgumentException unsupported(String grid) {
    return new IllegalArgumentException(
        grid + " is not supported; the boards are the plane (:Pw,h) and the torus (:Tw,h)");
  }
}
