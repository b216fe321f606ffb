package org.lifeengines.benchmarks.loading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.lifeengines.benchmarks.Machine;
import org.lifeengines.benchmarks.MarkdownTable;
import org.lifeengines.benchmarks.Soup;
import org.lifeengines.io.PatternFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code bench loading}: reads soups of two sizes as RLE, in turn with bgolly. */
@Command(
    name = "loading",
    description =
        "Reads a 3 MB and a 30 MB soup, warm, against the time that bgolly takes to load.")
public final class LoadingCommand implements Callable<Integer> {
  private static final double MEGABYTE = 1e6;

  @Option(names = "--sides", split = ",", paramLabel = "N", description = "The sides of the soups.")
  List<Integer> sides = List.of(2048, 6476);

  @Option(names = "--repeats", paramLabel = "N", description = "Each time is the best of so many.")
  int repeats = 5;

  /** Creates the command with its default options. */
  public LoadingCommand() {}

  @Override
  public Integer call() throws IOException, InterruptedException {
    MarkdownTable table =
        new MarkdownTable(
            List.of(
                "Soup",
                "File",
                "bgolly",
                "Read",
                "Ratio",
                "Read into `simd`",
                "Ratio",
                "Allocated",
                "Kept"));
    Path file = Files.createTempFile("soup", ".rle");
    try {
      for (int side : sides) {
        PatternFile.of(Soup.cells(side)).write(file);
        Loads loads = Loads.measure(file, repeats);
        table.addRow(
            List.of(
                side + "x" + side,
                megabytes(Files.size(file)),
                millis(loads.bgollySeconds()),
                millis(loads.readSeconds()),
                ratio(loads.bgollySeconds() / loads.readSeconds()),
                millis(loads.readAndAddSeconds()),
                ratio(loads.bgollySeconds() / loads.readAndAddSeconds()),
                megabytes(loads.allocatedBytes()),
                megabytes(loads.keptBytes())));
      }
    } finally {
      Files.delete(file);
    }
    System.out.println(table + "\n" + Machine.describe());
    return 0;
  }

  private static String megabytes(long bytes) {
    return String.format(Locale.ROOT, "%.1f MB", bytes / MEGABYTE);
  }

  private static String millis(double seconds) {
    return String.format(Locale.ROOT, "%.0f ms", seconds * 1000);
  }

  private static String ratio(double ratio) {
    return String.format(Locale.ROOT, "%.2fx", ratio);
  }
}
