package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.lifeengines.benchmarks.race.Table.Column;
import picocli.CommandLine.Command;

/** Races {@code ./life run} of a tiny job against a Java program that does nothing. */
@Command(name = "startup", description = "./life run of a glider, beside an empty Java program.")
public final class StartupCommand extends RaceCommand {
  /** The runs are brief and noisy. */
  private static final int REPEATS = 20;

  StartupCommand() {
    super(REPEATS);
  }

  @Override
  void measure() throws IOException, InterruptedException {
    Race race = new Race();
    List<Column> columns = new ArrayList<>();
    for (Jdk jdk : jdks()) {
      Lane life = race.enter(launcher(jdk).lane("./life run"));
      Lane empty = race.enter(EmptyJvm.install(jdk, scratch().resolve("classes")));
      columns.addAll(List.of(Column.of(life), Column.of(empty, life)));
    }
    String title = "Start-up: how many times as fast an empty Java program is. Lower is better.";
    publish("startup", new Table(title, columns, run(race, List.of(Workloads.GLIDER))));
  }
}
