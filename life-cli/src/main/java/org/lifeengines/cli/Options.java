package org.lifeengines.cli;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.function.Function;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.io.RuleSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The arguments that several commands share. */
final class Options {
  private Options() {}

  static Argument<String> patternFile(String label) {
    return Argument.file(
        0, label, "A pattern file in any format, or - for standard input.", Function.identity());
  }

  static Argument<BigInteger> generations() {
    String description = "How many generations to add: 5000, 5_000, 1e6 or 2^40.";
    return Argument.option(generationsOption(description).required(true), Quantities::generations);
  }

  static OptionSpec.Builder generationsOption(String description) {
    return Argument.named("N", description, "-g", "--generations");
  }

  static Argument<LifeProvider> engine() {
    String description =
        "One of those that 'life engines' lists. The default is " + Engines.DEFAULT + ".";
    return Argument.option(engineOption(description), Engines::named);
  }

  static OptionSpec.Builder engineOption(String description) {
    return Argument.named("NAME", description, "--engine")
        .completionCandidates(Options::engineNames);
  }

  private static Iterator<String> engineNames() {
    return LifeProvider.all().stream().map(LifeProvider::name).iterator();
  }

  static Argument<RuleSpec> rule() {
    String description =
        "Replaces the file's rule and board, as in B36/S23.%n"
            + "A torus is B3/S23:T256,256.%nA bounded plane is B3/S23:P256,256.";
    return Argument.option(Argument.named("RULE", description, "--rule"), RuleSpec::parse);
  }

  static Argument<Integer> threads() {
    String description = "How many threads an engine may use. The default is one for each core.";
    return Argument.option(Argument.named("N", description, "--threads"), Quantities::threads);
  }

  static Argument<Long> memory() {
    String description = "The memory budget of auto, simd and hashlife, such as 128m or 2g.";
    return Argument.option(Argument.named("SIZE", description, "--memory"), Quantities::bytes);
  }

  static Argument<String> json() {
    return Argument.flag("Print one JSON object a line, and nothing else.", "--json");
  }
}
