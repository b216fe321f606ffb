package org.lifeengines.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Names the hardware that a figure was measured on. */
public final class Machine {
  private Machine() {}

  /**
   * Describes this computer and this JVM.
   *
   * @return one line
   */
  public static String describe() {
    return hardware() + "; " + System.getProperty("java.vm.name") + " " + Runtime.version();
  }

  /**
   * Describes this computer.
   *
   * @return the processor, the number of cores and the operating system
   */
  public static String hardware() {
    return linuxProperty(Path.of("/proc/cpuinfo"), "model name").orElse("unnamed processor")
        + ", "
        + Runtime.getRuntime().availableProcessors()
        + " cores, "
        + System.getProperty("os.name")
        + " "
        + System.getProperty("os.arch");
  }

  /**
   * Reads a {@code key: value} line of a file under {@code /proc}.
   *
   * @param file the file
   * @param key how the line starts
   * @return the first such value; empty if there is none, or no such file on this system
   */
  public static Optional<String> linuxProperty(Path file, String key) {
    try {
      return Files.readAllLines(file).stream()
          .filter(line -> line.startsWith(key))
          .map(line -> line.substring(line.indexOf(':') + 1).strip())
          .findFirst();
    } catch (IOException unavailable) {
      return Optional.empty();
    }
  }
}
