package org.lifeengines.io;

import java.util.function.IntPredicate;
import org.lifeengines.api.Board;
import org.lifeengines.api.Rule;

/** The 512 entries of a rule that a notation is filling in. */
final class RuleTable implements IntPredicate {
  private final boolean[] next = new boolean[Neighborhood.INDEXES];

  void set(int index, boolean alive) {
    next[index] = alive;
  }

  @Override
  public boolean test(int index) {
    return next[index];
  }

  Rule toRule() {
    if (next[0]) {
      throw new IllegalArgumentException(
          "B0 rules, which give birth to a cell with no neighbors, are not supported");
    }
    return Rule.of(this);
  }

  RuleSpec toSpec(String canonicalText) {
    return new RuleSpec(toRule(), canonicalText, Board.INFINITE);
  }
}
