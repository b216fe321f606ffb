package org.lifeengines.simd;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorSpecies;

/** Runs any rule's circuit on a few rows at a time, so that its registers stay in the cache. */
final class VectorCircuit implements RowStepper {
  private static final VectorSpecies<Long> ROWS = LongVector.SPECIES_PREFERRED;
  private static final int BATCH = 96;

  private final RuleCircuit circuit;
  private final long[][] registers;

  VectorCircuit(RuleCircuit circuit) {
    this.circuit = circuit;
    this.registers = circuit.newRegisters(BATCH);
  }

  @Override
  public void step(long[] rows, int count) {
    int[] program = circuit.program;
    for (int first = 0; first < count; first += BATCH) {
      int batch = Math.min(BATCH, count - first);
      for (int dy = 0; dy < 3; dy++) {
        int center = 7 - 3 * dy;
        load(
            rows,
            first + dy,
            registers[center + 1],
            registers[center],
            registers[center - 1],
            batch);
      }
      for (int at = 0; at < program.length; at += RuleCircuit.STRIDE) {
        choose(
            registers[program[at]],
            registers[program[at + 1]],
            registers[program[at + 2]],
            registers[program[at + 3]],
            batch);
      }
      System.arraycopy(registers[circuit.result], 0, rows, first, batch);
    }
  }

  @Override
  public String name() {
    return circuit.name();
  }

  private static void load(
      long[] rows, int from, long[] west, long[] center, long[] east, int count) {
    for (int i = 0; i < count; i += ROWS.length()) {
      LongVector cells = LongVector.fromArray(ROWS, rows, from + i);
      cells.lanewise(LSHL, 1).intoArray(west, i);
      cells.intoArray(center, i);
      cells.lanewise(LSHR, 1).intoArray(east, i);
    }
  }

  private static void choose(
      long[] into, long[] selector, long[] ifDead, long[] ifAlive, int count) {
    for (int i = 0; i < count; i += ROWS.length()) {
      LongVector dead = LongVector.fromArray(ROWS, ifDead, i);
      dead.lanewise(XOR, LongVector.fromArray(ROWS, ifAlive, i))
          .and(LongVector.fromArray(ROWS, selector, i))
          .lanewise(XOR, dead)
          .intoArray(into, i);
    }
  }
}
