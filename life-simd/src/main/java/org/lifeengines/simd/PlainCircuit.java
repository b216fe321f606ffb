package org.lifeengines.simd;

/** Runs any rule's circuit one choice at a time, in loops that the JIT vectorizes by itself. */
final class PlainCircuit implements RowStepper {
  private final RuleCircuit circuit;
  private final long[][] registers;

  PlainCircuit(RuleCircuit circuit) {
    this.circuit = circuit;
    this.registers = circuit.newRegisters(Strip.CAPACITY);
  }

  @Override
  public void step(long[] rows, int count) {
    for (int dy = 0; dy < 3; dy++) {
      int center = 7 - 3 * dy;
      System.arraycopy(rows, dy, registers[center], 0, count);
      shift(registers[center], registers[center + 1], registers[center - 1], count);
    }
    int[] program = circuit.program;
    for (int at = 0; at < program.length; at += RuleCircuit.STRIDE) {
      choose(
          registers[program[at]],
          registers[program[at + 1]],
          registers[program[at + 2]],
          registers[program[at + 3]],
          count);
    }
    System.arraycopy(registers[circuit.result], 0, rows, 0, count);
  }

  @Override
  public String name() {
    return circuit.name();
  }

  private static void shift(long[] cells, long[] west, long[] east, int count) {
    for (int i = 0; i < count; i++) {
      long row = cells[i];
      west[i] = row << 1;
      east[i] = row >>> 1;
    }
  }

  private static void choose(
      long[] into, long[] selector, long[] ifDead, long[] ifAlive, int count) {
    for (int i = 0; i < count; i++) {
      long dead = ifDead[i];
      into[i] = dead ^ ((dead ^ ifAlive[i]) & selector[i]);
    }
  }
}
