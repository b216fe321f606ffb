package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.nio.file.Path;

/** One program, with its settings, in a {@link Race}. */
interface Lane {
  /** Returns the column heading, which no other lane of the race has. */
  String label();

  /** Runs a pattern once, and gives up after about {@code limitSeconds}. */
  Outcome run(Path pattern, long generations, double limitSeconds)
      throws IOException, InterruptedException;

  /** Releases whatever the lane kept between runs of one workload. */
  default void endWorkload() {}
}
