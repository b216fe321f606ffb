/**
 * Bill Gosper's HashLife.
 *
 * <p>The board is a quadtree in which equal squares are stored once, and each square remembers what
 * its middle will become. A pattern that repeats itself in space or in time is then computed only
 * once, and a run of 2<sup>100</sup> generations can take milliseconds.
 *
 * <p>It suits engineered patterns, sparse ones, and long runs of anything that has settled. It is
 * slow while a large area is chaotic, and it has no bounded boards; use {@code life-simd} for
 * those.
 *
 * <pre>{@code
 * ILife life = new HashLife();
 * life.add(Snapshot.builder().run(1, 0, 2).run(0, 1, 2).cell(1, 2).build()); // the R-pentomino
 * life.step(1_000_000_000_000L);
 * life.population(); // 116
 * }</pre>
 *
 * <p>An engine is not thread-safe. Separate engines share no mutable state.
 */
package org.lifeengines.hashlife;
