package org.lifeengines.simd;

/**
 * Chooses the long stride. Periods that divide 8 sleep at stride 4, and those that divide 6 at
 * stride 3. Which are commoner depends on the rule, so now and then it tries the other stride, and
 * keeps the one that leaves less work.
 */
final class Gearbox {
  /** Gathering and writing back a row costs about as much as a circuit's generation. */
  private static final double GENERATIONS_OF_COPYING = 1;

  /** A change of stride wakes everything, and it takes some rounds to fall asleep again. */
  private static final int ROUNDS_IN_A_TRIAL = 5;

  /** Activity mostly declines, which flatters whichever stride comes second. */
  private static final double COST_TO_BEAT = 0.85;

  private static final int FIRST_WAIT = 24;
  private static final int LONGEST_WAIT = 1 << 14;

  private final boolean adapts;
  private int stride;
  private int wait = FIRST_WAIT;
  private int roundsLeft = FIRST_WAIT;
  private boolean onTrial;
  private double costBeforeTrial;

  private Gearbox(int stride, boolean adapts) {
    this.stride = stride;
    this.adapts = adapts;
  }

  static Gearbox fixed(int stride) {
    return new Gearbox(stride, false);
  }

  static Gearbox adaptive() {
    return new Gearbox(Tile.RIM, true);
  }

  int stride() {
    return stride;
  }

  /** Takes note of a round at the long stride, and may change that stride. */
  void afterRound(long bands) {
    if (!adapts || bands == 0 || --roundsLeft > 0) {
      return;
    }
    double cost = bands * (stride + GENERATIONS_OF_COPYING) / stride;
    if (onTrial) {
      if (cost > COST_TO_BEAT * costBeforeTrial) {
        shift();
      }
      wait = Math.min(4 * wait, LONGEST_WAIT);
      roundsLeft = wait;
    } else {
      costBeforeTrial = cost;
      shift();
      roundsLeft = ROUNDS_IN_A_TRIAL;
    }
    onTrial = !onTrial;
  }

  private void shift() {
    stride = stride == Tile.RIM ? Tile.RIM - 1 : Tile.RIM;
  }
}
