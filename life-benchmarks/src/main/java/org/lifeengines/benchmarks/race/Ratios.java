package org.lifeengines.benchmarks.race;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The speeds of a {@link Table}, as they are saved for the chart. */
record Ratios(List<Ratio> ratios) {
  record Ratio(String row, String lane, double speed) {}

  private static final Gson JSON = new GsonBuilder().setPrettyPrinting().create();

  static Ratios of(Table table) {
    List<Ratio> ratios = new ArrayList<>();
    for (Table.Column column : table.columns()) {
      String lane = column.lane().label();
      for (Table.Row row : table.rows()) {
        column
            .speed(row)
            .ifPresent(speed -> ratios.add(new Ratio(row.workload().name(), lane, speed)));
      }
      table.geometricMean(column).ifPresent(mean -> ratios.add(new Ratio(Table.MEAN, lane, mean)));
    }
    return new Ratios(ratios);
  }

  static Ratios load(Path results, String name) throws IOException {
    return JSON.fromJson(Files.readString(results.resolve(name + ".json")), Ratios.class);
  }

  /** Keeps the lanes that ran on one release of Java, and drops it from their labels. */
  Ratios onJava(int release) {
    String suffix = Jdk.LABEL_SEPARATOR + release;
    return new Ratios(
        ratios.stream()
            .filter(ratio -> ratio.lane().endsWith(suffix))
            .map(ratio -> new Ratio(ratio.row(), ratio.lane().replace(suffix, ""), ratio.speed()))
            .toList());
  }

  void save(Path results, String name) throws IOException {
    Files.writeString(results.resolve(name + ".json"), JSON.toJson(this));
  }
}
