package org.lifeengines.testkit;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Multimaps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.Rule;

/** The settings that a provider supports, and ways to choose among them. */
final class Coverage {
  // Room for two 64-cell words and more, yet cheap for an engine that visits every cell.
  private static final int AMPLE_WIDTH = 130;
  private static final int AMPLE_HEIGHT = 70;

  /** Ordered by rule, with B3/S23 first. */
  private final List<Setting> supported;

  Coverage(LifeProvider provider, List<Rule> rules, List<Board> boards) {
    this(supportedSettings(provider, rules, boards));
    assertFalse(
        supported.isEmpty(),
        provider.name()
            + " supports none of the kit's rules and boards, so nothing can be tested."
            + " Override boards() or rules() to name those that it does support.");
    requireSupport(rules, SampleRules.ALL, Setting::rule);
    requireSupport(boards, SampleBoards.ALL, Setting::board);
  }

  private Coverage(List<Setting> supported) {
    this.supported = supported;
  }

  private static List<Setting> supportedSettings(
      LifeProvider provider, List<Rule> rules, List<Board> boards) {
    return rules.stream()
        .sorted(comparing(rule -> !rule.equals(Rule.CONWAY)))
        .flatMap(rule -> boards.stream().map(board -> new Setting(provider, rule, board)))
        .filter(Setting::isSupported)
        .toList();
  }

  private <T> void requireSupport(List<T> named, List<T> defaults, Function<Setting, T> part) {
    for (T choice : named) {
      assertTrue(
          defaults.contains(choice) || supported.stream().map(part).anyMatch(choice::equals),
          () -> "The test names " + choice + ", but the provider does not support it");
    }
  }

  Coverage withRoom(int width, int height) {
    return new Coverage(supported.stream().filter(s -> s.hasRoom(width, height)).toList());
  }

  Stream<Setting> eachSurface() {
    return groups(supported, Coverage::surface).stream()
        .map(onSurface -> handiest(groups(onSurface, Setting::rule).get(0)));
  }

  Stream<Setting> eachRule() {
    return groups(supported, s -> List.of(surface(s), s.rule())).stream().map(Coverage::handiest);
  }

  Stream<Setting> eachBoard() {
    List<Setting> chosen = new ArrayList<>();
    int turn = 0;
    for (List<Setting> onBoard : groups(supported, Setting::board)) {
      for (List<Setting> ofKind : groups(onBoard, s -> SampleRules.kindOf(s.rule()))) {
        chosen.add(ofKind.get(turn % ofKind.size()));
      }
      turn++;
    }
    return chosen.stream();
  }

  /** Returns the smallest ample board, or failing that the largest. */
  private static Setting handiest(List<Setting> settings) {
    return settings.stream()
        .filter(setting -> setting.hasRoom(AMPLE_WIDTH, AMPLE_HEIGHT))
        .min(comparingLong(Setting::area))
        .or(() -> settings.stream().max(comparingLong(Setting::area)))
        .orElseThrow();
  }

  private static List<Boolean> surface(Setting setting) {
    return List.of(setting.board().isInfinite(), setting.board().isTorus());
  }

  private static List<List<Setting>> groups(
      Collection<Setting> settings, Function<Setting, ?> key) {
    return List.copyOf(Multimaps.asMap(Multimaps.index(settings, key::apply)).values());
  }
}
