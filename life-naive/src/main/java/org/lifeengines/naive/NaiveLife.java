package org.lifeengines.naive;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.lifeengines.api.AbstractLife;
import org.lifeengines.api.Board;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;

/**
 * Recomputes every cell of a bounded plane or a torus in every generation, under any rule.
 *
 * <pre>{@code
 * ILife life = new NaiveLife(Rule.CONWAY, Board.bounded(256, 256));
 * }</pre>
 */
public final class NaiveLife extends AbstractLife {
  /*
   * A buffer holds the rows one after another, a byte a cell: 1 for alive, 0 for dead. A rim of one
   * cell surrounds the board, so that every cell has eight neighbors and a step needs no edge case.
   *
   *     r r r r r      A 3x2 board. The stride is 5, so the cell above
   *     r a b c r      index i is i - 5, and a is at index 6.
   *     r d e f r
   *     r r r r r
   *
   * On a plane the rim stays dead. On a torus each step first fills it from the opposite edges.
   */
  private static final long LONGEST_ARRAY = Integer.MAX_VALUE - 8;

  private final LifeRect bounds;
  private final int width;
  private final int height;
  private final int stride;

  /** The rule, as the next state for each of the 512 neighborhoods. */
  private final byte[] nextState = new byte[512];

  private byte[] cells;
  private byte[] nextCells;

  /**
   * Creates an engine with no cells.
   *
   * @param rule any rule
   * @param board a bounded plane or a torus
   * @throws IllegalArgumentException if the board is of another kind
   * @throws LifeLimitException if the board would not fit in memory
   */
  public NaiveLife(Rule rule, Board board) {
    super(rule, board);
    if (!isSized(board)) {
      throw new IllegalArgumentException(
          ("The naive engine cannot run on the " + board + ": it stores every cell, so it needs")
              + " a bounded plane or a torus. Use simd or hashlife.");
    }
    bounds = board.bounds().orElseThrow();
    long length = (bounds.width() + 2) * (bounds.height() + 2);
    if (length > LONGEST_ARRAY) {
      throw new LifeLimitException(
          "The " + board + " has more cells than the naive engine's array can hold. Use simd.");
    }
    requireMemory(2.0 * length, "The " + board);
    width = (int) bounds.width();
    height = (int) bounds.height();
    stride = width + 2;
    cells = new byte[(int) length];
    nextCells = new byte[(int) length];
    for (int neighborhood = 0; neighborhood < nextState.length; neighborhood++) {
      nextState[neighborhood] = (byte) (rule.next(neighborhood) ? 1 : 0);
    }
  }

  private static boolean isSized(Board board) {
    return board.isBoundedPlane() || board.isTorus();
  }

  @Override
  protected void advance() {
    if (board().isTorus()) {
      fillRim();
    }
    byte[] now = cells;
    byte[] next = nextCells;
    for (int row = 1; row <= height; row++) {
      advanceRow(now, next, row * stride + 1);
    }
    cells = next;
    nextCells = now;
  }

  private void advanceRow(byte[] now, byte[] next, int start) {
    int end = start + width;
    for (int i = start; i < end; i++) {
      int above = i - stride;
      int below = i + stride;
      int neighborhood =
          (now[above - 1] << 8 | now[above] << 7 | now[above + 1] << 6)
              | (now[i - 1] << 5 | now[i] << 4 | now[i + 1] << 3)
              | (now[below - 1] << 2 | now[below] << 1 | now[below + 1]);
      next[i] = nextState[neighborhood];
    }
  }

  private void fillRim() {
    for (int row = 1; row <= height; row++) {
      int west = row * stride;
      cells[west] = cells[west + width];
      cells[west + width + 1] = cells[west + 1];
    }
    // These rows include their own ends, which fills the corners.
    System.arraycopy(cells, height * stride, cells, 0, stride);
    System.arraycopy(cells, stride, cells, (height + 1) * stride, stride);
  }

  @Override
  protected boolean read(long x, long y) {
    return cells[indexOf(x, y)] != 0;
  }

  @Override
  protected void write(long x, long y, boolean alive) {
    cells[indexOf(x, y)] = (byte) (alive ? 1 : 0);
  }

  @Override
  protected void erase() {
    Arrays.fill(cells, (byte) 0);
  }

  @Override
  protected void scan(LifeRect area, CellConsumer action) {
    int length = (int) area.width();
    for (long y = area.minY(); y <= area.maxY(); y++) {
      int start = indexOf(area.minX(), y);
      for (int i = 0; i < length; i++) {
        if (cells[start + i] != 0) {
          action.accept(area.minX() + i, y);
        }
      }
    }
  }

  private int indexOf(long x, long y) {
    return (int) (y - bounds.minY() + 1) * stride + (int) (x - bounds.minX() + 1);
  }

  @Override
  public Map<String, Long> statistics() {
    Map<String, Long> counters = new LinkedHashMap<>();
    counters.put("cellsExamined", generation() * width * height);
    counters.put("bytes", 2L * cells.length + nextState.length);
    return counters;
  }

  /** Offers this engine under the name {@code naive}. */
  public static final class Provider implements LifeProvider {
    /** Creates the provider; {@link java.util.ServiceLoader} does so for you. */
    public Provider() {}

    @Override
    public String name() {
      return "naive";
    }

    @Override
    public String description() {
      return "A byte a cell, all recomputed in every generation; the baseline";
    }

    @Override
    public boolean supports(Rule rule, Board board) {
      return isSized(board);
    }

    @Override
    public ILife create(Rule rule, Board board) {
      return new NaiveLife(rule, board);
    }
  }
}
