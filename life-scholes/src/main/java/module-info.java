/**
 * John Scholes' whole-array method: the engine {@code scholes}.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.scholes {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.scholes;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.scholes.ScholesLife.Provider;
}
