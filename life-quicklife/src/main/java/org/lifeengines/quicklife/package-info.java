/**
 * Alan Hensel's QuickLife, and the prototype that Eric Lippert builds on the way to it.
 *
 * <h2>Look up four cells at a time</h2>
 *
 * <p>A 4x4 square, a <i>Quad2</i>, is 16 bits, and determines the next state of its middle 2x2
 * cells. A table of 65,536 entries, built from the rule, holds every answer, so no neighbor is ever
 * counted and any rule runs at about the same speed. A second table serves a Quad2 that is cut by
 * masks from two neighbors, and so has its halves exchanged. Four Quad2s make a <i>Quad3</i>, one
 * {@code long}, which sixteen look-ups step. A <i>Quad4</i> is 16x16, and holds two generations.
 *
 * <pre>
 *    Quad2: bit numbers     Quad3: bit ranges     Quad4: eight Quad3s
 *       0  1  2  3
 *       4  5  6  7            0..15  32..47         even      odd
 *       8  9 10 11           16..31  48..63         NW NE     NW NE
 *      12 13 14 15                                  SW SE     SW SE
 * </pre>
 *
 * <h2>Stagger the generations</h2>
 *
 * <p>The middle of a square is one cell in from its corner. QuickLife lets the answers lie where
 * they fall: odd generations are stored one cell southeast of even ones, and the next step leads
 * back northwest. A step then reads three neighboring Quad4s instead of eight. {@link
 * org.lifeengines.quicklife.ProtoQuickLife} stops here, and steps all of a 256x256 board.
 *
 * <h2>Skip what repeats</h2>
 *
 * <p>A new Quad3 overwrites the one from two generations earlier. If the two are equal, whatever
 * was computed from the old one is still right. {@link org.lifeengines.quicklife.QuickLife}
 * compares each Quad3 and its edges, and recomputes only the Quad3s that read a difference. A Quad4
 * with such work is <i>active</i>. The others are <i>stable</i>, if they hold still lifes or
 * period-2 oscillators, or <i>dead</i>, and a step never visits them. A change on an edge wakes or
 * allocates the neighbor there, and a Quad4 that stays dead is freed.
 *
 * <h2>Cost, and when to choose it</h2>
 *
 * <p>Time is proportional to the active area. Memory is a little over four bits for each cell of an
 * occupied Quad4, plus 128 KB of tables, which engines that run Conway's rule share.
 *
 * <p>Choose {@code quicklife} for a chaotic or spreading pattern when you want a small engine that
 * needs no JVM flag and treats all rules alike. {@code simd} is usually faster, and so is {@code
 * hashlife} for long runs of regular patterns. {@code proto-quicklife} is there to be read, and to
 * show what the tables alone are worth.
 *
 * <pre>{@code
 * ILife life = new QuickLife();
 * life.add(Snapshot.builder().cell(1, 0).cell(2, 1).run(0, 2, 3).build());
 * life.step(4000);
 * life.get(1001, 1000); // true: the glider has moved 1,000 cells
 * }</pre>
 *
 * <p>An engine is not thread-safe. Separate engines share no mutable state.
 */
package org.lifeengines.quicklife;
