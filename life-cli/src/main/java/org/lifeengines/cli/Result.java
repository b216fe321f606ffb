package org.lifeengines.cli;

import java.util.Map;

/**
 * Where a run stands.
 *
 * @param file the argument, exactly as given
 * @param nanoseconds the time spent stepping
 */
record Result(
    String file,
    String engine,
    String rule,
    Census census,
    long nanoseconds,
    Map<String, Long> statistics) {
  static final String CSV_HEADER = "file,generation,population,x,y,width,height";

  String text() {
    String how = rule + " on " + engine + ", " + Quantities.seconds(nanoseconds, 3) + " s";
    return file + ": " + census.describe() + " [" + how + "]";
  }

  String csv() {
    String box =
        census
            .box()
            .map(at -> at.x() + "," + at.y() + "," + at.width() + "," + at.height())
            .orElse(",,,");
    boolean needsQuotes = file.chars().anyMatch(c -> ",\"\r\n".indexOf(c) >= 0);
    String name = needsQuotes ? '"' + file.replace("\"", "\"\"") + '"' : file;
    return name + "," + census.generation() + "," + census.population() + "," + box;
  }
}
