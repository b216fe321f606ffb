package org.lifeengines.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.PatternReader;
import org.lifeengines.io.RuleSpec;

/** Reads the files that a command names, as its options say. */
final class PatternSource {
  static final String STANDARD_STREAM = "-";

  private static final int HIGHEST_LEVEL = 1024;

  final Argument<RuleSpec> rule = Options.rule();
  final Argument<String> noLimits =
      Argument.flag("Read a file of any size that fits in memory.", "--no-limits");

  private final Console console;

  PatternSource(Console console) {
    this.console = console;
  }

  PatternFile read(String file) throws IOException {
    PatternReader reader = PatternReader.standard();
    if (rule.isGiven()) {
      reader = reader.withRule(rule.required());
    }
    if (noLimits.isGiven()) {
      reader =
          reader
              .withMaxCells(Long.MAX_VALUE)
              .withMaxNodes(Integer.MAX_VALUE)
              .withMaxLevel(HIGHEST_LEVEL)
              .withMaxBytes(Long.MAX_VALUE);
    }
    return file.equals(STANDARD_STREAM)
        ? reader.read(console.in(), file)
        : reader.read(Path.of(file));
  }
}
