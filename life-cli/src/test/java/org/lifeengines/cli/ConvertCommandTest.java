package org.lifeengines.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lifeengines.cli.Cli.GUN;
import static org.lifeengines.cli.Cli.life;
import static org.lifeengines.cli.Exit.assertContains;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.io.PatternFile;

class ConvertCommandTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"gun.rle", "gun.cells", "gun.lif", "gun.mc", "GUN.MC.GZ"})
  void everyFormatKeepsTheCells(String name) throws IOException {
    Exit exit = life("convert", GUN, folder.resolve(name));

    assertEquals(0, exit.status(), exit.err());
    assertEquals("", exit.out());
    assertEquals(
        PatternFile.read(Path.of(GUN)).cells(), PatternFile.read(folder.resolve(name)).cells());
  }

  @Test
  void itWorksAsAFilter() {
    assertContains(new Cli().withInput("xs4_33").run("convert - -").succeeded().out(), "2o$2o!");
  }

  @Test
  void aRuleThatTheFormatCannotHoldGetsAWarning() {
    Path output = folder.resolve("replicator.cells");

    Exit exit = life("convert", Cli.example("replicator"), output);

    assertEquals(0, exit.status());
    assertContains(exit.err(), output + ": warning: ", "B36/S23");
  }

  @Test
  void badInputLeavesTheOutputAsItWas() throws IOException {
    Path output = Files.writeString(folder.resolve("old.rle"), "old");

    new Cli().withInput("<html>").run("convert -", output).failed("-:1:1: ");

    assertEquals("old", Files.readString(output));
  }

  @Test
  void noLimitsReadsWhatTheDefaultLimitsRefuse() {
    Path far = folder.resolve("far.mc");
    assertContains(life("run -g 2^600 --engine hashlife", Cli.GLIDER, "-o", far).err(), "warning");

    life("convert", far, "-").failed(far + ":", "limit");
    assertContains(life("convert --no-limits", far, "-").out(), "Pos=" + BigInteger.TWO.pow(598));
  }
}
