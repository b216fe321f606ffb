package org.lifeengines.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks each operation against a sorted set of cells, on seeded patterns near and far. */
final class SnapshotModelTest {
  private record Cell(long x, long y) {}

  private static final Comparator<Cell> ROW_MAJOR =
      Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x);
  private static final long[] CENTERS = {
    0, -3, 1L << 32, -(1L << 50), Long.MAX_VALUE - 200, Long.MIN_VALUE + 200
  };

  private Random random;
  private long centerX;
  private long centerY;
  private final TreeSet<Cell> model = new TreeSet<>(ROW_MAJOR);

  static LongStream seeds() {
    return LongStream.range(0, 40);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void holdsWhatWasBuilt(long seed) {
    Snapshot cells = randomPattern(seed);

    assertEquals(List.copyOf(model), blocks(cells, 0));
    assertEquals(model.size(), cells.population());
    assertEquals(
        LifeRect.ofCorners(
            model.stream().mapToLong(Cell::x).min().orElseThrow(),
            model.first().y(),
            model.stream().mapToLong(Cell::x).max().orElseThrow(),
            model.last().y()),
        cells.boundingBox().orElseThrow());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void equalsAnyTreeWithTheSameCells(long seed) {
    Snapshot cells = randomPattern(seed);
    Snapshot same = build(model.stream());

    assertEquals(same, cells);
    assertEquals(cells, same);
    assertEquals(same.hashCode(), cells.hashCode());

    // Moving an inner cell mostly keeps the population and the box, so only the trees can tell.
    model.remove(List.copyOf(model).get(model.size() / 2));
    model.add(new Cell(centerX + 90, centerY));
    assertNotEquals(build(model.stream()), cells);
    assertNotEquals(build(model.stream()).hashCode(), cells.hashCode());
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void cropsToAnArea(long seed) {
    Snapshot cells = randomPattern(seed);
    for (int i = 0; i < 20; i++) {
      LifeRect area =
          LifeRect.ofSize(
              near(centerX), near(centerY), 1 + random.nextInt(60), 1 + random.nextInt(60));
      assertEquals(inside(area), blocks(cells.crop(area), 0), area::toString);
    }
    assertEquals(cells, cells.crop(LifeRect.ALL));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void cutsASquareAnywhere(long seed) {
    Snapshot cells = randomPattern(seed);
    for (int level = 3; level <= 7; level++) {
      LifeRect area = LifeRect.ofSize(near(centerX), near(centerY), 1 << level, 1 << level);
      BigInteger x = BigInteger.valueOf(area.minX());
      BigInteger y = BigInteger.valueOf(area.minY());
      Snapshot.Node square = cells.square(x, y, level);

      assertEquals(level, square.level());
      assertEquals(inside(area), blocks(Snapshot.of(square, x, y), 0), area::toString);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void zoomsOutOnTheGridAboutTheOrigin(long seed) {
    Snapshot cells = randomPattern(seed);
    for (int zoom : new int[] {1, 2, 3, 4, 5, 6, 9, 33, 63, 64, 5000}) {
      int shift = Math.min(zoom, 63);
      TreeSet<Cell> expected = new TreeSet<>(ROW_MAJOR);
      model.forEach(cell -> expected.add(new Cell(cell.x() >> shift, cell.y() >> shift)));

      assertEquals(List.copyOf(expected), blocks(cells, zoom), "zoom " + zoom);
      assertEquals(expected.size(), cells.countBlocks(zoom).intValueExact());
    }
  }

  /** Fills the model, and returns its cells in a tree whose corner is mostly off the 8x8 grid. */
  private Snapshot randomPattern(long seed) {
    random = new Random(seed * 7919);
    centerX = CENTERS[random.nextInt(CENTERS.length)];
    centerY = CENTERS[random.nextInt(CENTERS.length)];
    int dx = seed % 4 == 0 ? 0 : random.nextInt(20);
    int dy = seed % 4 == 0 ? 0 : random.nextInt(20);
    Snapshot.Builder builder = Snapshot.builder();
    for (int i = 0; i < 12; i++) {
      long x = near(centerX);
      long y = near(centerY);
      int length = random.nextInt(20);
      builder.run(x - dx, y - dy, length);
      LongStream.range(0, length).forEach(n -> model.add(new Cell(x + n, y)));

      long top = near(centerY);
      long bits = random.nextLong() & random.nextLong();
      builder.block(x - dx, top - dy, bits);
      LongStream.range(0, 64)
          .filter(bit -> ((bits >>> bit) & 1) != 0)
          .forEach(bit -> model.add(new Cell(x + bit % 8, top + bit / 8)));
    }
    if (seed % 2 == 1) {
      Cell stray = new Cell(near(~centerX), near(~centerY));
      builder.cell(stray.x() - dx, stray.y() - dy);
      model.add(stray);
    }
    return builder.build().translate(dx, dy);
  }

  private long near(long center) {
    return center + random.nextInt(100) - 50;
  }

  private List<Cell> inside(LifeRect area) {
    return model.stream().filter(cell -> area.contains(cell.x(), cell.y())).toList();
  }

  private static Snapshot build(Stream<Cell> cells) {
    Snapshot.Builder builder = Snapshot.builder();
    cells.forEach(cell -> builder.cell(cell.x(), cell.y()));
    return builder.build();
  }

  private static List<Cell> blocks(Snapshot cells, int zoom) {
    List<Cell> visited = new ArrayList<>();
    cells.forEachBlock(zoom, (x, y) -> visited.add(new Cell(x, y)));
    return visited;
  }
}
