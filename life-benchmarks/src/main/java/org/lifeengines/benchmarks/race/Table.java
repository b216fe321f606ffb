package org.lifeengines.benchmarks.race;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.lifeengines.benchmarks.MarkdownTable;

/** The outcomes of a race, as times and as speeds relative to a baseline. */
record Table(String title, List<Column> columns, List<Row> rows) {
  static final String MEAN = "Geometric mean";

  /** The best outcome of each lane on one workload. */
  record Row(Workload workload, Map<Lane, Outcome> outcomes) {
    Outcome of(Lane lane) {
      return Objects.requireNonNull(outcomes.get(lane), lane.label());
    }
  }

  /** A lane's times and, unless {@code baselines} is empty, its speed over the fastest of those. */
  record Column(Lane lane, List<Lane> baselines) {
    static Column of(Lane lane, Lane... baselines) {
      return new Column(lane, List.of(baselines));
    }

    OptionalDouble speed(Row row) {
      Outcome own = row.of(lane);
      OptionalDouble baseline =
          baselines.stream()
              .map(row::of)
              .filter(Outcome::isFinished)
              .mapToDouble(Outcome::seconds)
              .min();
      return own.isFinished() && baseline.isPresent()
          ? OptionalDouble.of(baseline.getAsDouble() / own.seconds())
          : OptionalDouble.empty();
    }
  }

  /** Is empty if any row lacks a ratio, since leaving that row out would flatter the lane. */
  OptionalDouble geometricMean(Column column) {
    double logSum = 0;
    for (Row row : rows) {
      OptionalDouble speed = column.speed(row);
      if (speed.isEmpty()) {
        return speed;
      }
      logSum += Math.log(speed.getAsDouble());
    }
    return OptionalDouble.of(Math.exp(logSum / rows.size()));
  }

  /** Returns whether every ratio is there and no lane, baselines included, gave a wrong answer. */
  boolean isComplete() {
    return columns.stream()
            .allMatch(column -> column.baselines().isEmpty() || geometricMean(column).isPresent())
        && rows.stream()
            .flatMap(row -> row.outcomes().values().stream())
            .noneMatch(outcome -> outcome.status() == Outcome.Status.WRONG);
  }

  String markdown() {
    MarkdownTable table =
        new MarkdownTable(line("Pattern", "Generations", column -> column.lane().label()));
    for (Row row : rows) {
      Workload workload = row.workload();
      table.addRow(line(workload.name(), workload.generationsLabel(), column -> cell(row, column)));
    }
    if (rows.size() > 1) {
      table.addRow(line(MEAN, "", this::meanCell));
    }
    return title + "\n\n" + table;
  }

  static String time(Outcome outcome) {
    return switch (outcome.status()) {
      case FINISHED -> String.format(Locale.ROOT, "%.3f s", outcome.seconds());
      case CUT_OFF -> String.format(Locale.ROOT, "over %.1f s", outcome.seconds());
      case FAILED -> "failed";
      case WRONG -> "wrong";
    };
  }

  static String ratio(double value) {
    return String.format(Locale.ROOT, "%.2fx", value);
  }

  private List<String> line(String name, String generations, Function<Column, String> cell) {
    return Stream.concat(Stream.of(name, generations), columns.stream().map(cell)).toList();
  }

  private static String cell(Row row, Column column) {
    String time = time(row.of(column.lane()));
    OptionalDouble speed = column.speed(row);
    return speed.isPresent() ? ratio(speed.getAsDouble()) + " (" + time + ")" : time;
  }

  private String meanCell(Column column) {
    if (column.baselines().isEmpty()) {
      return "";
    }
    OptionalDouble mean = geometricMean(column);
    return mean.isPresent() ? "**" + ratio(mean.getAsDouble()) + "**" : "none";
  }
}
