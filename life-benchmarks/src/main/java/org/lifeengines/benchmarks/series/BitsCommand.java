package org.lifeengines.benchmarks.series;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.lifeengines.api.ILife;
import org.lifeengines.api.Snapshot;
import org.lifeengines.benchmarks.Machine;
import org.lifeengines.benchmarks.MarkdownTable;
import org.lifeengines.benchmarks.Soup;
import org.openjdk.jol.info.GraphStats;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** Weighs engines with JOL, when empty and after a soup has settled into ash. */
@Command(name = "bits", description = "Measures the bits a cell of the engines of the Life series.")
public final class BitsCommand implements Runnable {
  private static final int GENERATIONS = 6_000;

  private record Subject(String engine, int side, String seriesFigure) {}

  private static final List<Subject> SUBJECTS =
      List.of(
          new Subject("naive", 512, ""),
          new Subject("scholes", 512, ""),
          new Subject("abrash", 512, "8"),
          new Subject("abrash-changes", 512, "8"),
          new Subject("abrash-onearray", 512, "8"),
          new Subject("stafford", 512, "about 5"),
          new Subject("stafford-quad", 512, "4"),
          new Subject("proto-quicklife", 256, "about 4"),
          new Subject("sparse", 512, "128 a living cell"));

  @SuppressWarnings("NullAway.Init") // picocli fills it.
  @Spec
  CommandSpec command;

  private BitsCommand() {}

  @Override
  public void run() {
    MarkdownTable table =
        new MarkdownTable(
            List.of(
                "Engine",
                "Soup",
                "Bits a cell, empty",
                "Bits a cell, ash",
                "Bits a living cell, ash",
                "Series"));
    SUBJECTS.forEach(subject -> table.addRow(row(subject)));
    PrintWriter out = command.commandLine().getOut();
    out.println(table + "\n" + Machine.describe());
    out.flush();
  }

  private static List<String> row(Subject subject) {
    int side = subject.side();
    Scenario blank = new Scenario(Snapshot.EMPTY, side, 0);
    ILife twin = blank.start(subject.engine());
    ILife empty = blank.start(subject.engine());
    ILife ash = new Scenario(Soup.cells(side), side, GENERATIONS).run(subject.engine());
    long ashBits = ownBits(ash, twin);
    boolean hasArea = !ash.board().isInfinite();
    return List.of(
        "`" + subject.engine() + "`",
        side + "x" + side,
        hasArea ? ratio(ownBits(empty, twin), (long) side * side) : "",
        hasArea ? ratio(ashBits, (long) side * side) : "",
        ratio(ashBits, ash.population()),
        subject.seriesFigure());
  }

  /** Counts all that an engine reaches, less what it shares with another of its kind. */
  static long ownBits(ILife life, ILife twin) {
    // Lets JOL look inside lambdas and records.
    System.setProperty("jol.magicFieldOffset", "true");
    // JOL would otherwise start a debugger on this process, for details that sizes do not need.
    System.setProperty("jol.skipHotspotSAAttach", "true");
    long both = GraphStats.parseInstance(life, twin).totalSize();
    return Byte.SIZE * (both - GraphStats.parseInstance(twin).totalSize());
  }

  private static String ratio(long bits, long cells) {
    return String.format(Locale.ROOT, "%.1f", (double) bits / cells);
  }
}
