/**
 * Tests for the author of an engine. Extend {@link org.lifeengines.testkit.LifeConformance}, name
 * your provider, and run the class with JUnit 5.
 *
 * <p>The kit compares the engine, cell for cell, with a plain oracle of its own. It uses only the
 * public API and fixed seeds.
 */
package org.lifeengines.testkit;

/*
 * For maintainers. A test is a static method marked @Promise in one of the ...Checks classes. Its
 * Scope picks Settings (a rule and a board) from the provider's Coverage, and Suite turns each pair
 * into a JUnit test. Most promises write a Script of Operations. A Replay applies those to the
 * engine and to the Oracle, and an Inspection compares the two. When they differ, the Shrinker
 * makes the script small and FailureReport prints it.
 */
