package org.lifeengines.benchmarks.race;

import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A lane that ignores the pattern, and times {@link EmptyProgram} from launch to exit. */
record EmptyJvm(Jdk jdk, Path classFolder) implements Lane {
  /** Copies the program to a folder, since opening this large jar would slow the baseline. */
  static EmptyJvm install(Jdk jdk, Path classFolder) throws IOException {
    String resource = EmptyProgram.class.getName().replace('.', '/') + ".class";
    Path copy = classFolder.resolve(resource);
    Files.createDirectories(copy.getParent());
    Files.write(copy, Resources.toByteArray(Resources.getResource(resource)));
    return new EmptyJvm(jdk, classFolder);
  }

  @Override
  public String label() {
    return jdk.label("empty program");
  }

  @Override
  public Outcome run(Path pattern, long generations, double limitSeconds)
      throws IOException, InterruptedException {
    ProcessBuilder program =
        jdk.java(List.of("-cp", classFolder.toString(), EmptyProgram.class.getName()));
    return Launch.time(program, limitSeconds, launch -> Outcome.timed(launch.seconds()));
  }
}
