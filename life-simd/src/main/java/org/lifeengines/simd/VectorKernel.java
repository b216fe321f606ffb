package org.lifeengines.simd;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.lifeengines.api.Rule;

/**
 * {@link PlainKernel} with the Vector API. Only {@link Kernels} may load this class.
 *
 * <p>No method here takes or returns a vector: one that the JIT failed to inline would box it.
 */
final class VectorKernel implements Kernel {
  /** Runs are short, so they move in vectors of no more than {@link Tile#BAND} rows. */
  private static final VectorSpecies<Long> ROWS =
      LongVector.SPECIES_PREFERRED.length() < Tile.BAND
          ? LongVector.SPECIES_PREFERRED
          : LongVector.SPECIES_256;

  private static final int LANES = ROWS.length();

  /** The mask of each row, for each index into a tile's two pages. */
  private static final long[] ROW_BITS = new long[2 * Tile.PAGE];

  static {
    for (int y = 0; y < Tile.HEIGHT; y++) {
      ROW_BITS[y] = ROW_BITS[Tile.PAGE + y] = Tile.band(y);
    }
  }

  private final RowStepper stepper;

  VectorKernel(Rule rule) {
    if (rule.equals(Rule.CONWAY)) {
      stepper = new VectorConway();
    } else {
      stepper = new VectorCircuit(new RuleCircuit(rule));
    }
  }

  @Override
  public void run(Strip strip) {
    gather(strip);
    strip.advance(stepper);
    scatter(strip);
  }

  @Override
  public String name() {
    return "vector, " + LongVector.SPECIES_PREFERRED.vectorBitSize() + " bits, " + stepper.name();
  }

  /** Each copy may overshoot into the next one's place, so they go from the top down. */
  private static void gather(Strip strip) {
    int page = strip.page;
    long[] into = strip.rows;
    for (int run = 0; run < strip.runs; run++) {
      Tile tile = strip.runTile[run];
      int first = strip.runFirst[run] - strip.stride;
      int end = strip.runEnd[run] + strip.stride;
      int shift = strip.runOffset[run] - first - page;
      if (first < 0) {
        int bottom = page + tile.heightAbove;
        int above = shift - tile.heightAbove;
        copy(tile.northWest, tile.north, tile.northEast, tile, bottom + first, bottom, into, above);
        first = 0;
      }
      int stop = Math.min(end, tile.height);
      copy(tile.west, tile, tile.east, tile, page + first, page + stop, into, shift);
      if (stop < end) {
        int below = shift + tile.height;
        copy(tile.southWest, tile.south, tile.southEast, tile, page, page + Tile.RIM, into, below);
      }
    }
  }

  /** Copies rows of the middle one of three tiles, which is as wide as {@code tile}. */
  private static void copy(
      Tile west, Tile middle, Tile east, Tile tile, int from, int to, long[] into, int shift) {
    for (int i = from; i < to; i += LANES) {
      LongVector.fromArray(ROWS, west.rows, i)
          .lanewise(LSHR, west.width)
          .or(LongVector.fromArray(ROWS, middle.rows, i))
          .or(LongVector.fromArray(ROWS, east.rows, i).lanewise(LSHL, tile.width))
          .intoArray(into, i + shift);
    }
  }

  private static void scatter(Strip strip) {
    int page = Tile.otherPage(strip.page);
    for (int run = 0; run < strip.runs; run++) {
      int from = page + strip.runFirst[run];
      scatter(
          strip.rows,
          strip.runOffset[run] - from,
          strip.runTile[run],
          from,
          page + ((strip.runEnd[run] + Tile.BAND - 1) & -Tile.BAND),
          strip.stride);
    }
  }

  private static void scatter(long[] source, int shift, Tile tile, int from, int to, int stride) {
    long[] target = tile.rows;
    LongVector own = LongVector.broadcast(ROWS, tile.ownColumns());
    LongVector westColumns = LongVector.broadcast(ROWS, Tile.westColumns(stride));
    LongVector eastColumns = LongVector.broadcast(ROWS, tile.eastColumns(stride));
    LongVector zero = LongVector.zero(ROWS);
    LongVector changed = zero;
    LongVector changedWest = zero;
    LongVector changedEast = zero;
    for (int i = from; i < to; i += LANES) {
      LongVector rows = LongVector.fromArray(ROWS, source, i + shift).and(own);
      LongVector difference = rows.lanewise(XOR, LongVector.fromArray(ROWS, target, i));
      rows.intoArray(target, i);
      LongVector rowBits = LongVector.fromArray(ROWS, ROW_BITS, i);
      changed = changed.or(rowBits.blend(zero, difference.eq(zero)));
      changedWest = changedWest.or(rowBits.blend(zero, difference.and(westColumns).eq(zero)));
      changedEast = changedEast.or(rowBits.blend(zero, difference.and(eastColumns).eq(zero)));
    }
    tile.changed |= changed.reduceLanes(VectorOperators.OR);
    tile.changedWest |= changedWest.reduceLanes(VectorOperators.OR);
    tile.changedEast |= changedEast.reduceLanes(VectorOperators.OR);
  }
}
