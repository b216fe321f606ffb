/**
 * David Stafford's table-driven algorithm: the engines {@code stafford} and {@code stafford-quad}.
 *
 * @provides org.lifeengines.api.LifeProvider
 */
module org.lifeengines.stafford {
  requires transitive org.lifeengines.api;

  exports org.lifeengines.stafford;

  provides org.lifeengines.api.LifeProvider with
      org.lifeengines.stafford.StaffordLife.Provider,
      org.lifeengines.stafford.StaffordQuadLife.Provider;
}
