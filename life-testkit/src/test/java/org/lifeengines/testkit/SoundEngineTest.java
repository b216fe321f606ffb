package org.lifeengines.testkit;

import org.lifeengines.api.LifeProvider;

/** The engine that the broken ones are made from passes, so each is caught for its own fault. */
class SoundEngineTest extends LifeConformance {
  @Override
  protected LifeProvider provider() {
    return new TestProvider(TiledLife::new);
  }
}
