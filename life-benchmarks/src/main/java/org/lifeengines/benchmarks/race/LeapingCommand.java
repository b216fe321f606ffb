package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifeengines.benchmarks.race.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Races {@code hashlife} against Golly's HashLife. */
@Command(name = "leaping", description = "hashlife as a whole process, beside Golly's HashLife.")
public final class LeapingCommand extends RaceCommand {
  private enum WorkloadSet {
    STANDARD,
    OTHER
  }

  @Option(names = "--set", description = "standard, or other patterns at odd counts.")
  private WorkloadSet set = WorkloadSet.STANDARD;

  @Option(
      names = "--auto",
      description = "Also prints the table of 'auto --set leaping', from the same hashlife runs.")
  private boolean withAuto;

  LeapingCommand() {}

  @Override
  void measure() throws IOException, InterruptedException {
    Race race = new Race();
    Lane peer = race.enter(Bgolly.LEAPING);
    List<Column> columns = new ArrayList<>(List.of(Column.of(peer)));
    List<Column> autoColumns = new ArrayList<>();
    for (Jdk jdk : jdks()) {
      Launcher launcher = launcher(jdk);
      Lane oneThread = race.enter(launcher.engine("hashlife", 1));
      Lane allCores = race.enter(launcher.engine("hashlife"));
      columns.addAll(List.of(Column.of(oneThread, peer), Column.of(allCores, peer)));
      if (withAuto) {
        autoColumns.addAll(AutoCommand.enterAgainst(race, launcher, allCores, "simd"));
      }
    }
    List<Table.Row> rows =
        run(race, set == WorkloadSet.STANDARD ? Workloads.LEAPING : Workloads.OTHER_LEAPING);
    String title =
        "Speed over Golly's HashLife: whole process, " + Bgolly.HASHLIFE_MEGABYTES + " MB each.";
    publish(nameOf("leaping", set), new Table(title, columns, rows));
    if (withAuto) {
      publish(nameOf("auto-leaping", set), new Table(AutoCommand.TITLE, autoColumns, rows));
    }
  }
}
