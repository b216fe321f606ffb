package org.lifeengines.benchmarks.series;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.lifeengines.api.LifeProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options of the timed experiments. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class TimingOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      split = ",",
      description = "Times these engines in place of the usual ones.")
  List<String> engines = new ArrayList<>();

  @Option(names = "--rounds", paramLabel = "N", description = "How many times to time each engine.")
  int rounds = 2;

  List<String> enginesOr(List<String> usual) {
    List<String> chosen = engines.isEmpty() ? usual : engines;
    try {
      return chosen.stream().map(name -> LifeProvider.named(name).name()).distinct().toList();
    } catch (IllegalArgumentException unknown) {
      throw misuse(String.valueOf(unknown.getMessage()));
    }
  }

  int rounds() {
    if (rounds < 1) {
      throw misuse("--rounds must be at least 1, not " + rounds);
    }
    return rounds;
  }

  ParameterException misuse(String message) {
    return new ParameterException(command.commandLine(), message);
  }

  PrintWriter out() {
    return command.commandLine().getOut();
  }
}
