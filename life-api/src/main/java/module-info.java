/**
 * The interfaces and value types that every Life engine shares. Start at {@link
 * org.lifeengines.api.ILife}.
 *
 * @uses org.lifeengines.api.LifeProvider
 */
module org.lifeengines.api {
  exports org.lifeengines.api;

  uses org.lifeengines.api.LifeProvider;
}
