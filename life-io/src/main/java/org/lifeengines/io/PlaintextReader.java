package org.lifeengines.io;

import static org.lifeengines.io.Characters.END;

import java.io.IOException;
import java.math.BigInteger;

/**
 * Reads a picture: plaintext (.cells), dblife, which adds counts, or bare rows of cells.
 *
 * <p>Where {@code !} comments and dots show that the file is plaintext, blanks are only layout.
 * Elsewhere they are dead cells, apart from the indentation that all rows share.
 */
final class PlaintextReader {
  private final TextInput in;
  private final Draft draft;
  private final boolean blanksAreCells;
  private final RowSink sink = new RowSink(BigInteger.ZERO, BigInteger.ZERO);
  private long sharedIndent = Long.MAX_VALUE;

  private PlaintextReader(TextInput in, Draft draft, boolean blanksAreCells) {
    this.in = in;
    this.draft = draft;
    this.blanksAreCells = blanksAreCells;
  }

  /** The picture's first {@code emptyRows} rows have been read already. */
  static PatternFile read(TextInput in, Draft draft, boolean hasComments, long emptyRows)
      throws IOException {
    return new PlaintextReader(in, draft, !hasComments || !hasDots(in)).readRows(emptyRows);
  }

  private static boolean hasDots(TextInput in) throws IOException {
    boolean comment = false;
    for (int ahead = 0; ahead < TextInput.LOOK_AHEAD && in.peek(ahead) != END; ahead++) {
      int c = in.peek(ahead);
      if (c == '.' && !comment) {
        return true;
      }
      comment = c == '!' || (comment && !Characters.isLineEnd(c));
    }
    return false;
  }

  private PatternFile readRows(long firstRow) throws IOException {
    long firstLine = in.line();
    long y = firstRow;
    while (in.peek() != END) {
      long start = in.column();
      if (in.skipBlanks() == '!') {
        draft.comment(in.readLine());
      } else {
        readRow(blanksAreCells ? in.column() - start : 0, y++);
      }
    }
    return draft.finish(sink.build().translate(-sharedIndent, 0), firstLine);
  }

  private void readRow(long indent, long y) throws IOException {
    if (!Characters.isLineEnd(in.peek())) {
      sharedIndent = Math.min(sharedIndent, indent);
    }
    long x = indent;
    while (!Characters.isLineEnd(in.peek())) {
      if (Characters.isBlank(in.peek())) {
        x += blanksAreCells ? 1 : 0;
      } else {
        x += readRun(x, y);
      }
      in.skip();
    }
    in.endLine();
  }

  /** Reads up to the symbol of a run, and returns its length. */
  private long readRun(long x, long y) throws IOException {
    long column = in.column();
    long count = Characters.isDigit(in.peek()) ? in.readUnsigned("the count") : 1;
    if (count == 0 || count > RowSink.MAX_COORDINATE - x) {
      throw in.error(in.line(), column, "a count must be at least 1, and keep the row within 2^62");
    }
    int symbol = in.peek();
    if (symbol == 'O' || symbol == 'o' || symbol == '*') {
      draft.countCells(count);
      sink.run(x, y, count);
    } else if (symbol != '.') {
      throw in.expected("'.' or 'O'");
    }
    return count;
  }
}
