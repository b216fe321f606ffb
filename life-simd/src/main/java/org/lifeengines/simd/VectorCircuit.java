package org.lifeengines.simd;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;
import org.lifeengines.simd.Diagram.Choice;

/**
 * Runs any rule's circuit on a batch of rows at a time, so that its registers stay in the cache.
 */
final class VectorCircuit implements RowStepper {
  private static final VectorSpecies<Long> ROWS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = ROWS.length();
  private static final int BATCH = 256;

  /** Room for the two rows below a batch, in whole vectors. */
  private static final int REGISTER_ROWS = BATCH + Math.max(2, LANES);

  private final RuleCircuit circuit;

  /** All the registers. The three cells of a column are one register, read from three rows. */
  private final long[] file;

  private final Choice[] program;
  private final int result;

  VectorCircuit(RuleCircuit circuit) {
    this.circuit = circuit;
    file = new long[circuit.registers * REGISTER_ROWS];
    int[] starts = new int[circuit.registers];
    for (int register = 0; register < starts.length; register++) {
      boolean isCell = register < Diagram.ONES;
      starts[register] = isCell ? start(register % 3) + 2 - register / 3 : start(register);
    }
    program = new Choice[circuit.program.length];
    for (int i = 0; i < program.length; i++) {
      program[i] = circuit.program[i].renamed(starts);
    }
    result = starts[circuit.result];
  }

  @Override
  public void step(long[] rows, int count) {
    for (int first = 0; first < count; first += BATCH) {
      int length = Math.min(BATCH, count - first);
      splitColumns(rows, first, file, length + 2);
      countNeighbors(rows, first, file, length);
      for (Choice choice : program) {
        choose(file, choice, length);
      }
      System.arraycopy(file, result, rows, first, length);
    }
  }

  @Override
  public String name() {
    return circuit.name();
  }

  private static int start(int register) {
    return register * REGISTER_ROWS;
  }

  private static void splitColumns(long[] rows, int first, long[] file, int length) {
    for (int i = 0; i < length; i += LANES) {
      LongVector cells = LongVector.fromArray(ROWS, rows, first + i);
      cells.intoArray(file, start(1) + i);
      cells.lanewise(LSHR, 1).intoArray(file, start(0) + i);
      cells.add(cells).intoArray(file, start(2) + i);
    }
  }

  private static void countNeighbors(long[] rows, int first, long[] file, int length) {
    for (int i = 0; i < length; i += LANES) {
      LongVector above = LongVector.fromArray(ROWS, rows, first + i);
      LongVector cells = LongVector.fromArray(ROWS, rows, first + i + 1);
      LongVector below = LongVector.fromArray(ROWS, rows, first + i + 2);
      LongVector oddEnds = above.lanewise(XOR, below);
      LongVector bothEnds = above.and(below);
      LongVector one = oddEnds.lanewise(XOR, cells);
      LongVector two = bothEnds.or(oddEnds.and(cells));

      LongVector westOne = one.add(one);
      LongVector eastOne = one.lanewise(LSHR, 1);
      LongVector oddSides = westOne.lanewise(XOR, eastOne);
      LongVector carry = westOne.and(eastOne).or(oddSides.and(oddEnds));
      oddSides.lanewise(XOR, oddEnds).intoArray(file, start(Diagram.ONES) + i);

      LongVector westTwo = two.add(two);
      LongVector eastTwo = two.lanewise(LSHR, 1);
      LongVector sideTwo = westTwo.lanewise(XOR, eastTwo);
      LongVector centerTwo = bothEnds.lanewise(XOR, carry);
      sideTwo.lanewise(XOR, centerTwo).intoArray(file, start(Diagram.TWOS) + i);
      westTwo
          .and(eastTwo)
          .lanewise(XOR, bothEnds.and(carry))
          .or(sideTwo.and(centerTwo))
          .intoArray(file, start(Diagram.FOURS) + i);
    }
  }

  private static void choose(long[] file, Choice choice, int length) {
    LongVector flip = LongVector.broadcast(ROWS, choice.flip());
    for (int i = 0; i < length; i += LANES) {
      LongVector dead = LongVector.fromArray(ROWS, file, choice.ifDead() + i);
      LongVector.fromArray(ROWS, file, choice.ifAlive() + i)
          .lanewise(XOR, flip)
          .lanewise(XOR, dead)
          .and(LongVector.fromArray(ROWS, file, choice.selector() + i))
          .lanewise(XOR, dead)
          .intoArray(file, choice.target() + i);
    }
  }
}
