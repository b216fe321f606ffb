package org.lifeengines.benchmarks.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A lane that times {@code step} in a {@link WarmWorker}, with a new JVM for each workload. */
final class WarmJvm implements Lane {
  /** An engine, and whether its JVM has the vector module. */
  enum Contender {
    SIMD("simd", true),
    SIMD_NO_FLAG("simd", false),
    QUICKLIFE("quicklife", false);

    private final String engine;
    private final boolean vectorFlag;

    Contender(String engine, boolean vectorFlag) {
      this.engine = engine;
      this.vectorFlag = vectorFlag;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private final Jdk jdk;
  private final Contender contender;
  private final boolean singleSteps;
  private Optional<Process> worker = Optional.empty();

  WarmJvm(Jdk jdk, Contender contender, boolean singleSteps) {
    this.jdk = jdk;
    this.contender = contender;
    this.singleSteps = singleSteps;
  }

  @Override
  public String label() {
    return jdk.label(contender.toString());
  }

  @Override
  public Outcome run(Path pattern, long generations, double limitSeconds)
      throws IOException, InterruptedException {
    if (worker.isEmpty()) {
      worker = Optional.of(start(pattern, generations));
    }
    Process process = worker.orElseThrow();
    FutureTask<Outcome> answer = new FutureTask<>(() -> ask(process));
    new Thread(answer, "answer of " + label()).start();
    try {
      return answer.get((long) (limitSeconds * 1000), TimeUnit.MILLISECONDS);
    } catch (TimeoutException tooSlow) {
      endWorkload();
      return Outcome.cutOff(limitSeconds);
    } catch (ExecutionException broken) {
      return Outcome.failed(String.valueOf(broken.getCause()));
    }
  }

  @Override
  public void endWorkload() {
    worker.ifPresent(Launch::end);
    worker = Optional.empty();
  }

  private Process start(Path pattern, long generations) throws IOException {
    List<String> arguments = new ArrayList<>(List.of("-Xms1g", "-Xmx3g"));
    if (contender.vectorFlag) {
      arguments.add("--add-modules=jdk.incubator.vector");
    }
    arguments.addAll(
        List.of("-cp", System.getProperty("java.class.path"), WarmWorker.class.getName()));
    arguments.addAll(
        List.of(
            contender.engine,
            pattern.toString(),
            Long.toString(generations),
            Boolean.toString(singleSteps)));
    return jdk.java(arguments).redirectErrorStream(true).start();
  }

  private static Outcome ask(Process process) throws IOException {
    process.getOutputStream().write('\n');
    process.getOutputStream().flush();
    BufferedReader lines = process.inputReader(UTF_8);
    List<String> otherOutput = new ArrayList<>();
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      if (line.startsWith(WarmWorker.ANSWER)) {
        List<String> fields = List.of(line.split(" "));
        return Outcome.finished(
            Double.parseDouble(fields.get(1)),
            new BigInteger(fields.get(2)),
            Long.parseLong(fields.get(3)));
      }
      otherOutput.add(line);
    }
    return Outcome.failed(String.join("\n", otherOutput));
  }
}
