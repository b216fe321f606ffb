package org.lifeengines.simd;

import java.util.Optional;
import org.lifeengines.api.Rule;

/** Picks the kernel that this JVM can run well. Falling back is ordinary, and is not logged. */
enum Kernels {
  /** Plain at first, and the vector kernel once a job is long enough to repay compiling it. */
  BEST,
  PLAIN,
  VECTOR;

  private static final Optional<Module> VECTOR_MODULE =
      ModuleLayer.boot().findModule("jdk.incubator.vector");

  Kernel create(Rule rule) {
    if (this == VECTOR) {
      return vector(rule);
    }
    return this == BEST && vectorsMayPay() ? new WarmingKernel(rule) : new PlainKernel(rule);
  }

  static Kernel vector(Rule rule) {
    Kernels.class.getModule().addReads(VECTOR_MODULE.orElseThrow());
    return new VectorKernel(rule);
  }

  private static boolean vectorsMayPay() {
    // HotSpot's own words for running without its optimizing compiler.
    String mode = System.getProperty("java.vm.info", "");
    return VECTOR_MODULE.isPresent()
        && !mode.contains("interpreted mode")
        && !mode.contains("emulated-client");
  }
}
