package org.lifeengines.scholes;

import java.util.Arrays;

/**
 * A rectangle of small numbers, with operations on all of them at once. Each operation overwrites
 * this matrix, so that a step allocates nothing, and takes others of the same size.
 */
final class Matrix {
  private final byte[] values;
  private final int width;
  private final boolean wraps;

  /** What a shift pushes off one side comes back on the other if {@code wraps}; else zeros do. */
  Matrix(int width, int height, boolean wraps) {
    this.values = new byte[width * height];
    this.width = width;
    this.wraps = wraps;
  }

  int size() {
    return values.length;
  }

  int get(int column, int row) {
    return values[row * width + column];
  }

  void set(int column, int row, int value) {
    values[row * width + column] = (byte) value;
  }

  void setToZero() {
    Arrays.fill(values, (byte) 0);
  }

  Matrix setToShiftedLeft(Matrix source) {
    System.arraycopy(source.values, 1, values, 0, values.length - 1);
    fillColumn(width - 1, source, 0);
    return this;
  }

  Matrix setToShiftedRight(Matrix source) {
    System.arraycopy(source.values, 0, values, 1, values.length - 1);
    fillColumn(0, source, width - 1);
    return this;
  }

  Matrix setToShiftedUp(Matrix source) {
    System.arraycopy(source.values, width, values, 0, values.length - width);
    fillRow(values.length - width, source, 0);
    return this;
  }

  Matrix setToShiftedDown(Matrix source) {
    System.arraycopy(source.values, 0, values, width, values.length - width);
    fillRow(0, source, values.length - width);
    return this;
  }

  private void fillColumn(int column, Matrix source, int wrappedColumn) {
    for (int start = 0; start < values.length; start += width) {
      values[start + column] = wraps ? source.values[start + wrappedColumn] : 0;
    }
  }

  private void fillRow(int start, Matrix source, int wrappedStart) {
    if (wraps) {
      System.arraycopy(source.values, wrappedStart, values, start, width);
    } else {
      Arrays.fill(values, start, start + width, (byte) 0);
    }
  }

  /** Becomes 1 where the source equals a number, and 0 elsewhere. No value may be negative. */
  Matrix setToWhereEqual(Matrix source, int number) {
    // Only a match gives -1, so the sign is the answer. The JVM vectorizes these three loops, but
    // not a comparison, nor a shift that shares its loop with other arithmetic.
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) ((source.values[i] ^ number) - 1);
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) (values[i] >> 7);
    }
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) -values[i];
    }
    return this;
  }

  Matrix add(Matrix other) {
    for (int i = 0; i < values.length; i++) {
      values[i] += other.values[i];
    }
    return this;
  }

  Matrix and(Matrix other) {
    for (int i = 0; i < values.length; i++) {
      values[i] &= other.values[i];
    }
    return this;
  }

  Matrix andNot(Matrix other) {
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) (values[i] & ~other.values[i]);
    }
    return this;
  }
}
