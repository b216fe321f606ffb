package org.lifeengines.testkit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;

/**
 * Says what the cells should be. In each generation every live cell marks itself in the nine
 * neighborhoods that it belongs to, and the rule judges each marked neighborhood. Nothing is
 * remembered from one generation to the next.
 */
final class Oracle {
  private final Rule rule;
  private final boolean wraps;
  private final LifeRect bounds;
  private Collection<Cell> live = List.of();
  private long generation;

  Oracle(Rule rule, Board board) {
    this.rule = rule;
    this.wraps = board.isTorus();
    this.bounds = board.bounds().orElse(LifeRect.ALL);
  }

  static Oracle startingFrom(Setting setting, Cells cells) {
    Oracle oracle = new Oracle(setting.rule(), setting.board());
    oracle.set(cells, true);
    return oracle;
  }

  Cells cells() {
    return Cells.of(live);
  }

  long generation() {
    return generation;
  }

  void set(Cells changed, boolean alive) {
    live = (alive ? cells().plus(changed) : cells().minus(changed)).set();
  }

  void clear() {
    live = List.of();
    generation = 0;
  }

  void step(long generations) {
    for (long i = 0; i < generations; i++) {
      Neighborhoods neighborhoods = new Neighborhoods();
      for (Cell cell : live) {
        markAround(cell, neighborhoods);
      }
      live = neighborhoods.cellsThatLive(rule);
      generation++;
    }
  }

  // A cell is the southeast neighbor, bit 0, of the cell to its northwest, and so on in rows.
  private void markAround(Cell cell, Neighborhoods neighborhoods) {
    for (int bit = 0; bit < 9; bit++) {
      long x = cell.x() + bit % 3 - 1;
      long y = cell.y() + bit / 3 - 1;
      if (bounds.contains(x, y)) {
        neighborhoods.mark(x, y, bit);
      } else if (wraps) {
        neighborhoods.mark(
            bounds.minX() + Math.floorMod(x - bounds.minX(), bounds.width()),
            bounds.minY() + Math.floorMod(y - bounds.minY(), bounds.height()),
            bit);
      }
    }
  }

  /** A map from cell to neighborhood. Pages of 8x8 entries spare most of the hashing. */
  private static final class Neighborhoods {
    private static final class Page {
      final Cell topLeft;
      final int[] entries = new int[64];

      Page(Cell topLeft) {
        this.topLeft = topLeft;
      }
    }

    private final Map<Cell, Page> pages = new HashMap<>();

    /** Pages that are near each other never compete for a slot. */
    private final Page[] recent = new Page[64];

    void mark(long x, long y, int bit) {
      int slot = indexIn8x8(x >> 3, y >> 3);
      Page page = recent[slot];
      if (page == null || page.topLeft.x() != (x & ~7) || page.topLeft.y() != (y & ~7)) {
        page = pages.computeIfAbsent(new Cell(x & ~7, y & ~7), Page::new);
        recent[slot] = page;
      }
      page.entries[indexIn8x8(x, y)] |= 1 << bit;
    }

    private static int indexIn8x8(long x, long y) {
      return (int) (8 * (y & 7) + (x & 7));
    }

    List<Cell> cellsThatLive(Rule rule) {
      List<Cell> next = new ArrayList<>();
      for (Page page : pages.values()) {
        for (int i = 0; i < 64; i++) {
          if (page.entries[i] != 0 && rule.next(page.entries[i])) {
            next.add(page.topLeft.plus(i % 8, i / 8));
          }
        }
      }
      return next;
    }
  }
}
