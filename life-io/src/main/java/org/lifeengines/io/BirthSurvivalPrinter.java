package org.lifeengines.io;

import java.util.Optional;
import org.lifeengines.api.Rule;

/** Prints a rule's table in Golly's canonical B/S form. */
final class BirthSurvivalPrinter {
  private final Rule rule;
  private final Neighborhood neighborhood;
  private final StringBuilder text = new StringBuilder();

  private BirthSurvivalPrinter(Rule rule, Neighborhood neighborhood) {
    this.rule = rule;
    this.neighborhood = neighborhood;
  }

  /** Returns nothing when the notation cannot express the rule over this neighborhood. */
  static Optional<String> print(Rule rule, Neighborhood neighborhood) {
    BirthSurvivalPrinter printer = new BirthSurvivalPrinter(rule, neighborhood);
    if (printer.appendSide("B", 0) && printer.appendSide("/S", Neighborhood.CENTER)) {
      return Optional.of(printer.text.append(neighborhood.suffix()).toString());
    }
    return Optional.empty();
  }

  private boolean appendSide(String label, int center) {
    boolean[] someLive = new boolean[9];
    boolean[] someDie = new boolean[9];
    for (int index = 0; index < Neighborhood.INDEXES; index++) {
      if ((index & Neighborhood.CENTER) == center) {
        boolean[] outcome = rule.next(index) ? someLive : someDie;
        outcome[neighborhood.liveNeighbors(index)] = true;
      }
    }
    text.append(label);
    for (int count = 0; count <= neighborhood.size(); count++) {
      if (someLive[count]) {
        text.append(count);
        if (someDie[count] && !appendLetters(center, count)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean appendLetters(int center, int count) {
    if (neighborhood != Neighborhood.MOORE) {
      return false;
    }
    int live = 0;
    int die = 0;
    for (int index = 0; index < Neighborhood.INDEXES; index++) {
      if ((index & Neighborhood.CENTER) == center && neighborhood.liveNeighbors(index) == count) {
        if (rule.next(index)) {
          live |= HenselLetters.letterOf(index);
        } else {
          die |= HenselLetters.letterOf(index);
        }
      }
    }
    if (1 + Integer.bitCount(die) < Integer.bitCount(live)) {
      text.append('-').append(HenselLetters.spell(die));
    } else {
      text.append(HenselLetters.spell(live));
    }
    return (live & die) == 0;
  }
}
