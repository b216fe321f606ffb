package org.lifeengines.api;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * The base of an engine. It checks arguments and limits, counts generations and handles
 * cancellation, so that a subclass only stores cells and advances them.
 *
 * <p>Five hooks are required. This engine is complete but for its algorithm:
 *
 * <pre>{@code
 * final class MyLife extends AbstractLife {
 *   private record Cell(long x, long y) {}
 *   private Set<Cell> live = new HashSet<>();
 *
 *   MyLife(Rule rule) { super(rule, Board.INFINITE); }
 *
 *   protected boolean read(long x, long y) { return live.contains(new Cell(x, y)); }
 *   protected void write(long x, long y, boolean alive) {
 *     if (alive) live.add(new Cell(x, y)); else live.remove(new Cell(x, y));
 *   }
 *   protected void erase() { live.clear(); }
 *   protected void scan(LifeRect area, CellConsumer action) {
 *     for (Cell c : live) if (area.contains(c.x(), c.y())) action.accept(c.x(), c.y());
 *   }
 *   protected void advance() { live = nextGeneration(live, rule()); }
 * }
 * }</pre>
 *
 * <p>A fast engine also overrides {@link #leap}, {@link #writeAll}, {@link #snapshot()}, {@link
 * #population()} and {@link #boundingBox()}, whose defaults go one generation or one cell at a
 * time. A hook that throws must leave the cells as they were.
 */
public abstract class AbstractLife implements ILife {
  private static final long NEAR = Integer.MAX_VALUE - 1;
  private static final LifeRect LEAST_REACH = square(1L << 30);
  private static final LifeRect GREATEST_REACH = square(1L << 62);

  /** About what a hash set of boxed cells takes, with room for a second one during a step. */
  private static final int BYTES_PER_LOOSE_CELL = 160;

  private final Rule rule;
  private final Board board;
  private final LifeRect limits;
  private long generation;
  private int visitsInProgress;

  /**
   * No live cell is nearer than this to the edge of the limits. Cells move at most one cell a
   * generation, so this many generations can run before the bounding box needs another look.
   */
  private long clearance = Long.MAX_VALUE;

  /**
   * Starts an engine on any board. On the infinite board its limits are &plusmn;(2<sup>31</sup> -
   * 2), so the coordinates of a cell and of its neighbors fit in an {@code int}.
   *
   * @param rule the rule to run
   * @param board the board to run it on
   */
  protected AbstractLife(Rule rule, Board board) {
    this(rule, board, square(NEAR));
  }

  /**
   * Starts an engine that has its own limits on the infinite board.
   *
   * @param rule the rule to run
   * @param board the board to run it on
   * @param reach the limits if the board is infinite; a sized board has its own
   * @throws IllegalArgumentException if {@code reach} is less than 2<sup>30</sup> or more than
   *     2<sup>62</sup> cells from the origin in some direction
   */
  protected AbstractLife(Rule rule, Board board, LifeRect reach) {
    if (!reach.contains(LEAST_REACH) || !GREATEST_REACH.contains(reach)) {
      throw new IllegalArgumentException(
          "An engine must reach from 2^30 to 2^62 cells in each direction, not " + reach);
    }
    this.rule = Objects.requireNonNull(rule, "rule");
    this.board = board;
    this.limits = board.bounds().orElse(reach);
  }

  /**
   * {@return whether a cell is alive}
   *
   * @param x a column within the limits
   * @param y a row within the limits
   */
  protected abstract boolean read(long x, long y);

  /**
   * Sets a cell, which may already have that state.
   *
   * @param x a column within the limits
   * @param y a row within the limits
   * @param alive the new state
   */
  protected abstract void write(long x, long y, boolean alive);

  /** Kills every cell. */
  protected abstract void erase();

  /**
   * Visits each living cell of an area once, in any order. The action may read this engine.
   *
   * @param area an area within the limits; it may be all of them
   * @param action receives the cells
   */
  protected abstract void scan(LifeRect area, CellConsumer action);

  /**
   * Replaces the cells with their next generation. On the infinite board, no live cell is on the
   * edge of the limits. {@link #generation()} is updated afterward.
   */
  protected abstract void advance();

  /**
   * Advances by as many generations as suits the engine. Interrupts are noticed between calls, so
   * one call should be brief. By default it calls {@link #advance()} once.
   *
   * @param most at least 1; the pattern cannot outgrow the limits in that many generations
   * @return how many generations ran, from 1 to {@code most}
   */
  protected long leap(long most) {
    advance();
    return 1;
  }

  /**
   * Makes all the given cells alive, or throws and adds none. By default it calls {@link #write}
   * for each; on the infinite board it first requires memory enough for an object a cell.
   *
   * @param cells at least one cell, all within the limits
   * @throws LifeLimitException if they would not fit in memory
   */
  protected void writeAll(Snapshot cells) {
    if (board.isInfinite()) {
      BigInteger count = cells.bigPopulation();
      Heap.require(count.doubleValue() * BYTES_PER_LOOSE_CELL, "Adding " + count + " cells");
    }
    cells.forEachLive((x, y) -> write(x, y, true));
  }

  /**
   * Checks, before a large allocation, that the heap has room for it.
   *
   * @param bytes the size of the allocation; a {@code double}, so that no estimate overflows
   * @param what opens the error message, as in {@code "A torus of 9000x9000"}
   * @throws LifeLimitException if there is no room, even after collecting garbage
   */
  protected static void requireMemory(double bytes, String what) {
    Heap.require(bytes, Objects.requireNonNull(what, "what"));
  }

  @Override
  public final Rule rule() {
    return rule;
  }

  @Override
  public final Board board() {
    return board;
  }

  @Override
  public final Optional<LifeRect> limits() {
    return Optional.of(limits);
  }

  @Override
  public final long generation() {
    return generation;
  }

  @Override
  public final boolean get(long x, long y) {
    return limits.contains(x, y) && read(x, y);
  }

  @Override
  public final void set(long x, long y, boolean alive) {
    checkNotVisiting();
    if (limits.contains(x, y)) {
      write(x, y, alive);
      if (alive) {
        clearance = Math.min(clearance, clearanceOf(x, y));
      }
    } else if (alive) {
      throw outsideLimits("The cell (" + x + ", " + y + ")");
    }
  }

  @Override
  public final void clear() {
    checkNotVisiting();
    erase();
    generation = 0;
    clearance = Long.MAX_VALUE;
  }

  @Override
  public final void add(Snapshot cells) {
    checkNotVisiting();
    if (cells.isEmpty()) {
      return;
    }
    Snapshot.Box box = cells.bigBoundingBox().orElseThrow();
    if (!box.fitsInLong() || !limits.contains(box.toRect())) {
      throw outsideLimits("Part of the pattern, which is " + box + ",");
    }
    writeAll(cells);
    clearance = Math.min(clearance, clearanceOf(box.toRect()));
  }

  @Override
  public final void step() {
    step(1);
  }

  @Override
  public final void step(long generations) {
    checkNotVisiting();
    if (generations < 0) {
      throw new IllegalArgumentException("Cannot step backward, by " + generations);
    }
    if (generations > Long.MAX_VALUE - generation) {
      throw new LifeLimitException(
          "This engine counts generations in 63 bits, so it cannot add "
              + (generations + " to " + generation + ". Use hashlife."));
    }
    long target = generation + generations;
    while (generation < target) {
      if (Thread.currentThread().isInterrupted()) {
        throw new CancellationException("Interrupted at generation " + generation);
      }
      long most = Math.min(target - generation, safeGenerations());
      long ran = leap(most);
      if (ran < 1 || ran > most) {
        throw new IllegalStateException("leap(" + most + ") returned " + ran);
      }
      generation += ran;
      clearance -= ran;
    }
  }

  @Override
  public final void forEachLive(LifeRect area, CellConsumer action) {
    Objects.requireNonNull(action, "action");
    Optional<LifeRect> visible = limits.intersection(area);
    if (visible.isPresent()) {
      visitsInProgress++;
      try {
        scan(visible.get(), action);
      } finally {
        visitsInProgress--;
      }
    }
  }

  @Override
  public Snapshot snapshot() {
    Snapshot.Builder cells = Snapshot.builder();
    scan(limits, cells::cell);
    return cells.build();
  }

  @Override
  public long population() {
    return census().population;
  }

  @Override
  public Optional<LifeRect> boundingBox() {
    return census().box();
  }

  private Census census() {
    Census census = new Census();
    scan(limits, census);
    return census;
  }

  private long safeGenerations() {
    if (!board.isInfinite()) {
      return Long.MAX_VALUE;
    }
    if (clearance == 0) {
      clearance = boundingBox().map(this::clearanceOf).orElse(Long.MAX_VALUE);
    }
    if (clearance == 0) {
      throw new LifeLimitException(
          ("At generation "
                  + generation
                  + " the pattern touches the edge of this engine's limits, ")
              + (limits + ". Use hashlife, which has none."));
    }
    return clearance;
  }

  private long clearanceOf(LifeRect box) {
    return Math.min(clearanceOf(box.minX(), box.minY()), clearanceOf(box.maxX(), box.maxY()));
  }

  private long clearanceOf(long x, long y) {
    return Math.min(
        nearerEnd(limits.minX(), x, limits.maxX()), nearerEnd(limits.minY(), y, limits.maxY()));
  }

  private static long nearerEnd(long min, long value, long max) {
    // The distance to the farther end can overflow, so it is never computed.
    return value <= (min >> 1) + (max >> 1) ? value - min : max - value;
  }

  private LifeLimitException outsideLimits(String what) {
    return new LifeLimitException(
        board.isInfinite()
            ? what
                + " is outside this engine's limits, "
                + limits
                + ". Use hashlife, which has none."
            : what + " is outside the " + board);
  }

  private void checkNotVisiting() {
    if (visitsInProgress > 0) {
      throw new IllegalStateException(
          "An engine cannot change during its own forEachLive. Visit a snapshot() instead.");
    }
  }

  private static LifeRect square(long radius) {
    return LifeRect.ofCorners(-radius, -radius, radius, radius);
  }
}
