package org.lifeengines.simd;

import org.lifeengines.api.Rule;

/**
 * Runs the plain kernel until the vector kernel has won its {@link Trial}. Both give the same
 * cells, so the clock decides only the speed.
 */
final class WarmingKernel implements Kernel {
  private static final Trial CONWAY_TRIAL = new Trial();
  private static final Trial CIRCUIT_TRIAL = new Trial();

  private final Rule rule;
  private final Trial trial;
  private Kernel kernel;
  private boolean settled;
  private boolean longJob;

  WarmingKernel(Rule rule) {
    this.rule = rule;
    trial = rule.equals(Rule.CONWAY) ? CONWAY_TRIAL : CIRCUIT_TRIAL;
    settled = trial.isWon();
    kernel = settled ? Kernels.vector(rule) : new PlainKernel(rule);
  }

  @Override
  public void run(Strip strip) {
    if (settled) {
      kernel.run(strip);
      return;
    }
    long start = System.nanoTime();
    kernel.run(strip);
    trial.afterPlainWork(rule, System.nanoTime() - start, longJob);
    if (trial.isWon()) {
      kernel = Kernels.vector(rule);
      settled = true;
    } else {
      settled = trial.isLost();
    }
  }

  @Override
  public void expectLongJob() {
    longJob = true;
  }

  @Override
  public boolean isWarm() {
    return settled;
  }

  @Override
  public String name() {
    return kernel.name();
  }
}
