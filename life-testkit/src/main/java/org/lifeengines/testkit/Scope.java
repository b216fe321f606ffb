package org.lifeengines.testkit;

import java.util.List;
import java.util.stream.Stream;
import org.lifeengines.api.Rule;

/**
 * Where a {@link Promise} is tried. A surface is the infinite board, the bounded plane or the
 * torus. The main rule is B3/S23, or the first supported rule of an engine that lacks it.
 */
enum Scope {
  /** The main rule on one board. */
  ONCE,
  /** The main rule on one board of each surface. */
  EACH_SURFACE,
  /** Every rule on one board of each surface. */
  EACH_RULE,
  /** Every board with the main rule and one rule of each other kind, taken in turn. */
  EACH_BOARD,
  /** B3/S23 on one board. */
  CONWAY_ONCE,
  /** B3/S23 on one board of each surface. */
  CONWAY,
  /** B3/S23 on the infinite board. */
  CONWAY_INFINITE,
  /** The main rule on the infinite board. */
  INFINITE,
  /** The main rule on one board of each surface where the engine has limits. */
  LIMITED,
  /** Every rule on the infinite board, if the engine has limits there. */
  INFINITE_BUT_LIMITED,
  /** B3/S23 on the infinite board, if the engine has no limits there. */
  CONWAY_UNLIMITED;

  List<Setting> settings(Coverage coverage) {
    Stream<Setting> surfaces = coverage.eachSurface();
    Stream<Setting> chosen =
        switch (this) {
          case ONCE -> surfaces.limit(1);
          case EACH_SURFACE -> surfaces;
          case EACH_RULE -> coverage.eachRule();
          case EACH_BOARD -> coverage.eachBoard();
          case CONWAY_ONCE -> conway(surfaces).limit(1);
          case CONWAY -> conway(surfaces);
          case CONWAY_INFINITE -> conway(infinite(surfaces));
          case INFINITE -> infinite(surfaces);
          case LIMITED -> surfaces.filter(Scope::hasLimits);
          case INFINITE_BUT_LIMITED ->
              infinite(surfaces).anyMatch(Scope::hasLimits)
                  ? infinite(coverage.eachRule())
                  : Stream.empty();
          case CONWAY_UNLIMITED -> conway(infinite(surfaces)).filter(s -> !hasLimits(s));
        };
    return chosen.toList();
  }

  private static Stream<Setting> conway(Stream<Setting> settings) {
    return settings.filter(setting -> setting.rule().equals(Rule.CONWAY));
  }

  private static Stream<Setting> infinite(Stream<Setting> settings) {
    return settings.filter(setting -> setting.board().isInfinite());
  }

  private static boolean hasLimits(Setting setting) {
    return !setting.board().isInfinite() || setting.create().limits().isPresent();
  }
}
