package org.lifeengines.testkit;

import java.util.Random;
import org.lifeengines.api.LifeRect;
import org.lifeengines.testkit.Operation.Edit;

/** The contracts of {@code set}, {@code add} and {@code clear}. */
final class EditingChecks {
  private EditingChecks() {}

  @Promise(Scope.EACH_SURFACE)
  static void setChangesOneCellAndMayBeRepeated(Setting setting) {
    Cells cells = setting.smallSoup();
    Cells others = Cells.soup(setting.middle(14, 14), 0.2, new Random(Setting.SEED));
    Script script = setting.script().set(others, false).look();
    script.set(cells, true).look().set(cells, true).look();
    script.set(others, false).look().set(others, false).look();
    script.stepOneByOne(3).look().set(cells, true).set(cells, true).step(2).verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void killingOutermostCellsShrinksTheBox(Setting setting) {
    Cells cells = Cells.soup(setting.middle(100, 70), 0.004, setting.random());
    Script script = setting.script().add(cells.plus(setting.centered(Patterns.BLOCK))).look();
    for (Cell cell : cells.inReadingOrder()) {
      script.set(Cells.of(cell.x(), cell.y()), false).look();
    }
    script.set(setting.centered(Patterns.BLOCK), false).verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void addIsAUnionThatKeepsTheGeneration(Setting setting) {
    Random random = setting.random();
    Script script = setting.script().add(Cells.NONE).look();
    for (int round = 0; round < 4; round++) {
      Cells cells = Cells.soup(setting.middle(20 + round, 18), 0.2, random);
      script.edit(round < 2 ? Edit.Way.ADD : Edit.Way.ADD_TRANSLATED, cells).look();
      script.add(cells).add(Cells.NONE).step(1).look();
    }
    script.verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void solidAreasAreHeld(Setting setting) {
    LifeRect area = setting.middle(130, 66);
    setting.script().add(Cells.soup(area, 1, setting.random())).look().step(2).verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void clearedEngineIsAsGoodAsNew(Setting setting) {
    Random random = setting.random();
    Script script = setting.script().clear().look();
    for (int generations : new int[] {0, 1, 2, 3, 8, 17}) {
      script.add(Cells.soup(setting.middle(40, 30), 0.35, random)).step(generations).clear();
      if (generations % 3 == 0) {
        script.look().stepOneByOne(2).look();
      }
      script.set(setting.smallSoup(), true).stepOneByOne(1).look().step(9).look().clear();
    }
    script.verify();
  }

  @Promise(Scope.EACH_SURFACE)
  static void engineTakesBackItsOwnSnapshot(Setting setting) {
    Script script = setting.script().add(setting.smallSoup());
    for (int generations : new int[] {0, 1, 4, 11}) {
      script.step(generations).then(new Operation.Restart(true)).look();
    }
    script.step(5).verify();
  }
}
