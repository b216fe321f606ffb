/**
 * John Scholes' whole-array method, from his Life in one line of APL.
 *
 * <p>A step never looks at a single cell. It shifts, adds and compares whole matrices, which hold a
 * byte a cell, row by row. Adding the board to itself shifted left and right, and that sum to
 * itself shifted up and down, gives the total of every 3x3 block:
 *
 * <pre>
 *     board          row sums        block sums      next board
 *   0 0 0 0 0       0 0 0 0 0        0 0 0 0 0       0 0 0 0 0
 *   0 0 0 0 0       0 0 0 0 0        1 2 3 2 1       0 0 1 0 0
 *   0 1 1 1 0       1 2 3 2 1        1 2 3 2 1       0 0 1 0 0
 *   0 0 0 0 0       0 0 0 0 0        1 2 3 2 1       0 0 1 0 0
 *   0 0 0 0 0       0 0 0 0 0        0 0 0 0 0       0 0 0 0 0
 * </pre>
 *
 * <p>The total includes the cell itself, so Life is "the sum is 3, or the sum is 4 and the cell is
 * alive". Any other count rule is another such list of sums.
 *
 * <p>Time is O(cells) whatever lives, and memory is four matrices, 32 bits a cell. Each operation
 * is a plain loop or a block copy, which the JVM runs with vector instructions. The engine takes a
 * bounded plane or a torus, and suits a small, busy one. {@code life-simd} applies the same idea at
 * one bit a cell, and skips what is quiet.
 *
 * <pre>{@code
 * ILife life = new ScholesLife(Rule.CONWAY, Board.torus(256, 256));
 * life.add(Snapshot.builder().run(-1, 0, 3).build());
 * life.step();
 * life.get(0, -1); // true: the blinker is now vertical
 * }</pre>
 *
 * <p>An engine is not thread-safe. Separate engines share no mutable state.
 */
package org.lifeengines.scholes;
