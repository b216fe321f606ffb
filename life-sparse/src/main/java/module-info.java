/**
 * Life as sets of coordinates on the infinite board: the engine {@code sparse}.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.sparse {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.sparse;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.sparse.SparseLife.Provider;
}
