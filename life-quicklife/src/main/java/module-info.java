/**
 * The {@code quicklife} and {@code proto-quicklife} engines.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.quicklife {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.quicklife;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.quicklife.ProtoQuickLife.Provider,
      org.lifeengines.quicklife.QuickLife.Provider;
}
