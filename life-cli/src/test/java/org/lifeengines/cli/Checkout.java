package org.lifeengines.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The launcher in a checkout of its own, whose Maven only copies the life.jar under test. */
final class Checkout {
  final Path root;
  final Path jar;
  final Path source;
  final Map<String, String> environment = new HashMap<>();

  private final Path folder;

  Checkout(Path folder, String name) throws IOException {
    this.folder = folder;
    root = folder.resolve(name);
    jar = root.resolve("life-cli/target/life.jar");
    source = Files.createDirectories(root.resolve("life-api/src/main")).resolve("A.java");
    Files.createFile(source);
    Files.copy(Path.of("../life"), root.resolve("life"), StandardCopyOption.COPY_ATTRIBUTES);
    Files.copy(Path.of(Cli.GLIDER), folder.resolve("glider.rle"));
    script(
        "bin/mvn",
        """
        echo "$*" >>builds
        echo noise from Maven
        cp "$BUILT_JAR" life-cli/target/life.jar
        exit "${MAVEN_STATUS:-0}"
        """);
    environment.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    environment.put("BUILT_JAR", Path.of("target/life.jar").toAbsolutePath().toString());
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("XDG_CACHE_HOME", folder.resolve("cache").toString());
  }

  /** Switches to a new JDK whose java prints its arguments, and pretends to dump an archive. */
  Path useEchoingJdk(String name) throws IOException {
    environment.put("JAVA_HOME", folder.resolve(name).toString());
    return script(
        name + "/bin/java",
        """
        for argument; do
          case $argument in
            -XX:SharedArchiveFile=*.part) echo archive >"${argument#*=}" ;;
          esac
        done
        printf '%s\\n' "$@"
        """);
  }

  private Path script(String name, String body) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, "#!/bin/sh\n" + body);
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  /** Dates every file in the past, and the jar last, so that any later edit is newer. */
  void age() throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.toList()) {
        Files.setLastModifiedTime(file, FileTime.fromMillis(file.equals(jar) ? 20_000 : 10_000));
      }
    }
  }

  List<String> builds() throws IOException {
    return Files.readAllLines(root.resolve("builds"));
  }

  ProcessBuilder command(Path launcher, String words, Object... more) {
    ProcessBuilder builder = new ProcessBuilder(Cli.arguments(words, more));
    builder.command().add(0, launcher.toString());
    builder.environment().keySet().removeIf(key -> key.matches("LIFE_.*|LC_.*|LANG"));
    builder.environment().putAll(environment);
    return builder.directory(folder.toFile());
  }

  Process start(String words, Object... more) throws IOException {
    return command(root.resolve("life"), words, more).start();
  }

  Exit life(String words, Object... more) throws IOException, InterruptedException {
    return Exit.of(start(words, more));
  }
}
