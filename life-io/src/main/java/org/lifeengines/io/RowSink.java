package org.lifeengines.io;

import java.math.BigInteger;
import java.util.Arrays;
import org.lifeengines.api.Snapshot;

/**
 * Takes runs of cells from the top row down, and hands them to a snapshot builder as whole 8x8
 * blocks. It holds one band of eight rows at a time.
 */
final class RowSink {
  /** The largest coordinate that may be given; adding the origin to it cannot overflow. */
  static final long MAX_COORDINATE = 1L << 62;

  /** Runs beyond this column go straight to the builder, so a wide gap costs no memory. */
  private static final long BAND_WIDTH = 1 << 23;

  private final Snapshot.Builder builder = Snapshot.builder();

  // The builder gets cells in their final places unless the origin is far away, so that the tree
  // lines up with those of the engines.
  private final long nearX;
  private final long nearY;
  private final BigInteger farX;
  private final BigInteger farY;

  private long[] band = new long[16];
  private int[] occupied = new int[16];
  private int occupiedCount;
  private long bandTop;

  /** The origin is where the cell given as (0, 0) goes. */
  RowSink(BigInteger originX, BigInteger originY) {
    nearX = originX.intValue();
    nearY = originY.intValue();
    farX = originX.subtract(BigInteger.valueOf(nearX));
    farY = originY.subtract(BigInteger.valueOf(nearY));
  }

  /** Adds a run of at least one cell; no coordinate is negative. */
  void run(long x, long y, long length) {
    long row = y + nearY;
    long start = x + (nearX & 7);
    if (start + length > BAND_WIDTH) {
      builder.run(x + nearX, row, length);
      return;
    }
    if ((row & ~7) != bandTop) {
      flush();
      bandTop = row & ~7;
    }
    int rowShift = 8 * (int) (row & 7);
    int last = (int) (start + length - 1);
    int block = (int) start >> 3;
    long cells = 0xFFL << (start & 7) & 0xFF;
    for (; block < last >> 3; block++) {
      add(block, cells << rowShift);
      cells = 0xFF;
    }
    add(block, (cells & 0xFF >> (7 - (last & 7))) << rowShift);
  }

  Snapshot build() {
    flush();
    return builder.build().translate(farX, farY);
  }

  private void add(int block, long bits) {
    if (block >= band.length) {
      band = Arrays.copyOf(band, 2 * Integer.highestOneBit(block));
      occupied = Arrays.copyOf(occupied, band.length);
    }
    if (band[block] == 0) {
      occupied[occupiedCount++] = block;
    }
    band[block] |= bits;
  }

  private void flush() {
    for (int i = 0; i < occupiedCount; i++) {
      int block = occupied[i];
      builder.block((nearX & ~7) + 8L * block, bandTop, band[block]);
      band[block] = 0;
    }
    occupiedCount = 0;
  }
}
