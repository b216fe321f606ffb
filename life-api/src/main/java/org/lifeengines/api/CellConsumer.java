package org.lifeengines.api;

/**
 * Receives cells one at a time.
 *
 * <pre>{@code
 * life.forEachLive(LifeRect.ALL, (x, y) -> System.out.println(x + " " + y));
 * }</pre>
 */
@FunctionalInterface
public interface CellConsumer {
  /**
   * Receives one cell. An exception thrown here ends the visit and reaches its caller.
   *
   * @param x the column; it grows to the right
   * @param y the row; it grows downward
   */
  void accept(long x, long y);
}
