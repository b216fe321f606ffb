package org.lifeengines.benchmarks.race;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A lane that times {@code ./life run} from launch to exit. */
record LifeProcess(String label, Path launcher, Jdk jdk, List<String> options) implements Lane {
  @Override
  public Outcome run(Path pattern, long generations, double limitSeconds)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(launcher.toString(), "run", pattern.toString()));
    command.addAll(List.of("-g", Long.toString(generations), "--json"));
    command.addAll(options);
    ProcessBuilder program = new ProcessBuilder(command);
    program.environment().put("JAVA_HOME", jdk.home().toString());
    return Launch.time(program, limitSeconds, LifeProcess::readJson);
  }

  LifeProcess writingTo(Path file) {
    List<String> withOutput = new ArrayList<>(options);
    withOutput.addAll(List.of("-o", file.toString()));
    return new LifeProcess(label, launcher, jdk, withOutput);
  }

  private static Outcome readJson(Launch launch) {
    JsonObject result = JsonParser.parseString(launch.output()).getAsJsonObject();
    return Outcome.finished(
        launch.seconds(), result.get("population").getAsBigInteger(), launch.peakResidentBytes());
  }
}
