package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.lifeengines.benchmarks.race.Table.Column;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Races {@code auto} against the two engines that it chooses between. */
@Command(
    name = "auto",
    description = "auto as a whole process, beside the better of simd and hashlife.")
public final class AutoCommand extends RaceCommand {
  static final String TITLE =
      "Speed of auto over the better of simd and hashlife: whole process, every core."
          + " An engine is cut off once it has lost.";

  private enum WorkloadSet {
    STEPPING,
    LEAPING,
    OTHER_STEPPING,
    OTHER_LEAPING;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  @Option(names = "--set", description = "One of ${COMPLETION-CANDIDATES}.")
  private WorkloadSet set = WorkloadSet.STEPPING;

  AutoCommand() {}

  @Override
  void measure() throws IOException, InterruptedException {
    switch (set) {
      case STEPPING -> measure(Workloads.STEPPING, "simd", "hashlife");
      case OTHER_STEPPING -> measure(Workloads.OTHER_STEPPING, "simd", "hashlife");
      case LEAPING -> measure(Workloads.LEAPING, "hashlife", "simd");
      case OTHER_LEAPING -> measure(Workloads.OTHER_LEAPING, "hashlife", "simd");
    }
  }

  private void measure(List<Workload> workloads, String favorite, String outsider)
      throws IOException, InterruptedException {
    Race race = new Race();
    List<Column> columns = new ArrayList<>();
    for (Jdk jdk : jdks()) {
      Launcher launcher = launcher(jdk);
      columns.addAll(enterAgainst(race, launcher, race.enter(launcher.engine(favorite)), outsider));
    }
    publish("auto-" + set, new Table(TITLE, columns, run(race, workloads)));
  }

  /** Enters the engine that is expected to lose, then auto, and returns all three columns. */
  static List<Column> enterAgainst(Race race, Launcher launcher, Lane favorite, String outsider) {
    Lane challenger = race.challenge(favorite, launcher.engine(outsider));
    Lane auto = race.enter(launcher.engine("auto"));
    return List.of(
        Column.of(favorite), Column.of(challenger), Column.of(auto, favorite, challenger));
  }
}
