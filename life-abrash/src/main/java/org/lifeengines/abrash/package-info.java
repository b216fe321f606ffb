/**
 * Michael Abrash's neighbor-count algorithm, in the three stages through which Eric Lippert's Life
 * series develops it.
 *
 * <p>Counting eight neighbors for every cell is most of the work of Life, yet few counts change
 * from one generation to the next. So each cell is a byte that stores its count. A step reads that
 * one byte, and only a birth or a death pays to adjust the eight bytes around it.
 *
 * <pre>
 *   bit     7      6      5  4  3  2        1       0
 *         unused  edge   live neighbors   alive   next
 * </pre>
 *
 * <p>Adjusting counts while still reading them would mix two generations. The engines differ in how
 * they avoid that, and in which cells they look at:
 *
 * <ol>
 *   <li>{@link org.lifeengines.abrash.AbrashLife} reads from a copy of the board, and skips each
 *       zero byte: a dead cell with no live neighbors. Time is O(cells), at 16 bits a cell.
 *   <li>{@link org.lifeengines.abrash.AbrashChangesLife} adds a change list. A cell can change only
 *       if it or a neighbor has just changed, so no others are examined. The copy remains, and so
 *       time is still O(cells).
 *   <li>{@link org.lifeengines.abrash.AbrashOneArrayLife} first records each decision in the cell's
 *       {@code next} bit, then carries them all out. It needs no copy: time is O(changes), at 8
 *       bits a cell and the lists.
 * </ol>
 *
 * <p>All three run any count rule on a bounded plane or a torus. The last suits a board on which
 * few cells change, and {@code life-stafford} takes its idea further. Memory grows with the area of
 * the board, so use {@code life-quicklife} for a pattern that keeps spreading.
 *
 * <pre>{@code
 * ILife life = new AbrashOneArrayLife(Rule.CONWAY, Board.torus(256, 256));
 * life.add(Snapshot.builder().run(-1, 0, 3).build());
 * life.step();
 * life.get(0, -1); // true: the blinker is now vertical
 * }</pre>
 *
 * <p>An engine is not thread-safe. Separate engines share no mutable state.
 */
package org.lifeengines.abrash;
