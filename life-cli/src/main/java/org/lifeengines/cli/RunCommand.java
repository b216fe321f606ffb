package org.lifeengines.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeProvider;

/** {@code life run}. */
final class RunCommand implements Command {
  private static final BigInteger USUAL_FRAMES = BigInteger.valueOf(120);
  private static final BigInteger MOST_FRAMES = BigInteger.valueOf(1000);

  private final Console console;
  private final Interruption interruption;
  private final PatternSource source;
  private final Engines engines = new Engines();

  private final Argument<String> files =
      Argument.files("FILE", "Pattern files in any format, or - for standard input.");
  private final Argument<BigInteger> generations = Options.generations();
  private final Argument<LifeProvider> engine = Options.engine();
  private final Argument<Destination> output =
      Argument.option(
          Argument.namingFile("Write the result as " + Destination.FORMATS + ".", "-o", "--output"),
          Destination::named);
  private final Argument<BigInteger> every =
      Argument.option(
          Argument.named(
              "K",
              "Print the population and box every K generations, as CSV or with --json as JSON. It"
                  + " also spaces the frames of a .gif.",
              "--every"),
          Quantities::positiveGenerations);
  private final Argument<String> json = Options.json();
  private final Argument<String> report =
      Argument.flag("Print the engine's account of its work on standard error.", "--report");

  RunCommand(Console console, Interruption interruption) {
    this.console = console;
    this.interruption = interruption;
    this.source = new PatternSource(console);
  }

  @Override
  public Help help() {
    return new Help(
        "Runs patterns, and prints or saves the result.",
        "FILE... -g N [OPTION]...",
        "On Ctrl-C, or at a limit of the engine, it prints the generation that it reached and"
            + " writes that to -o. Running an .rle or .mc file saved so carries on from there.",
        """
        life run examples/acorn.rle -g 5206
        life run examples/gosper-gun.rle -g 2^100 -o gun.mc
        life run examples/gosper-gun.rle -g 120 -o gun.gif
        life run examples/*.rle -g 1e6 --json
        life run examples/r-pentomino.rle -g 1200 --every 100
        life run examples/acorn.rle -g 5_000 --rule B3/S23:T256,256 --engine stafford
        echo 'bo$2bo$3o!' | life run - -g 4 -o -
        """);
  }

  @Override
  public List<Argument<?>> arguments() {
    return List.of(
        files,
        generations,
        engine,
        source.rule,
        output,
        every,
        json,
        report,
        engines.threads,
        engines.memory,
        source.noLimits);
  }

  @Override
  public boolean run() {
    checkUsage();
    LifeProvider provider = Engines.chosen(engine);
    engines.warnOfUnusedBudget(provider, console);
    if (every.isGiven() && !json.isGiven()) {
      console.print(Result.CSV_HEADER);
    }
    boolean allRan = true;
    try (engines) {
      for (String file : files.values()) {
        allRan &= Failures.attempt(console, file, () -> runFile(file, provider));
        interruption.allowExit();
        if (interruption.isRequested()) {
          return false;
        }
      }
    }
    return allRan;
  }

  private void checkUsage() {
    if (Collections.frequency(files.values(), PatternSource.STANDARD_STREAM) > 1) {
      throw new UsageException("standard input (-) can be read only once");
    }
    if (output.isGiven() && files.values().size() > 1) {
      throw new UsageException("-o holds one result, so it takes one FILE");
    }
    if (writesPatternToStandardOutput() && (json.isGiven() || every.isGiven())) {
      throw new UsageException("-o - cannot share standard output with --json or --every");
    }
    if (isAnimated() && interval().compareTo(intervalFor(MOST_FRAMES)) < 0) {
      throw new UsageException(
          ("a .gif shows at most " + MOST_FRAMES + " steps, so --every must be at least ")
              + intervalFor(MOST_FRAMES));
    }
  }

  private boolean runFile(String file, LifeProvider provider) throws IOException {
    if (output.isGiven()) {
      output.required().checkWritable();
    }
    Run run = engines.start(provider, source.read(file), interruption);
    interruption.delayExit();
    Optional<String> stop = advance(run, file);
    Optional<String> unsaved = save(run);
    if (!every.isGiven()) {
      print(run.result(file));
    }
    if (report.isGiven()) {
      console.error(run.report().stripTrailing());
    }
    if (stop.isPresent()) {
      console.error(file + ": " + stop.get() + unsaved.map(" "::concat).orElse(howToCarryOn(run)));
    } else {
      unsaved.ifPresent(reason -> console.error(file + ": " + reason));
    }
    return stop.isEmpty() && unsaved.isEmpty();
  }

  /** Returns why the run stopped short, if it did. */
  private Optional<String> advance(Run run, String file) {
    BigInteger interval = interval();
    BigInteger sampled = BigInteger.ZERO;
    sample(run, file);
    try (Progress progress = Progress.start(console, run, file, generations.required())) {
      while (remaining(run).signum() > 0) {
        progress.advance(interval.min(remaining(run)));
        sample(run, file);
        sampled = run.generationsAdded();
      }
      return Optional.empty();
    } catch (CancellationException | LifeLimitException e) {
      if (!run.generationsAdded().equals(sampled)) {
        sample(run, file);
      }
      String reason = Failures.reason(e);
      return Optional.of(
          "stopped at generation " + run.generation() + ": " + reason.replaceFirst("\\.?$", "."));
    }
  }

  private void sample(Run run, String file) {
    if (every.isGiven()) {
      print(run.result(file));
    }
    if (isAnimated()) {
      output.required().record(run.cells());
    }
  }

  /** Returns why the result could not be written, if it could not. */
  private Optional<String> save(Run run) {
    try {
      if (output.isGiven()) {
        output.required().write(run.pattern(), console);
      }
      return Optional.empty();
    } catch (IOException | LifeLimitException | OutOfMemoryError e) {
      return Optional.of(Failures.reason(e));
    }
  }

  private void print(Result result) {
    if (json.isGiven()) {
      console.print(Json.line(result));
    } else if (every.isGiven()) {
      console.print(result.csv());
    } else if (writesPatternToStandardOutput()) {
      console.error(result.text());
    } else {
      console.print(result.text());
    }
  }

  private String howToCarryOn(Run run) {
    return output.isGiven() && output.required().isResumable()
        ? " To carry on, run " + output.required().name() + " with -g " + remaining(run)
        : "";
  }

  private BigInteger remaining(Run run) {
    return generations.required().subtract(run.generationsAdded());
  }

  /** Returns how many generations run between two looks at the cells. */
  private BigInteger interval() {
    return every.value().orElse(isAnimated() ? intervalFor(USUAL_FRAMES) : generations.required());
  }

  private BigInteger intervalFor(BigInteger steps) {
    return generations.required().add(steps).subtract(BigInteger.ONE).divide(steps);
  }

  private boolean isAnimated() {
    return output.isGiven() && output.required().isAnimation();
  }

  private boolean writesPatternToStandardOutput() {
    return output.isGiven() && output.required().isStandardOutput();
  }
}
