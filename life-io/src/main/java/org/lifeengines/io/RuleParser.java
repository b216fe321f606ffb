package org.lifeengines.io;

import java.util.Locale;
import org.lifeengines.api.Board;

/** Takes a rule string apart and hands each part to the notation that it is written in. */
final class RuleParser {
  private RuleParser() {}

  static RuleSpec parse(String text) {
    String compact = withoutBlanks(text);
    int colon = compact.indexOf(':');
    try {
      RuleSpec rule = parseRule(rulePart(compact));
      return rule.withBoard(
          colon < 0 ? Board.INFINITE : BoardNotation.parse(compact.substring(colon + 1)));
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "cannot use the rule " + Characters.quote(text.strip()) + ": " + e.getMessage(), e);
    }
  }

  /** Which cell states a file under this rule may hold, whether or not the rule is refused. */
  static CellStates statesOf(String text) {
    return statesBySuffix(rulePart(withoutBlanks(text)));
  }

  private static CellStates statesBySuffix(String rule) {
    if (MapNotation.isComplete(rule)) {
      return CellStates.TWO; // Base64 can end in "Super" by chance.
    }
    String lower = rule.toLowerCase(Locale.ROOT);
    if (lower.endsWith(CellStates.HISTORY.suffix())) {
      return CellStates.HISTORY;
    }
    return lower.endsWith(CellStates.SUPER.suffix()) ? CellStates.SUPER : CellStates.TWO;
  }

  private static String rulePart(String compact) {
    int colon = compact.indexOf(':');
    return colon < 0 ? compact : compact.substring(0, colon);
  }

  private static RuleSpec parseRule(String rule) {
    String base = rule.substring(0, rule.length() - statesBySuffix(rule).suffix().length());
    if (MapNotation.hasPrefix(base)) {
      return MapNotation.parse(base);
    }
    String lower = resolveName(base.toLowerCase(Locale.ROOT));
    if (lower.isEmpty()) {
      throw new IllegalArgumentException("expected a rule such as B3/S23");
    }
    if (startsWithLetterAndDigit(lower, 'w')) {
      return WolframNotation.parse(lower);
    }
    if (startsWithLetterAndDigit(lower, 'r')) {
      throw new IllegalArgumentException("Larger than Life rules are not supported");
    }
    if (startsWithLetterAndDigit(lower, 'g') || lower.indexOf('/') != lower.lastIndexOf('/')) {
      throw new IllegalArgumentException(
          "Generations rules have more than two states, and are not supported");
    }
    if (lower.endsWith("investigator")) {
      throw new IllegalArgumentException(
          "Investigator rules have more than two states, and are not supported");
    }
    if (!BirthSurvivalParser.recognizes(lower)) {
      throw new IllegalArgumentException(
          "the name is unknown; rule tables and rules with more than two states are not"
              + " supported. Spell a two-state rule out, as in B36/S23");
    }
    return BirthSurvivalParser.parse(lower);
  }

  private static String resolveName(String lower) {
    return switch (lower) {
      case "life", "conway", "conwaylife", "conway'slife", "conwayslife" -> "b3/s23";
      case "highlife" -> "b36/s23";
      case "dayandnight", "day&night", "daynight" -> "b3678/s34678";
      case "seeds" -> "b2/s";
      case "3-4life", "34life" -> "b34/s34";
      case "lifewithoutdeath" -> "b3/s012345678";
      case "diamoeba" -> "b35678/s5678";
      case "longlife" -> "b345/s5";
      case "persianrug" -> "b234/s";
      case "plowworld" -> "b378/s012345678";
      case "replicator" -> "b1357/s1357";
      case "fredkin" -> "b1357/s02468";
      case "morley", "move" -> "b368/s245";
      case "2x2" -> "b36/s125";
      case "maze" -> "b3/s12345";
      case "coral" -> "b3/s45678";
      case "drylife" -> "b37/s23";
      case "pedestrianlife" -> "b38/s23";
      case "justfriends" -> "b2-a/s12";
      case "tlife" -> "b3/s2-i34q";
      case "antilife" -> "b0123478/s01234678";
      default -> lower;
    };
  }

  private static boolean startsWithLetterAndDigit(String text, char letter) {
    return text.length() > 1 && text.charAt(0) == letter && Characters.isDigit(text.charAt(1));
  }

  private static String withoutBlanks(String text) {
    StringBuilder compact = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!Characters.isBlank(c) && !Characters.isLineEnd(c)) {
        compact.append(c);
      }
    }
    return compact.toString();
  }
}
