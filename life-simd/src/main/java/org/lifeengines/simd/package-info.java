/**
 * Life at one bit a cell, where adders made of AND, OR and XOR count the neighbors of every cell in
 * a word at once.
 *
 * <p>{@link org.lifeengines.simd.SimdLife} cuts the board into tiles of 56x256 cells and computes
 * only the rows near a change. It stacks those rows, each with a four-cell rim from the neighboring
 * tiles, into one array, and runs that for four generations before the tiles exchange cells again.
 * Still lifes and short-period oscillators cost nothing. Choose it for soups, for animation, and
 * for sized boards. For a regular pattern over millions of generations use {@code life-hashlife},
 * or let {@code life-auto} choose.
 *
 * <pre>{@code
 * ILife life = new SimdLife(Rule.CONWAY, Board.torus(1024, 1024));
 * life.add(Snapshot.builder().run(-1, 0, 3).build());
 * life.step();
 * life.get(0, -1); // true: the blinker is now vertical
 * }</pre>
 *
 * <p>{@link org.lifeengines.simd.FrijtersLife} is the idea at its smallest, after Jeroen Frijters:
 * a 16x16 board held as 256 bits and stepped with operations on the whole board. Read it first.
 *
 * <p>An engine is not thread-safe. Separate engines share no cells; they share only the knowledge
 * of whether the JVM has compiled the vector code yet.
 */
package org.lifeengines.simd;
