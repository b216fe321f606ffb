package org.lifeengines.hashlife;

import org.lifeengines.api.Rule;

/** A rule, applied to words of two 32-cell rows. One thread uses an instance. */
interface RowStepper {
  /**
   * Replaces each of the first {@code length} words. Given rows 0 and 1 in {@code pairs[i]} and
   * rows 2 and 3 in {@code below[i]}, it leaves the next generation of rows 1 and 2 in {@code
   * pairs[i]}. Columns 0 and 31 may come out wrong.
   */
  void step(long[] pairs, long[] below, int length);

  static RowStepper of(Rule rule) {
    if (rule.equals(Rule.CONWAY)) {
      return new ConwayStepper();
    }
    return rule.isOuterTotalistic() ? new CountStepper(rule) : new TableStepper(rule);
  }
}
