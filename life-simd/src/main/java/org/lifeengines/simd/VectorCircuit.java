package org.lifeengines.simd;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/** Runs any rule's circuit on a few rows at a time, so that its registers stay in the cache. */
final class VectorCircuit implements RowStepper {
  private static final VectorSpecies<Long> ROWS = LongVector.SPECIES_PREFERRED;
  private static final int LANES = ROWS.length();

  /** A constant, so that the JIT unrolls each choice into straight code. */
  private static final int BATCH = 32;

  private final RuleCircuit circuit;
  private final long[][] registers;

  /** The circuit's program, with each register's number replaced by the register. */
  private final long[][] operands;

  VectorCircuit(RuleCircuit circuit) {
    this.circuit = circuit;
    registers = circuit.newRegisters(BATCH);
    operands = new long[circuit.program.length][];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = registers[circuit.program[i]];
    }
  }

  @Override
  public void step(long[] rows, int count) {
    for (int first = 0; first < count; first += BATCH) {
      for (int dy = 0; dy < 3; dy++) {
        int center = 7 - 3 * dy;
        load(rows, first + dy, registers[center + 1], registers[center], registers[center - 1]);
      }
      for (int at = 0; at < operands.length; at += RuleCircuit.STRIDE) {
        choose(operands[at], operands[at + 1], operands[at + 2], operands[at + 3]);
      }
      System.arraycopy(registers[circuit.result], 0, rows, first, BATCH);
    }
  }

  @Override
  public String name() {
    return circuit.name();
  }

  private static void load(long[] rows, int from, long[] west, long[] center, long[] east) {
    for (int i = 0; i < BATCH; i += LANES) {
      LongVector cells = LongVector.fromArray(ROWS, rows, from + i);
      cells.lanewise(LSHL, 1).intoArray(west, i);
      cells.intoArray(center, i);
      cells.lanewise(LSHR, 1).intoArray(east, i);
    }
  }

  private static void choose(long[] into, long[] selector, long[] ifDead, long[] ifAlive) {
    for (int i = 0; i < BATCH; i += LANES) {
      LongVector dead = LongVector.fromArray(ROWS, ifDead, i);
      dead.lanewise(XOR, LongVector.fromArray(ROWS, ifAlive, i))
          .and(LongVector.fromArray(ROWS, selector, i))
          .lanewise(XOR, dead)
          .intoArray(into, i);
    }
  }
}
