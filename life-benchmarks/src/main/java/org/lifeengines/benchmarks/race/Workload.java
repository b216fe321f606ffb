package org.lifeengines.benchmarks.race;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.lifeengines.benchmarks.Soup;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.RuleSpec;

/**
 * A pattern, how far to run it, and the population that bgolly reaches. Where none is recorded, the
 * lanes must agree with the first to finish.
 */
record Workload(String name, Source source, long generations, Optional<BigInteger> population) {
  /** Finds or writes the pattern's file. */
  interface Source {
    Path file(Path gollyPatterns, Path scratch) throws IOException;
  }

  static Workload golly(String path, long generations) {
    String name = path.substring(path.lastIndexOf('/') + 1, path.indexOf('.'));
    Source source =
        (gollyPatterns, scratch) -> {
          Path file = gollyPatterns.resolve(path);
          if (!Files.isRegularFile(file)) {
            throw new NoSuchFileException(
                file.toString(), null, "install Golly, or name its folder with --patterns");
          }
          return file;
        };
    return new Workload(name, source, generations, Optional.empty());
  }

  static Workload soup(int side, String rule, long generations) {
    return soup(side, Soup.USUAL_PERCENT, rule, generations);
  }

  static Workload soup(int side, int percentAlive, String rule, long generations) {
    Source source =
        (gollyPatterns, scratch) -> {
          Path file = scratch.resolve("soup.rle");
          PatternFile.of(Soup.cells(side, percentAlive)).withRule(RuleSpec.parse(rule)).write(file);
          return file;
        };
    return new Workload("soup " + side + " " + rule, source, generations, Optional.empty());
  }

  static Workload inline(String name, String rle, long generations) {
    Source source =
        (gollyPatterns, scratch) -> Files.writeString(scratch.resolve(name + ".rle"), rle);
    return new Workload(name, source, generations, Optional.empty());
  }

  Workload reaching(long cells) {
    return new Workload(name, source, generations, Optional.of(BigInteger.valueOf(cells)));
  }

  String generationsLabel() {
    return generations > 1024 && Long.bitCount(generations) == 1
        ? "2^" + Long.numberOfTrailingZeros(generations)
        : String.format(Locale.ROOT, "%,d", generations);
  }
}
