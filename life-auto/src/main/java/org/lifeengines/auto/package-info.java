/**
 * An engine that chooses its algorithm as it runs.
 *
 * <p>Tiles ({@code simd}) are fastest on chaos and for single steps, and HashLife on anything
 * regular; the wrong one can be slower by orders of magnitude. {@link
 * org.lifeengines.auto.AutoLife} starts on tiles, tries HashLife when a long run lies ahead, and
 * comes back if the trial does not pay. So a soup burns down on tiles, and its ash leaps to
 * generation 2<sup>40</sup>.
 *
 * <pre>{@code
 * ILife life = new AutoLife();
 * life.add(Snapshot.builder().run(1, 0, 2).run(0, 1, 2).cell(1, 2).build()); // the R-pentomino
 * life.step(1L << 40);
 * life.population(); // 116
 * life.report(); // which engine ran, and why
 * }</pre>
 *
 * <p>Choose one of the two yourself only when you know the pattern, and the cost of the trials
 * matters. An engine is not thread-safe.
 */
package org.lifeengines.auto;
