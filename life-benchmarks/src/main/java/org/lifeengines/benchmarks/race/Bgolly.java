package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The peer: Golly's command line, in each of the ways that it is timed. */
enum Bgolly implements Lane {
  /** QuickLife in one step, by bgolly's own clock, which leaves out loading and counting. */
  STEPPING {
    @Override
    public Outcome run(Path pattern, long generations, double limitSeconds)
        throws IOException, InterruptedException {
      ProcessBuilder program = program(pattern, generations, "-a QuickLife -b -i " + generations);
      return Launch.time(program, limitSeconds, Bgolly::readTimestamps);
    }
  },

  /** QuickLife a generation at a time and silent, less a run that only loads. */
  SINGLE_STEPS {
    @Override
    public Outcome run(Path pattern, long generations, double limitSeconds)
        throws IOException, InterruptedException {
      Outcome loading = runSilently(pattern, 0, limitSeconds);
      if (!loading.isFinished()) {
        return loading;
      }
      Outcome whole = runSilently(pattern, generations, limitSeconds);
      return whole.isFinished() ? Outcome.timed(whole.seconds() - loading.seconds()) : whole;
    }
  },

  /** HashLife as a whole process. */
  LEAPING {
    @Override
    public Outcome run(Path pattern, long generations, double limitSeconds)
        throws IOException, InterruptedException {
      // Given an odd -i, bgolly crawls a generation at a time. Left alone, it leaps bit by bit.
      String step = Long.bitCount(generations) == 1 ? " -i " + generations : "";
      ProcessBuilder program =
          program(pattern, generations, "-a HashLife -M " + HASHLIFE_MEGABYTES + step);
      return Launch.time(program, limitSeconds, Bgolly::readLastPopulation);
    }
  };

  static final int HASHLIFE_MEGABYTES = 2000;

  /** A pattern can take all the memory there is. The shell execs, so bgolly keeps its id. */
  private static final String WITH_MEMORY_CAP = "ulimit -v 6000000; exec bgolly \"$@\"";

  /** A time and a generation, then the time after counting and the population. */
  private static final Pattern TIMESTAMPS =
      Pattern.compile("(?m)^(\\S+) [\\d,]+\\R(\\S+) pop ([\\d,]+)$");

  private static final Pattern POPULATION = Pattern.compile("(?m)^[\\d,]+: ([\\d,]+)$");

  @Override
  public String label() {
    return "bgolly";
  }

  static Outcome readTimestamps(Launch launch) {
    List<MatchResult> reports = TIMESTAMPS.matcher(launch.output()).results().toList();
    if (reports.size() != 2) {
      return Outcome.failed("expected two timed populations in: " + launch.output());
    }
    MatchResult loaded = reports.get(0);
    MatchResult stepped = reports.get(1);
    double seconds = Double.parseDouble(stepped.group(1)) - Double.parseDouble(loaded.group(2));
    return Outcome.finished(seconds, number(stepped.group(3)), launch.peakResidentBytes());
  }

  static Outcome readLastPopulation(Launch launch) {
    return POPULATION
        .matcher(launch.output())
        .results()
        .reduce((earlier, later) -> later)
        .map(
            last ->
                Outcome.finished(
                    launch.seconds(), number(last.group(1)), launch.peakResidentBytes()))
        .orElseGet(() -> Outcome.failed("expected a population in: " + launch.output()));
  }

  private static Outcome runSilently(Path pattern, long generations, double limitSeconds)
      throws IOException, InterruptedException {
    ProcessBuilder program = program(pattern, generations, "-a QuickLife -i 1 -q -q");
    return Launch.time(program, limitSeconds, launch -> Outcome.timed(launch.seconds()));
  }

  private static ProcessBuilder program(Path pattern, long generations, String options) {
    List<String> command = new ArrayList<>(List.of("sh", "-c", WITH_MEMORY_CAP, "bgolly"));
    command.addAll(List.of(options.split(" ")));
    command.addAll(List.of("-m", Long.toString(generations), pattern.toString()));
    return new ProcessBuilder(command);
  }

  private static BigInteger number(String withCommas) {
    return new BigInteger(withCommas.replace(",", ""));
  }
}
