package org.lifeengines.testkit;

import java.util.Random;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;

/** What one test runs on: an engine, a rule and a board. */
record Setting(LifeProvider provider, Rule rule, Board board) {
  static final long SEED = Long.getLong("life.testkit.seed", 1);

  private static final LifeRect AROUND_ORIGIN =
      LifeRect.ofCorners(-(1L << 30), -(1L << 30), 1L << 30, 1L << 30);

  boolean isSupported() {
    return provider.supports(rule, board);
  }

  ILife create() {
    return provider.create(rule, board);
  }

  ILife createWith(Cells cells) {
    ILife life = create();
    life.add(cells.toSnapshot());
    return life;
  }

  Script script() {
    return new Script(this);
  }

  /** Returns a new generator, so a test draws the same numbers whichever tests ran before it. */
  Random random() {
    return new Random(SEED * 0x9E37_79B9_7F4A_7C15L + (rule + " " + board).hashCode());
  }

  /** Returns the board's cells, or the part of the infinite board that every engine reaches. */
  LifeRect bounds() {
    return board.bounds().orElse(AROUND_ORIGIN);
  }

  long area() {
    return bounds().width() * bounds().height();
  }

  boolean hasRoom(long width, long height) {
    return bounds().width() >= width && bounds().height() >= height;
  }

  /** Returns a rectangle in the middle of the board, cut down to fit. */
  LifeRect middle(long width, long height) {
    return centeredRect(width, height).intersection(bounds()).orElseThrow();
  }

  /** Returns a pattern moved to the middle of the board, and cut down to fit. */
  Cells centered(Cells pattern) {
    LifeRect box = pattern.box().orElseThrow();
    LifeRect place = centeredRect(box.width(), box.height());
    return pattern.at(place.minX(), place.minY()).within(bounds());
  }

  /** Returns a few random cells in the middle of the board; at least one. */
  Cells smallSoup() {
    LifeRect area = middle(12, 12);
    return Cells.soup(area, 0.4, random()).plus(Cells.of(area.minX(), area.minY()));
  }

  private LifeRect centeredRect(long width, long height) {
    LifeRect all = bounds();
    return LifeRect.ofSize(
        all.minX() + all.width() / 2 - width / 2,
        all.minY() + all.height() / 2 - height / 2,
        width,
        height);
  }

  @Override
  public String toString() {
    return provider.name() + ", " + rule + ", " + board;
  }
}
