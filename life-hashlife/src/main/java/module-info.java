/** Bill Gosper's HashLife, in bounded memory. */
module org.lifeengines.hashlife {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.hashlife;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.hashlife.HashLife.Provider;
}
