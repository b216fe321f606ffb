package org.lifeengines.cli.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.PatternReader;
import org.lifeengines.io.RuleSpec;

/** A run that is saved and read again carries on exactly as one that never stopped. */
class SavedRunTest {
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B3/S23:T31,20", "B3/S23:P30,21", "B2-a/S12:T7,3", "B13/S012V"})
  void carriesOn(String rule, @TempDir Path folder) throws IOException {
    PatternFile start =
        PatternReader.standard()
            .withRule(RuleSpec.parse(rule))
            .parse("x = 7, y = 3\nbo$3bo$2o2b3o!");
    for (LifeProvider engine : FastEngines.supporting(start)) {
      for (String name : List.of("run.rle", "run.mc.gz")) {
        Path path = folder.resolve(name);
        PatternFile saved = start;
        for (int leg : new int[] {1, 12, 37}) {
          saved
              .withCells(FastEngines.run(engine, saved, leg))
              .withGeneration(saved.generation().add(BigInteger.valueOf(leg)))
              .write(path);
          saved = PatternFile.read(path);
          long generations = saved.generation().longValueExact();
          assertEquals(FastEngines.run(engine, start, generations), saved.cells(), engine.name());
        }
        assertEquals(BigInteger.valueOf(50), saved.generation());
      }
    }
  }
}
