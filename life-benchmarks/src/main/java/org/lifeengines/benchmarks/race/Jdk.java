package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;

/** An installed JDK, which lanes start their JVMs from. */
record Jdk(Path home, String vendor, String version) {
  static final String LABEL_SEPARATOR = ", Java ";

  static Jdk at(Path home) throws IOException {
    Properties release = new Properties();
    try (Reader reader = Files.newBufferedReader(home.resolve("release"))) {
      release.load(reader);
    }
    return new Jdk(home, unquoted(release, "IMPLEMENTOR"), unquoted(release, "JAVA_VERSION"));
  }

  /** Returns a lane's name with this JDK's feature release, as in "simd, Java 17". */
  String label(String lane) {
    return lane + LABEL_SEPARATOR + version.replaceFirst("\\D.*", "");
  }

  String describe() {
    return "Java " + version + " (" + vendor + ")";
  }

  ProcessBuilder java(List<String> arguments) {
    List<String> command = new ArrayList<>(arguments);
    command.add(0, home.resolve("bin/java").toString());
    return new ProcessBuilder(command);
  }

  private static String unquoted(Properties release, String key) {
    return release.getProperty(key, "unknown").replace("\"", "");
  }
}
