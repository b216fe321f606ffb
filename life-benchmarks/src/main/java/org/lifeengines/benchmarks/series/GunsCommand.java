package org.lifeengines.benchmarks.series;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.lifeengines.benchmarks.Machine;
import org.lifeengines.benchmarks.MarkdownTable;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Tests whether an engine's time follows its changes, while those grow ninefold or more. */
@Command(
    name = "guns",
    description = "Plots changes per millisecond over 8,200 generations of fifty glider guns.")
public final class GunsCommand implements Callable<Integer> {
  private static final List<String> ENGINES =
      List.of("abrash-onearray", "stafford", "stafford-quad", "sparse");

  @Mixin private final TimingOptions options = new TimingOptions();

  @Option(names = "--plot", paramLabel = "PNG", description = "Where to write the chart.")
  Path plot = Path.of("life-benchmarks/target/guns.png");

  private GunsCommand() {}

  @Override
  public Integer call() throws IOException, RunnerException {
    Scenario guns = Scenario.guns();
    List<Trace> traces = new ArrayList<>();
    for (String engine : options.enginesOr(ENGINES)) {
      if (!guns.start(engine).statistics().containsKey(GunsBenchmark.CELLS_CHANGED)) {
        throw options.misuse("The " + engine + " engine does not count the cells that change");
      }
      traces.add(new Trace(engine, guns.generations(), GunsBenchmark.STRETCHES));
    }
    for (Trace trace : traces) {
      measure(trace, options.rounds() * GunsBenchmark.TURNS_PER_ROUND);
    }

    PrintWriter out = options.out();
    out.println(table(traces) + "\n" + Machine.describe());
    out.flush();
    GunsChart.write(traces, plot);
    return 0;
  }

  private static void measure(Trace trace, int turns) throws RunnerException {
    int turn = 0;
    for (IterationResult iteration : Jmh.measure(GunsBenchmark.class, trace.engine, turns)) {
      Result<?> changes =
          Objects.requireNonNull(iteration.getSecondaryResults().get(GunsBenchmark.CELLS_CHANGED));
      trace.record(
          turn++ % trace.stretches(),
          GunsBenchmark.GENERATIONS_PER_TURN,
          changes.getScore(),
          iteration.getPrimaryResult().getScore());
    }
  }

  static MarkdownTable table(List<Trace> traces) {
    MarkdownTable table =
        new MarkdownTable(
            List.of(
                "Engine",
                "Changes a generation",
                "Seconds",
                "Fewest changes/ms",
                "Most changes/ms",
                "Spread"));
    for (Trace trace : traces) {
      DoubleSummaryStatistics rates = trace.rates();
      table.addRow(
          List.of(
              "`" + trace.engine + "`",
              String.format(
                  Locale.ROOT,
                  "%,.0f to %,.0f",
                  trace.changesPerGeneration(0),
                  trace.changesPerGeneration(trace.stretches() - 1)),
              String.format(Locale.ROOT, "%.1f", trace.seconds()),
              String.format(Locale.ROOT, "%,.0f", rates.getMin()),
              String.format(Locale.ROOT, "%,.0f", rates.getMax()),
              String.format(Locale.ROOT, "%.2fx", rates.getMax() / rates.getMin())));
    }
    return table;
  }
}
