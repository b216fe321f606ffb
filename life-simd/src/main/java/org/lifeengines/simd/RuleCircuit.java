package org.lifeengines.simd;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lifeengines.api.Rule;

/**
 * A rule's table as a program of two-way choices, each of the form "where this neighbor lives take
 * that signal, elsewhere this one". It is the rule's reduced ordered binary decision diagram, so
 * choices that the rule repeats are made once, and a rule with few cases gets a short program.
 *
 * <p>Signals live in numbered registers: 0 to 8 are the cells of the neighborhood by their bit in
 * {@link Rule}, then come the two constants, then registers that are reused as they fall free.
 */
final class RuleCircuit {
  static final int DEAD = 9;
  static final int ALIVE = 10;

  /** A choice is a target, a selector, the source where it is dead, and the source where alive. */
  static final int STRIDE = 4;

  private static final int FIRST_CHOICE = 11;

  /** Orders in which to ask about the cells; the size of a diagram depends much on it. */
  private static final int[][] ORDERS = {
    {4, 8, 7, 6, 3, 0, 1, 2, 5},
    {8, 7, 6, 3, 0, 1, 2, 5, 4},
    {4, 7, 3, 1, 5, 8, 6, 0, 2},
    {4, 8, 6, 0, 2, 7, 3, 1, 5},
    {4, 7, 6, 3, 0, 1, 2, 5, 8},
  };

  final int[] program;
  final int registers;
  final int result;

  RuleCircuit(Rule rule) {
    Diagram best = new Diagram(rule, ORDERS[0]);
    for (int i = 1; i < ORDERS.length; i++) {
      Diagram diagram = new Diagram(rule, ORDERS[i]);
      best = diagram.choices.size() < best.choices.size() ? diagram : best;
    }
    List<List<Integer>> choices = best.choices;
    int[] lastUse = new int[FIRST_CHOICE + choices.size()];
    for (int i = 0; i < choices.size(); i++) {
      for (int signal : choices.get(i)) {
        lastUse[signal] = i;
      }
    }
    int[] registerOf = new int[lastUse.length];
    for (int signal = 0; signal < FIRST_CHOICE; signal++) {
      registerOf[signal] = signal;
    }
    program = new int[STRIDE * choices.size()];
    Deque<Integer> free = new ArrayDeque<>();
    int used = FIRST_CHOICE;
    for (int i = 0; i < choices.size(); i++) {
      int operand = STRIDE * i + 1;
      for (int signal : choices.get(i)) {
        program[operand++] = registerOf[signal];
        if (signal >= FIRST_CHOICE && lastUse[signal] == i) {
          free.push(registerOf[signal]);
        }
      }
      registerOf[FIRST_CHOICE + i] = free.isEmpty() ? used++ : free.pop();
      program[STRIDE * i] = registerOf[FIRST_CHOICE + i];
    }
    registers = used;
    result = registerOf[best.root];
  }

  /** Returns registers of that many rows, with the constants filled in. */
  long[][] newRegisters(int rows) {
    long[][] file = new long[registers][rows];
    Arrays.fill(file[ALIVE], -1L);
    return file;
  }

  String name() {
    return "circuit of " + program.length / STRIDE + " choices";
  }

  /** The choices in an order fit to run; choice i makes the signal FIRST_CHOICE + i. */
  private static final class Diagram {
    final List<List<Integer>> choices = new ArrayList<>();
    final int root;
    private final Map<List<Integer>, Integer> signals = new HashMap<>();

    Diagram(Rule rule, int[] order) {
      root = decide(rule, order, 0, 0);
    }

    private int decide(Rule rule, int[] order, int asked, int neighborhood) {
      if (asked == order.length) {
        return rule.next(neighborhood) ? ALIVE : DEAD;
      }
      int cell = order[asked];
      int ifDead = decide(rule, order, asked + 1, neighborhood);
      int ifAlive = decide(rule, order, asked + 1, neighborhood | (1 << cell));
      if (ifDead == ifAlive) {
        return ifDead;
      }
      if (ifDead == DEAD && ifAlive == ALIVE) {
        return cell;
      }
      List<Integer> choice = List.of(cell, ifDead, ifAlive);
      Integer signal = signals.get(choice);
      if (signal == null) {
        signal = FIRST_CHOICE + choices.size();
        choices.add(choice);
        signals.put(choice, signal);
      }
      return signal;
    }
  }
}
