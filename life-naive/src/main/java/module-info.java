/**
 * The plain array engine, {@code naive}: the one to read first, and the baseline for the others.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.naive {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.naive;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.naive.NaiveLife.Provider;
}
