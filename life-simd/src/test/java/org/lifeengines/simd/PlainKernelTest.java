package org.lifeengines.simd;

import org.lifeengines.api.LifeProvider;
import org.lifeengines.testkit.LifeConformance;

final class PlainKernelTest extends LifeConformance {
  @Override
  protected LifeProvider provider() {
    return new TunedProvider(builder -> builder.kernels(Kernels.PLAIN));
  }
}
