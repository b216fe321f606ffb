package org.lifeengines.benchmarks.race;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.benchmarks.race.ScriptedLane.finished;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lifeengines.benchmarks.race.Ratios.Ratio;
import org.lifeengines.benchmarks.race.Table.Column;
import org.lifeengines.benchmarks.race.Table.Row;

class TableTest {
  private final Lane peer = ScriptedLane.of("peer", List.of());
  private final Lane ours = ScriptedLane.of("ours, Java 17", List.of());

  @Test
  void showsEveryRowAndTheGeometricMean() {
    Table table = tableWhoseSecondRunIs(finished(0.5, 633));

    assertEquals(
        """
        Title

        | Pattern | Generations | peer | ours, Java 17 |
        |---|---:|---:|---:|
        | glider | 4 | 2.000 s | 2.00x (1.000 s) |
        | acorn | 5,206 | 4.000 s | 8.00x (0.500 s) |
        | Geometric mean |  |  | **4.00x** |
        """,
        table.markdown());
    assertTrue(table.isComplete());
  }

  @Test
  void aWrongRunHasNoTimeAndLeavesNoMean() {
    Table table = tableWhoseSecondRunIs(Outcome.wrong("population 1, not 633"));

    assertTrue(table.markdown().endsWith("| 4.000 s | wrong |\n| Geometric mean |  |  | none |\n"));
    assertFalse(table.isComplete());
  }

  @Test
  void theBaselineIsTheFastestThatFinished() {
    Lane slower = ScriptedLane.of("slower", List.of());
    Lane refused = ScriptedLane.of("refused", List.of());
    Row row =
        new Row(
            Workloads.GLIDER,
            Map.of(
                peer,
                finished(3, 5),
                slower,
                finished(9, 5),
                refused,
                Outcome.failed("no room"),
                ours,
                finished(4, 5)));

    assertEquals(OptionalDouble.of(0.75), Column.of(ours, slower, refused, peer).speed(row));
  }

  @Test
  void savedRatiosComeBackByReleaseOfJava(@TempDir Path folder) throws IOException {
    Ratios.of(tableWhoseSecondRunIs(Outcome.cutOff(9))).save(folder, "saved");

    Ratios saved = Ratios.load(folder, "saved");

    assertEquals(List.of(new Ratio("glider", "ours", 2)), saved.onJava(17).ratios());
    assertEquals(List.of(), saved.onJava(25).ratios());
  }

  private Table tableWhoseSecondRunIs(Outcome second) {
    return new Table(
        "Title",
        List.of(Column.of(peer), Column.of(ours, peer)),
        List.of(
            new Row(Workloads.GLIDER, Map.of(peer, finished(2, 5), ours, finished(1, 5))),
            new Row(Workloads.ACORN, Map.of(peer, finished(4, 633), ours, second))));
  }
}
