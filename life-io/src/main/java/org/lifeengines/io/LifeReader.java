package org.lifeengines.io;

import static org.lifeengines.io.Characters.END;

import com.google.common.primitives.Longs;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeRect;
import org.lifeengines.api.Snapshot;

/** Reads Life 1.05, which has pictures placed by {@code #P}, and 1.06, which lists coordinates. */
final class LifeReader {
  private final TextInput in;
  private final Draft draft;
  private final Snapshot.Builder cells = Snapshot.builder();
  private Board board = Board.INFINITE;
  private LifeRect bounds = LifeRect.ALL;
  private long blockX;
  private long blockY;
  private long rowInBlock;

  private LifeReader(TextInput in, Draft draft) {
    this.in = in;
    this.draft = draft;
  }

  static boolean isHeader(TextLine line) {
    return line.startsWith("#Life") && line.after("#Life".length()).startsWith("1.0");
  }

  static boolean isCoordinatePair(String text) {
    TextLine line = TextLine.of(text);
    TextLine y = line.after(line.firstWord());
    return isInteger(line.firstWord()) && isInteger(y);
  }

  private static boolean isInteger(TextLine word) {
    return Characters.hasAny(word.text(), "0123456789")
        && word.leadingInteger().text().equals(word.text());
  }

  static PatternFile read(TextInput in, Draft draft, List<TextLine> preamble) throws IOException {
    LifeReader reader = new LifeReader(in, draft);
    for (TextLine line : preamble) {
      reader.readDirective(line);
    }
    return reader.readBody();
  }

  private PatternFile readBody() throws IOException {
    long firstLine = in.line();
    board = draft.rule().board();
    bounds = board.bounds().orElse(LifeRect.ALL);
    for (int c = in.skipBlankLines(); c != END; c = in.skipBlankLines()) {
      if (c == '#') {
        readDirective(in.readLine());
      } else if (Characters.isDigit(c) || c == '-' || c == '+') {
        readCoordinates();
      } else {
        readRow();
      }
    }
    return draft.finish(cells.build(), firstLine);
  }

  private void readDirective(TextLine line) throws PatternFormatException {
    Optional<TextLine> rule = Draft.ruleIn(line);
    if (rule.isPresent()) {
      draft.declareRule(rule.get());
    } else if (line.tag() == 'P') {
      startBlock(line.after(2));
    } else if (line.tag() == 'I') {
      throw in.error(line, "#I, which includes another file, is not supported");
    } else if (!isHeader(line)) {
      if (line.tag() == 'N') {
        draft.resetRule(); // "Normal rules".
      }
      draft.comment(line);
    }
  }

  private void startBlock(TextLine position) throws PatternFormatException {
    if (!position.isEmpty()) {
      blockX = parseCoordinate(position.firstWord());
      blockY = parseCoordinate(position.after(position.firstWord()));
      rowInBlock = 0;
    }
  }

  private long parseCoordinate(TextLine word) throws PatternFormatException {
    if (!isInteger(word)) {
      throw in.error(word, "expected a coordinate but found " + Characters.quote(word.text()));
    }
    Long value = Longs.tryParse(word.text().substring(word.startsWith("+") ? 1 : 0));
    if (value == null) {
      throw in.error(word, "the coordinate overflows 64 bits");
    }
    return value;
  }

  private void readCoordinates() throws IOException {
    long column = in.column();
    long x = in.readSigned("the x coordinate");
    if (!Characters.isBlank(in.peek())) {
      throw in.expected("a blank and the y coordinate");
    }
    addCell(x, in.readSigned("the y coordinate"), column);
    in.endLine();
  }

  private void readRow() throws IOException {
    long columnInBlock = 0;
    for (int c = in.peek(); !Characters.isLineEnd(c) && !Characters.isBlank(c); c = in.peek()) {
      if (c == '*' || c == 'O' || c == 'o') {
        if (blockX > Long.MAX_VALUE - columnInBlock || blockY > Long.MAX_VALUE - rowInBlock) {
          throw in.error("the cell's position overflows 64 bits");
        }
        addCell(blockX + columnInBlock, blockY + rowInBlock, in.column());
      } else if (c != '.') {
        throw in.expected(columnInBlock == 0 ? "'.', '*' or a coordinate" : "'.' or '*'");
      }
      in.skip();
      columnInBlock++;
    }
    in.endLine();
    rowInBlock++;
  }

  private void addCell(long x, long y, long column) throws PatternFormatException {
    if (!bounds.contains(x, y)) {
      throw in.error(in.line(), column, Draft.outside(board, x, y));
    }
    draft.countCells(1);
    cells.cell(x, y);
  }
}
