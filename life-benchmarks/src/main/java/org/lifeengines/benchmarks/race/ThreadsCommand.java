package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.lifeengines.api.Snapshot;
import org.lifeengines.benchmarks.race.Table.Column;
import org.lifeengines.io.PatternFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Races {@code simd} on two threads against itself on one. */
@Command(name = "threads", description = "simd as a whole process, on two threads beside one.")
public final class ThreadsCommand extends RaceCommand {
  /** Day and Night treats live and dead alike, so only an even soup stays busy. */
  private static final int PERCENT_ALIVE = 50;

  @Option(names = "--generations", paramLabel = "N", description = "How far to run the soup.")
  private long generations = 50_000;

  ThreadsCommand() {}

  @Override
  void measure() throws IOException, InterruptedException {
    Race race = new Race();
    List<LifeProcess> lanes = new ArrayList<>();
    List<Column> columns = new ArrayList<>();
    for (Jdk jdk : jdks()) {
      Launcher launcher = launcher(jdk);
      LifeProcess one = launcher.engine("simd", 1);
      LifeProcess two = launcher.engine("simd", 2);
      lanes.addAll(List.of(one, two));
      columns.addAll(List.of(Column.of(race.enter(one)), Column.of(race.enter(two), one)));
    }
    Workload large = Workload.soup(2048, PERCENT_ALIVE, "B3678/S34678:T2048,2048", generations);
    // A table each, since a mean over a large and a small pattern would say nothing.
    for (Table.Row row : run(race, List.of(large, Workloads.ACORN))) {
      requireSameCells(lanes, row.workload());
      String name = row.workload().equals(large) ? "threads-large" : "threads-small";
      String title = "Speed of two threads over one: whole process, ending in the same cells.";
      publish(name, new Table(title, columns, List.of(row)));
    }
  }

  /** Runs each lane once more, untimed, because writing the cells is no part of the race. */
  private void requireSameCells(List<LifeProcess> lanes, Workload workload)
      throws IOException, InterruptedException {
    Path file = scratch().resolve("result.rle");
    Set<Snapshot> results = new HashSet<>();
    for (LifeProcess lane : lanes) {
      Outcome outcome = runOnce(lane.writingTo(file), workload);
      if (!outcome.isFinished()) {
        throw new IOException(lane.label() + " wrote no cells: " + outcome.problem());
      }
      results.add(PatternFile.read(file).cells());
    }
    if (results.size() > 1) {
      throw new IllegalStateException(workload.name() + " ended in different cells: " + results);
    }
  }
}
