package org.lifeengines.api;

import java.util.Objects;
import java.util.Optional;

/**
 * The surface that cells live on: the infinite plane, a bounded plane or a torus. Immutable.
 *
 * <p>Every cell of a sized board can live. A later release may add surfaces, so an engine should
 * ask for those that it knows and decline the rest:
 *
 * <pre>{@code
 * boolean supported = board.isBoundedPlane() || board.isTorus();
 * }</pre>
 */
public final class Board {
  private enum Surface {
    INFINITE,
    BOUNDED_PLANE,
    TORUS
  }

  /** The plane with no edges. */
  public static final Board INFINITE = new Board(Surface.INFINITE, null);

  // Leaves engines room to add a rim or a tile's width to any coordinate without overflow.
  private static final LifeRect FARTHEST =
      LifeRect.ofCorners(-(1L << 62), -(1L << 62), 1L << 62, 1L << 62);

  private final Surface surface;
  private final @Nullable LifeRect bounds;

  private Board(Surface surface, @Nullable LifeRect bounds) {
    this.surface = surface;
    this.bounds = bounds;
  }

  /**
   * Returns a plane outside which every cell is dead. Its top-left cell is {@code (-(width / 2),
   * -(height / 2))}, as in Golly.
   *
   * @param width the number of columns
   * @param height the number of rows
   * @return the board
   * @throws IllegalArgumentException if a side is less than 1 or more than {@link
   *     Integer#MAX_VALUE}
   */
  public static Board bounded(long width, long height) {
    return bounded(centered(width, height));
  }

  /**
   * Returns a plane outside which every cell is dead.
   *
   * @param bounds the cells of the board
   * @return the board
   * @throws IllegalArgumentException if a side is more than {@link Integer#MAX_VALUE}, or a
   *     coordinate is beyond &plusmn;2<sup>62</sup>
   */
  public static Board bounded(LifeRect bounds) {
    return sized(Surface.BOUNDED_PLANE, bounds);
  }

  /**
   * Returns a board whose opposite edges are joined, placed as {@link #bounded(long, long)} is. On
   * a side of 1 or 2 a cell meets the same neighbor more than once, and each meeting counts.
   *
   * @param width the number of columns
   * @param height the number of rows
   * @return the board
   * @throws IllegalArgumentException if a side is less than 1 or more than {@link
   *     Integer#MAX_VALUE}
   */
  public static Board torus(long width, long height) {
    return torus(centered(width, height));
  }

  /**
   * Returns a board whose opposite edges are joined.
   *
   * @param bounds the cells of the board
   * @return the board
   * @throws IllegalArgumentException if a side is more than {@link Integer#MAX_VALUE}, or a
   *     coordinate is beyond &plusmn;2<sup>62</sup>
   */
  public static Board torus(LifeRect bounds) {
    return sized(Surface.TORUS, bounds);
  }

  private static LifeRect centered(long width, long height) {
    return LifeRect.ofSize(-(width / 2), -(height / 2), width, height);
  }

  private static Board sized(Surface surface, LifeRect bounds) {
    if (!FARTHEST.contains(bounds)
        || bounds.maxX() >= bounds.minX() + Integer.MAX_VALUE
        || bounds.maxY() >= bounds.minY() + Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "A board cannot be "
              + bounds
              + ": a side has at most 2^31 - 1 cells, within 2^62 of the origin."
              + " Use the infinite board.");
    }
    return new Board(surface, bounds);
  }

  /** {@return whether this is {@link #INFINITE}} */
  public boolean isInfinite() {
    return surface == Surface.INFINITE;
  }

  /** {@return whether this is a sized board with dead cells all around it} */
  public boolean isBoundedPlane() {
    return surface == Surface.BOUNDED_PLANE;
  }

  /** {@return whether this is a sized board whose opposite edges are joined} */
  public boolean isTorus() {
    return surface == Surface.TORUS;
  }

  /** {@return the cells of a sized board; empty for the infinite one} */
  public Optional<LifeRect> bounds() {
    return Optional.ofNullable(bounds);
  }

  /** Boards are equal when they have the same surface and the same bounds. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Board that
        && surface == that.surface
        && Objects.equals(bounds, that.bounds);
  }

  @Override
  public int hashCode() {
    return 31 * surface.name().hashCode() + Objects.hashCode(bounds);
  }

  /** Returns text for people, such as {@code torus 8x8 at (-4, -4)}. */
  @Override
  public String toString() {
    return isInfinite() ? "infinite board" : (isTorus() ? "torus " : "bounded plane ") + bounds;
  }
}
