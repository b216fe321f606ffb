package org.lifeengines.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.cli.Exit.assertContains;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A copy of life.jar, away from the checkout and with no JVM option. */
@Timeout(120)
class LifeJarIT {
  @TempDir Path folder;

  @BeforeEach
  void copyTheJar() throws IOException {
    Files.copy(Path.of("target/life.jar"), folder.resolve("life.jar"));
    Files.copy(Path.of(Cli.GLIDER), folder.resolve("glider.rle"));
  }

  @Test
  void itHoldsEveryEngine() throws Exception {
    assertEquals(Cli.life("engines"), Exit.of(start("engines")).succeeded());
  }

  @Test
  void itRunsStandardInputAndDrawsAPicture() throws Exception {
    Process process = start("run - -g 4 --json -o glider.png");
    process.getOutputStream().write("bo$2bo$3o!".getBytes(UTF_8));

    assertEquals(List.of("5"), Exit.of(process).succeeded().column("population"));
    assertTrue(Files.size(folder.resolve("glider.png")) > 0);
  }

  @Test
  void withoutATerminalShowPrintsTheLastGeneration() throws Exception {
    List<String> lines = Exit.of(start("show glider.rle -g 4")).succeeded().lines();

    assertEquals(List.of(" ▄", "▄▄█"), lines.subList(0, 2));
    assertContains(lines.get(2), "generation 4, 5 cells");
  }

  private Process start(String words) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(Cli.arguments("-jar life.jar " + words));
    return new ProcessBuilder(command).directory(folder.toFile()).start();
  }
}
