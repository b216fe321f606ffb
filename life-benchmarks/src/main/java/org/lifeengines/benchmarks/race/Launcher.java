package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The {@code ./life} script on one JDK, built and ready to be timed. */
final class Launcher {
  private static final Path SCRIPT = Path.of("life").toAbsolutePath();
  private static final double BUILD_SECONDS = 600;

  private final Jdk jdk;

  private Launcher(Jdk jdk) {
    this.jdk = jdk;
  }

  /** Runs the script once, because its first run builds the jar and a class-data archive. */
  static Launcher prepare(Jdk jdk, Path smallPattern) throws IOException, InterruptedException {
    Launcher launcher = new Launcher(jdk);
    Outcome first = launcher.lane("life").run(smallPattern, 1, BUILD_SECONDS);
    if (!first.isFinished()) {
      throw new IOException(SCRIPT + " does not run on " + jdk.describe() + ": " + first.problem());
    }
    return launcher;
  }

  LifeProcess lane(String name, String... options) {
    return new LifeProcess(jdk.label(name), SCRIPT, jdk, List.of(options));
  }

  /** Returns a lane with every core, and as much memory as bgolly's HashLife is given. */
  LifeProcess engine(String engine) {
    return engine(engine, Runtime.getRuntime().availableProcessors());
  }

  LifeProcess engine(String engine, int threads) {
    return lane(
        engine + ", " + threads + (threads == 1 ? " thread" : " threads"),
        "--engine=" + engine,
        "--threads=" + threads,
        "--memory=" + Bgolly.HASHLIFE_MEGABYTES + "m");
  }
}
