package org.lifeengines.cli.corpus;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.api.Snapshot;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.RuleSpec;

/** Golly reads what we write to the same cells in the same places, and the reverse. */
class GollyExchangeTest {
  /** It has no symmetry, so a flip would show. */
  private static final String SHAPE = "2ob3o$o8bo3$5b2o11bo$19bo!";

  @TempDir Path folder;

  @BeforeAll
  static void requireGolly() {
    Golly.require();
  }

  /** Golly places RLE and macrocell with separate code, so each is a check of the other. */
  @ParameterizedTest
  @CsvSource({"0, 0", "-8, -7", "-8, -8", "-12, 3", "-12, 4", "1000003, -70001"})
  void macrocellGoesBothWays(long x, long y) throws IOException, InterruptedException {
    String rle = "#CXRLE Pos=" + x + "," + y + "\nx = 20, y = 6, rule = B3/S23\n" + SHAPE + "\n";
    Path gollys = Golly.run(Files.writeString(folder.resolve("in.rle"), rle), 0, folder);
    Snapshot cells = PatternFile.parse(SHAPE).cells().translate(x, y);
    assertEquals(cells, PatternFile.read(gollys).cells());

    Path ours = folder.resolve("ours.mc.gz");
    PatternFile.of(cells).write(ours);
    assertEquals(Files.readString(gollys), Files.readString(Golly.run(ours, 0, folder)));
  }

  @Test
  void macrocellKeepsPositionsPast64Bits() throws IOException, InterruptedException {
    BigInteger far = BigInteger.TWO.pow(100).add(BigInteger.valueOf(5));
    PatternFile shape = PatternFile.parse(SHAPE);
    PatternFile file = shape.withCells(shape.cells().translate(far, far.negate()));
    assertEquals(file.cells(), throughGolly(file, "far.mc", 0).cells());
  }

  @ParameterizedTest
  @CsvSource({
    "a.rle, B36/S23, 7",
    "a.rle.gz, 'B3/S23:T41,30', 7",
    "a.mc, 'B2-a/S12:P40,31', 7",
    "a.lif, B3/S23, 0",
    "a.cells, B3/S23, 0"
  })
  void gollyCarriesOnFromEachFormat(String name, String rule, long generation)
      throws IOException, InterruptedException {
    PatternFile file =
        PatternFile.parse(SHAPE)
            .withRule(RuleSpec.parse(rule))
            .withGeneration(BigInteger.valueOf(generation))
            .withName("3o!")
            .withComments(List.of("one\n#R B2/S\nx = 1, y = 1"));
    assertEquals(
        FastEngines.run(LifeProvider.named("simd"), file, 30),
        throughGolly(file, name, generation + 30).cells());
  }

  private PatternFile throughGolly(PatternFile file, String name, long generation)
      throws IOException, InterruptedException {
    assertEquals(List.of(), file.write(folder.resolve(name)));
    return PatternFile.read(Golly.run(folder.resolve(name), generation, folder));
  }

  static Stream<String> rules() {
    Random random = new Random(1);
    Stream<String> spellings =
        Stream.of("23/36", "s23b3", "/2", "b31/s210v", "34/2H", "W30", "w110", "B3/S23:t200");
    return Stream.of(
            spellings,
            IntStream.range(0, 4).mapToObj(GollyExchangeTest::lettersWithBit),
            Stream.of(64, 16, 4).map(bytes -> map(bytes, random)))
        .flatMap(rules -> rules);
  }

  /** Four such rules together tell each letter of a count from every other. */
  private static String lettersWithBit(int bit) {
    List<String> letters =
        List.of("ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce");
    StringBuilder births = new StringBuilder("B");
    StringBuilder survivals = new StringBuilder("/S");
    for (int count = 1; count <= letters.size(); count++) {
      String all = letters.get(count - 1);
      StringBuilder chosen = new StringBuilder();
      for (int i = all.length() - 1; i >= 0; i--) {
        chosen.append((i >> bit & 1) == 0 ? "" : all.charAt(i));
      }
      if (!chosen.isEmpty()) {
        births.append(count).append(chosen);
        survivals.append(count).append('-').append(chosen);
      }
    }
    return births.append(survivals).toString();
  }

  private static String map(int bytes, Random random) {
    byte[] table = new byte[bytes];
    random.nextBytes(table);
    table[0] &= 0x7F; // Not B0.
    return "MAP" + Base64.getEncoder().encodeToString(table);
  }

  @ParameterizedTest
  @MethodSource("rules")
  void aRuleHasGollysTableAndSpelling(String rule) throws IOException, InterruptedException {
    Snapshot.Builder neighborhoods = Snapshot.builder();
    for (int index = 0; index < 512; index++) {
      long rows = (index & 7) | (index >> 3 & 7) << 8 | (index >> 6) << 16;
      neighborhoods.block(index % 32 * 5 - 80, index / 32 * 5, rows);
    }
    Path path = folder.resolve("all.rle");
    PatternFile.of(neighborhoods.build()).write(path);
    Files.writeString(path, Files.readString(path).replace("B3/S23", rule));
    PatternFile file = PatternFile.read(path);

    Path gollys = Golly.run(path, 1, folder);

    assertEquals("#R " + file.ruleSpec(), Files.readAllLines(gollys).get(1));
    for (LifeProvider engine : FastEngines.supporting(file)) {
      assertEquals(
          PatternFile.read(gollys).cells(), FastEngines.run(engine, file, 1), engine.name());
    }
  }
}
