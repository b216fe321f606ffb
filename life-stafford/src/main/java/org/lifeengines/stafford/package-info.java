/**
 * David Stafford's algorithm, which packs several cells and their neighbor counts into a {@code
 * short} and steps them together by table.
 *
 * <p>It builds on Michael Abrash's idea of storing counts ({@code life-abrash}). A cell has up to
 * eight live neighbors, which takes four bits; but the neighbors within a group are known from the
 * group's own bits, so only those <em>outside</em> it need counting. A step makes two passes:
 *
 * <ol>
 *   <li>Visit the groups that changed last time, and those beside them. One look-up gives the next
 *       state of all cells of a group. List the groups where it differs.
 *   <li>Give each listed group its next state. One look-up gives a number to add to each
 *       neighboring group, which adjusts all of that group's counts at once.
 * </ol>
 *
 * <p>{@link org.lifeengines.stafford.StaffordLife} is the design that won Abrash's optimization
 * challenge, as Eric Lippert's Life series explains it. A group is a <em>triplet</em> of cells in a
 * row, which have at most 7, 6 and 7 neighbors outside it:
 *
 * <pre>
 *   bit    15 14 13   12 11 10    9  8  7    6  5  4    3  2  1     0
 *            right     middle      left      current     next      edge
 *            count     count       count     states     states
 * </pre>
 *
 * <p>{@link org.lifeengines.stafford.StaffordQuadLife} is a design that Stafford described to
 * Lippert, and that the series leaves unbuilt. A group is a 2x2 <em>quad</em>. Its four counts go
 * from 0 to 5, but they share neighbors, so only 472 combinations occur, and nine bits number them.
 * The next state is kept in the change list:
 *
 * <pre>
 *   bit    15 14 13 12 11 10  9  8  7    6  5  4  3      2       1       0
 *                 configuration            current states  listed  unused   edge
 * </pre>
 *
 * <p>Time is O(changes), and memory is 5&frac13; or 4 bits a cell and the lists. Both engines run
 * any count rule on a bounded plane or a torus. They suit a board on which few cells change; for a
 * busy board, or a pattern that keeps spreading, use {@code life-simd}.
 *
 * <pre>{@code
 * ILife life = new StaffordQuadLife(Rule.CONWAY, Board.torus(256, 256));
 * life.add(Snapshot.builder().run(-1, 0, 3).build());
 * life.step();
 * life.get(0, -1); // true: the blinker is now vertical
 * }</pre>
 *
 * <p>An engine is not thread-safe. Separate engines share no mutable state.
 */
package org.lifeengines.stafford;
