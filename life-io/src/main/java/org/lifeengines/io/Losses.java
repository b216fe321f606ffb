package org.lifeengines.io;

import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Rule;

/** Collects warnings about what a written file will not give back. */
final class Losses {
  private static final String WAY_OUT = "; use .rle or .mc to keep it";

  private final PatternFormat format;
  private final List<String> warnings = new ArrayList<>();

  Losses(PatternFormat format) {
    this.format = format;
  }

  void cannotHold(String what) {
    warnings.add(format + " cannot hold " + what + WAY_OUT);
  }

  void dropsRuleAndGeneration(PatternFile file) {
    if (!file.rule().equals(Rule.CONWAY)) {
      cannotHold("the rule " + file.ruleSpec().withBoard(Board.INFINITE));
    }
    if (!file.board().isInfinite()) {
      cannotHold("the board (" + file.board() + ")");
    }
    if (file.generation().signum() != 0) {
      cannotHold("the generation " + file.generation());
    }
  }

  /** Returns the same run on a board that a rule string can name, which is always centered. */
  PatternFile withNameableBoard(PatternFile file) {
    if (file.board().isInfinite()) {
      return file;
    }
    LifeRect bounds = file.board().bounds().orElseThrow();
    if (Math.max(bounds.width(), bounds.height()) > BoardNotation.MAX_SIDE) {
      warnings.add("a rule string cannot name the " + file.board() + ", so the file has no board");
      return file.withRule(file.ruleSpec().withBoard(Board.INFINITE));
    }
    Board centered =
        BoardNotation.centered(file.board().isTorus(), bounds.width(), bounds.height());
    if (centered.equals(file.board())) {
      return file;
    }
    LifeRect target = centered.bounds().orElseThrow();
    long dx = target.minX() - bounds.minX();
    long dy = target.minY() - bounds.minY();
    warnings.add(
        "a file's board is centered, so the board and its cells move by (" + dx + ", " + dy + ")");
    return file.withRule(file.ruleSpec().withBoard(Board.INFINITE))
        .withCells(file.cells().translate(dx, dy))
        .withRule(file.ruleSpec().withBoard(centered));
  }

  void checkReadLimit(long size, long defaultLimit, String unit) {
    if (size > defaultLimit) {
      warnings.add(
          "the file has "
              + (size + " " + unit)
              + ", so reading it needs a limit above the default of "
              + defaultLimit);
    }
  }

  void add(String warning) {
    warnings.add(warning);
  }

  List<String> warnings() {
    return List.copyOf(warnings);
  }
}
