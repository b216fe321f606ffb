package org.lifeengines.auto;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import org.lifeengines.api.Board;
import org.lifeengines.api.CellConsumer;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;
import org.lifeengines.api.Snapshot;
import org.lifeengines.simd.SimdLife;

/**
 * The {@code auto} engine: it runs any rule on any board, and moves the pattern between {@code
 * simd} and {@code hashlife} when the other would do better. The cells never depend on the choice.
 *
 * <pre>{@code
 * ILife life = new AutoLife();
 * life.add(Snapshot.builder().cell(1, 0).cell(3, 1).run(0, 2, 2).run(4, 2, 3).build()); // the acorn
 * life.step(1_000_000_000_000L);
 * life.population(); // 633
 * }</pre>
 *
 * <p>On the infinite board it has HashLife's range, and {@link #limits()} is empty. A sized board
 * always runs on {@code simd}. {@link #report()} says which engine has the pattern, and why.
 */
public final class AutoLife implements ILife {
  /** HashLife's longest step is shorter than two to this power. */
  private static final int MOST_STEP_BITS = 1024;

  private Pilot pilot;
  private int visitsInProgress;

  /** Makes an engine for Conway's Life on the infinite board. */
  public AutoLife() {
    this(builder());
  }

  /**
   * Makes an engine with the default budget, which runs on the calling thread.
   *
   * @param rule any rule
   * @param board any board
   */
  public AutoLife(Rule rule, Board board) {
    this(builder().rule(rule).board(board));
  }

  private AutoLife(Builder options) {
    pilot = new Pilot(new Host(options.rule, options.board, options.memoryBudget, options.pool));
  }

  /** {@return a builder for Conway's Life on the infinite board, on the calling thread} */
  public static Builder builder() {
    return new Builder();
  }

  @Override
  public Rule rule() {
    return engine().rule();
  }

  @Override
  public Board board() {
    return engine().board();
  }

  @Override
  public Optional<LifeRect> limits() {
    return board().bounds();
  }

  @Override
  public boolean get(long x, long y) {
    return engine().get(x, y);
  }

  @Override
  public void set(long x, long y, boolean alive) {
    checkNotVisiting();
    pilot.set(x, y, alive);
  }

  @Override
  public void clear() {
    checkNotVisiting();
    pilot = new Pilot(pilot.host.emptied());
  }

  @Override
  public void add(Snapshot cells) {
    Objects.requireNonNull(cells, "cells");
    checkNotVisiting();
    pilot.add(cells);
  }

  @Override
  public Snapshot snapshot() {
    return engine().snapshot();
  }

  @Override
  public void step() {
    step(BigInteger.ONE);
  }

  @Override
  public void step(long generations) {
    step(BigInteger.valueOf(generations));
  }

  @Override
  public void step(BigInteger generations) {
    checkNotVisiting();
    if (!board().isInfinite() || generations.signum() < 0) {
      engine().step(generations); // There is nothing to choose.
    } else if (generations.bitLength() > MOST_STEP_BITS) {
      throw new LifeLimitException(
          "One step must be shorter than 2^" + MOST_STEP_BITS + " generations.");
    } else {
      pilot.step(generations);
    }
  }

  @Override
  public long generation() {
    return bigGeneration().longValueExact();
  }

  @Override
  public BigInteger bigGeneration() {
    return pilot.host.generation();
  }

  @Override
  public long population() {
    return engine().population();
  }

  @Override
  public Optional<LifeRect> boundingBox() {
    return engine().boundingBox();
  }

  @Override
  public void forEachLive(LifeRect area, CellConsumer action) {
    visitsInProgress++;
    try {
      engine().forEachLive(area, action);
    } finally {
      visitsInProgress--;
    }
  }

  @Override
  public Map<String, Long> statistics() {
    Map<String, Long> counters = new LinkedHashMap<>();
    counters.put("moves", pilot.host.moves());
    counters.putAll(engine().statistics());
    return Collections.unmodifiableMap(counters);
  }

  @Override
  public String report() {
    return pilot.host.report();
  }

  private ILife engine() {
    return pilot.host.engine();
  }

  private void checkNotVisiting() {
    if (visitsInProgress > 0) {
      throw new IllegalStateException(
          "An engine cannot change during its own forEachLive. Visit a snapshot() instead.");
    }
  }

  /**
   * Collects the options of an {@link AutoLife}.
   *
   * <pre>{@code
   * ILife life = AutoLife.builder().memoryBudget(512 << 20).pool(ForkJoinPool.commonPool()).build();
   * }</pre>
   */
  public static final class Builder {
    private Rule rule = Rule.CONWAY;
    private Board board = Board.INFINITE;
    private long memoryBudget = Runtime.getRuntime().maxMemory() / 3;
    private @Nullable ForkJoinPool pool;

    private Builder() {}

    /**
     * Sets the rule.
     *
     * @param rule any rule; the default is {@link Rule#CONWAY}
     * @return this builder
     */
    public Builder rule(Rule rule) {
      this.rule = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /**
     * Sets the board.
     *
     * @param board any board; the default is {@link Board#INFINITE}
     * @return this builder
     */
    public Builder board(Board board) {
      this.board = Objects.requireNonNull(board, "board");
      return this;
    }

    /**
     * Sets how much memory the engine that has the pattern may hold. For the moment of a move, both
     * engines and a snapshot exist. A pattern that fits neither throws {@link LifeLimitException}.
     *
     * @param bytes the budget; the default is a third of the maximum heap
     * @return this builder
     * @throws IllegalArgumentException if {@code bytes} is not positive
     */
    public Builder memoryBudget(long bytes) {
      if (bytes <= 0) {
        throw new IllegalArgumentException("A memory budget must be positive, not " + bytes);
      }
      this.memoryBudget = bytes;
      return this;
    }

    /**
     * Lends a pool to both engines. The cells are the same, no task outlives a step, and the pool
     * is never shut down.
     *
     * @param pool where to borrow threads; by default only the calling thread works
     * @return this builder
     */
    public Builder pool(ForkJoinPool pool) {
      this.pool = Objects.requireNonNull(pool, "pool");
      return this;
    }

    /** {@return a new engine with no cells} */
    public AutoLife build() {
      return new AutoLife(this);
    }
  }

  /** Offers this engine as {@code auto}. */
  public static final class Provider implements LifeProvider {
    /** Makes the provider. */
    public Provider() {}

    @Override
    public String name() {
      return "auto";
    }

    @Override
    public String description() {
      return "Moves the run between simd and hashlife, to whichever is doing better";
    }

    @Override
    public boolean supports(Rule rule, Board board) {
      return new SimdLife.Provider().supports(rule, board);
    }

    @Override
    public ILife create(Rule rule, Board board) {
      return new AutoLife(rule, board);
    }
  }
}
