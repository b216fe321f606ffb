package org.lifeengines.benchmarks.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.io.PatternFile;

/**
 * The best times for loading one file, and the memory that a read takes.
 *
 * @param bgollySeconds a bgolly that only loads the file, less one that loads an empty pattern
 * @param readAndAddSeconds the like of bgolly's load, which ends with the cells in an engine
 * @param allocatedBytes all that a read allocates, which bounds its peak
 */
record Loads(
    double bgollySeconds,
    double readSeconds,
    double readAndAddSeconds,
    long allocatedBytes,
    long keptBytes) {
  private static final int WARM_UPS = 3;
  private static final String LOAD_ONLY = "ulimit -v 6000000; timeout 120 bgolly -a QuickLife -m 0";

  static Loads measure(Path file, int repeats) throws IOException, InterruptedException {
    Path empty = Files.writeString(Files.createTempFile("empty", ".rle"), "x = 0, y = 0\n!\n");
    double launch = Double.MAX_VALUE;
    double bgolly = Double.MAX_VALUE;
    double read = Double.MAX_VALUE;
    double readAndAdd = Double.MAX_VALUE;
    try {
      for (int i = 0; i < WARM_UPS; i++) {
        requireSamePopulation(file, add(PatternFile.read(file)));
      }
      for (int i = 0; i < repeats; i++) {
        launch = Math.min(launch, timeBgolly(empty));
        bgolly = Math.min(bgolly, timeBgolly(file));
        long start = System.nanoTime();
        PatternFile pattern = PatternFile.read(file);
        read = Math.min(read, secondsSince(start));
        add(pattern);
        readAndAdd = Math.min(readAndAdd, secondsSince(start));
      }
    } finally {
      Files.delete(empty);
    }

    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long usedBefore = liveBytes();
    long allocatedBefore = threads.getCurrentThreadAllocatedBytes();
    PatternFile pattern = PatternFile.read(file);
    long allocated = threads.getCurrentThreadAllocatedBytes() - allocatedBefore;
    try {
      return new Loads(bgolly - launch, read, readAndAdd, allocated, liveBytes() - usedBefore);
    } finally {
      Reference.reachabilityFence(pattern);
    }
  }

  private static ILife add(PatternFile pattern) {
    ILife life = LifeProvider.named("simd").create(pattern.rule(), pattern.board());
    life.add(pattern.cells());
    return life;
  }

  private static void requireSamePopulation(Path file, ILife life)
      throws IOException, InterruptedException {
    String output = runBgolly(file, "");
    if (output.lines().noneMatch(String.format(Locale.US, "0: %,d", life.population())::equals)) {
      throw new IOException("we read " + life.population() + " cells, but bgolly says " + output);
    }
  }

  private static double timeBgolly(Path file) throws IOException, InterruptedException {
    long start = System.nanoTime();
    runBgolly(file, " -q -q"); // Quiet, so that it does not count the cells.
    return secondsSince(start);
  }

  private static String runBgolly(Path file, String options)
      throws IOException, InterruptedException {
    String script = LOAD_ONLY + options + " \"$1\"";
    Process process =
        new ProcessBuilder("sh", "-c", script, "bgolly", file.toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException("bgolly failed: " + output);
    }
    return output;
  }

  private static long liveBytes() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  private static double secondsSince(long startNanos) {
    return (System.nanoTime() - startNanos) / 1e9;
  }
}
