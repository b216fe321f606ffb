package org.lifeengines.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.testkit.Inspection.assertVisits;
import static org.lifeengines.testkit.SteppingChecks.assertStillUsable;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.List;
import org.lifeengines.api.Board;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Snapshot;
import org.lifeengines.api.Snapshot.Node;

/** Inputs that no heap could hold cell by cell are taken whole or refused before any work. */
final class HugeInputChecks {
  /** Far above what a refusal needs, and far below what filling a heap takes. */
  private static final long MOST_BYTES_FOR_A_REFUSAL = 64 << 20;

  private static final Cells BLOCK_IN_LEAF = Patterns.BLOCK.at(1, 1);

  private HugeInputChecks() {}

  @Promise(Scope.CONWAY)
  static void hugeSharedSnapshotIsTakenOrRefusedAtOnce(Setting setting) {
    // 2^42 cells well within every engine's limits; 2^56, just within; and 2^76.
    for (int level : new int[] {23, 30, 40}) {
      // At an odd position, no node of the snapshot lines up with a tile or node of the engine.
      for (long corner : new long[] {-(1L << (level - 1)), -(1L << (level - 1)) + 3}) {
        Snapshot field = fieldOfBlocks(level).translate(corner, corner);
        Cells held = BLOCK_IN_LEAF.translate(corner & 7, corner & 7).within(setting.bounds());
        ILife life = setting.createWith(held); // One block of the field, so the union is the field.
        if (isRefused(() -> life.add(field))) {
          assertStillUsable(setting, life, held, 0);
        } else {
          assertHoldsField(life, field, corner);
        }
      }
    }
  }

  private static Snapshot fieldOfBlocks(int level) {
    Node node = BLOCK_IN_LEAF.toSnapshot().square(BigInteger.ZERO, BigInteger.ZERO, 3);
    while (node.level() < level) {
      node = Node.of(node, node, node, node);
    }
    return Snapshot.of(node, BigInteger.ZERO, BigInteger.ZERO);
  }

  private static void assertHoldsField(ILife life, Snapshot field, long corner) {
    life.step(3);
    assertEquals(field, life.snapshot(), "snapshot()");
    assertEquals(field.boundingBox(), life.boundingBox(), "boundingBox()");
    if (field.bigPopulation().bitLength() < Long.SIZE) {
      assertEquals(field.population(), life.population(), "population()");
    } else {
      assertThrows(ArithmeticException.class, life::population, "population() past a long");
    }
    long leaf = corner + 8 * 1000;
    assertVisits(BLOCK_IN_LEAF.translate(leaf, leaf), life, LifeRect.ofSize(leaf, leaf, 8, 8));
  }

  @Promise(Scope.ONCE)
  static void hugeBoardIsRunOrRefusedAtOnce(Setting setting) {
    // As an int, the first area is 0 and the second is 1.
    for (int side : new int[] {1 << 22, Integer.MAX_VALUE}) {
      for (Board board : List.of(Board.bounded(side, side), Board.torus(side, side))) {
        Setting huge = new Setting(setting.provider(), setting.rule(), board);
        ProviderChecks.refuseUnlessSupported(huge);
        if (huge.isSupported() && !isRefused(huge::create)) {
          huge.script().add(SoupChecks.inTheCorners(huge, 6)).step(1).look().step(10).verify();
        }
      }
    }
  }

  @Promise(Scope.CONWAY_UNLIMITED)
  static void gliderLeapsExactlyOrIsRefusedAtOnce(Setting setting) {
    BigInteger distance = BigInteger.ONE.shiftLeft(98).add(BigInteger.valueOf(12_345));
    ILife life = setting.createWith(Patterns.GLIDER);
    if (isRefused(() -> life.step(distance.shiftLeft(2)))) {
      assertStillUsable(setting, life, Patterns.GLIDER, 0);
    } else {
      Snapshot moved = Patterns.GLIDER.toSnapshot().translate(distance, distance);
      assertEquals(moved, life.snapshot(), "a glider after about 2^100 generations");
    }
  }

  private static boolean isRefused(Runnable call) {
    long before = allocatedBytes();
    try {
      call.run();
      return false;
    } catch (LifeLimitException refusal) {
      long spent = allocatedBytes() - before;
      assertTrue(
          spent <= MOST_BYTES_FOR_A_REFUSAL,
          "a refusal must come first, but this one came after allocating " + spent + " bytes");
      return true;
    }
  }

  private static long allocatedBytes() {
    return ManagementFactory.getThreadMXBean() instanceof ThreadMXBean threads
        ? threads.getCurrentThreadAllocatedBytes()
        : 0;
  }
}
