/**
 * Michael Abrash's neighbor-count algorithm: the engines {@code abrash}, {@code abrash-changes} and
 * {@code abrash-onearray}.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.abrash {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.abrash;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.abrash.AbrashLife.Provider,
      org.lifeengines.abrash.AbrashChangesLife.Provider,
      org.lifeengines.abrash.AbrashOneArrayLife.Provider;
}
