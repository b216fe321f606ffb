package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifeengines.benchmarks.race.Table.Column;
import org.lifeengines.benchmarks.race.WarmJvm.Contender;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Races warm engines against Golly's QuickLife. */
@Command(name = "stepping", description = "Warm engines on one thread, beside Golly's QuickLife.")
public final class SteppingCommand extends RaceCommand {
  private enum WorkloadSet {
    STANDARD,
    OTHER,
    RULES
  }

  @Option(
      names = "--set",
      description = "standard; other patterns at odd counts; or soups in other rules.")
  private WorkloadSet set = WorkloadSet.STANDARD;

  @Option(
      names = "--engines",
      paramLabel = "NAME",
      split = ",",
      description = "Any of ${COMPLETION-CANDIDATES}.")
  private List<Contender> contenders = List.of(Contender.values());

  @Option(names = "--loop", description = "Calls step() in a loop, beside bgolly -i 1 -q -q.")
  private boolean loop;

  SteppingCommand() {}

  @Override
  void measure() throws IOException, InterruptedException {
    Race race = new Race();
    List<Column> columns = enterWarm(race, contenders, jdks(), loop);
    List<Workload> workloads =
        switch (set) {
          case STANDARD -> Workloads.STEPPING;
          case OTHER -> Workloads.OTHER_STEPPING;
          case RULES -> Workloads.OTHER_RULES;
        };
    String title =
        "Speed over Golly's QuickLife: warm, one thread, "
            + (loop ? "one generation a call." : "all generations in one call.");
    publish(
        nameOf(loop ? "loop" : "stepping", set), new Table(title, columns, run(race, workloads)));
  }

  /** Enters bgolly, then each contender on each JDK, and returns their columns. */
  static List<Column> enterWarm(
      Race race, List<Contender> contenders, List<Jdk> jdks, boolean loop) {
    Lane peer = race.enter(loop ? Bgolly.SINGLE_STEPS : Bgolly.STEPPING);
    List<Column> columns = new ArrayList<>(List.of(Column.of(peer)));
    for (Contender contender : contenders) {
      for (Jdk jdk : jdks) {
        columns.add(Column.of(race.enter(new WarmJvm(jdk, contender, loop)), peer));
      }
    }
    return columns;
  }
}
