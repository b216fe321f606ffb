package org.lifeengines.cli;

import java.math.BigInteger;

/**
 * Steps a run, and on a terminal shows how far it has got. Anywhere else the engine is given each
 * count whole, which lets it plan best.
 */
final class Progress implements AutoCloseable {
  private static final int LABEL_WIDTH = 20;

  private final Run run;
  private final boolean shown;
  private final StatusTicker ticker;
  private final Stride stride = new Stride();
  private volatile BigInteger done = BigInteger.ZERO;

  private Progress(Console console, Run run) {
    this.run = run;
    this.shown = console.errorIsTerminal();
    this.ticker = new StatusTicker(console);
  }

  static Progress start(Console console, Run run, String label, BigInteger total) {
    Progress progress = new Progress(console, run);
    progress.ticker.start(() -> line(label, progress.done, total));
    return progress;
  }

  void advance(BigInteger generations) {
    if (!shown) {
      run.advance(generations);
      return;
    }
    BigInteger end = done.add(generations);
    while (done.compareTo(end) < 0) {
      // Strides of 1, 1, 2, 4 and so on land on powers of two, and leave no odd remainder.
      BigInteger length = stride.length().min(done.max(BigInteger.ONE)).min(end.subtract(done));
      long before = ticker.elapsedNanos();
      run.advance(length);
      long after = ticker.elapsedNanos();
      if (length.equals(stride.length())) {
        stride.took(after - before, after);
      }
      done = run.generationsAdded();
    }
  }

  /** Fits in 80 columns, since a line that wraps cannot be written over. */
  static String line(String label, BigInteger done, BigInteger total) {
    int excess = label.length() - LABEL_WIDTH;
    String name = excess > 0 ? "..." + label.substring(excess + 3) : label;
    BigInteger percent = done.multiply(BigInteger.valueOf(100)).divide(total.max(BigInteger.ONE));
    String count = Quantities.brief(done) + " of " + Quantities.brief(total);
    return name + ": " + count + " generations (" + percent + "%)";
  }

  @Override
  public void close() {
    ticker.close();
  }
}
