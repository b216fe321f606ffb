package org.lifeengines.io;

import java.util.Objects;
import org.lifeengines.api.Board;
import org.lifeengines.api.Rule;

/**
 * A rule and a board, as a rule string such as {@code B36/S23:T256,256} names them.
 *
 * <pre>{@code
 * RuleSpec spec = RuleSpec.parse("23/36:T256");
 * spec.toString(); // "B36/S23:T256,256"
 * ILife life = LifeProvider.named("simd").create(spec.rule(), spec.board());
 * }</pre>
 *
 * <p>Instances are immutable. Two are equal when their rules and boards are, however they were
 * spelled.
 */
public final class RuleSpec {
  static final RuleSpec CONWAY = new RuleSpec(Rule.CONWAY, "B3/S23", Board.INFINITE);

  private final Rule rule;
  private final String ruleText;
  private final Board board;

  RuleSpec(Rule rule, String ruleText, Board board) {
    this.rule = rule;
    this.ruleText = ruleText;
    this.board = board;
  }

  /**
   * Parses a rule string. Blanks are ignored, and so is letter case outside {@code MAP} data.
   *
   * <p>The rule is in B/S or S/B notation (with Hensel's letters, {@code V} or {@code H} if need
   * be), a common name such as {@code HighLife}, a {@code MAP} table or a Wolfram number such as
   * {@code W30}. A {@code History} or {@code Super} rule stands for its two-state base. The suffix
   * {@code :Pw,h} names a bounded plane and {@code :Tw,h} a torus; without one the board is
   * infinite.
   *
   * @param text the rule string
   * @return what it names
   * @throws IllegalArgumentException if the text is malformed, or names what no engine runs: B0,
   *     more than two states, or another kind of grid. The message says which.
   */
  public static RuleSpec parse(String text) {
    return text.equals(CONWAY.ruleText) ? CONWAY : RuleParser.parse(text);
  }

  /**
   * Pairs a rule with a board. The rule prints in the first notation that can express it: B/S,
   * {@code V}, Hensel's letters, {@code H}, {@code W} and {@code MAP}.
   *
   * @param rule any rule
   * @param board any board
   * @return the pair
   */
  public static RuleSpec of(Rule rule, Board board) {
    Objects.requireNonNull(board, "board");
    return new RuleSpec(rule, rule.equals(Rule.CONWAY) ? CONWAY.ruleText : spell(rule), board);
  }

  private static String spell(Rule rule) {
    // Hensel's letters can spell any von Neumann rule too, but at length.
    Neighborhood first = rule.isOuterTotalistic() ? Neighborhood.MOORE : Neighborhood.VON_NEUMANN;
    return BirthSurvivalPrinter.print(rule, first)
        .or(() -> BirthSurvivalPrinter.print(rule, Neighborhood.MOORE))
        .or(() -> BirthSurvivalPrinter.print(rule, Neighborhood.HEXAGONAL))
        .or(() -> WolframNotation.print(rule))
        .orElseGet(() -> MapNotation.print(rule));
  }

  /** {@return the rule} */
  public Rule rule() {
    return rule;
  }

  /** {@return the board, which is infinite when the rule string has no suffix} */
  public Board board() {
    return board;
  }

  RuleSpec withBoard(Board newBoard) {
    return new RuleSpec(rule, ruleText, newBoard);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof RuleSpec spec && rule.equals(spec.rule) && board.equals(spec.board);
  }

  @Override
  public int hashCode() {
    return 31 * rule.hashCode() + board.hashCode();
  }

  /**
   * Returns the rule string in Golly's canonical form. As in Golly, a parsed rule keeps its
   * notation: a {@code MAP} rule is not rewritten as B/S. The suffix gives the kind and size of the
   * board, but cannot say that it is off center.
   */
  @Override
  public String toString() {
    return board.isInfinite() ? ruleText : ruleText.concat(BoardNotation.print(board));
  }
}
