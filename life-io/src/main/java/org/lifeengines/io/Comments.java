package org.lifeengines.io;

import java.util.ArrayList;
import java.util.List;

/** Collects the name, the author and the comments of a file that is being read. */
final class Comments {
  /** Charged for each line, so that a flood of empty comments meets the limit too. */
  static final int LINE_OVERHEAD = 32;

  private final TextInput in;
  private final long limit;
  private final List<String> lines = new ArrayList<>();
  private String name = "";
  private String author = "";
  private long size;

  Comments(TextInput in, long limit) {
    this.in = in;
    this.limit = limit;
  }

  static String pastLimit(long limit) {
    return Limits.past(limit, "characters of comments");
  }

  /** Takes a {@code #} line, a {@code !} line or a sentence. */
  void add(TextLine line) throws PatternFormatException {
    size += line.text().length() + LINE_OVERHEAD;
    if (size > limit) {
      throw in.error(line, pastLimit(limit));
    }
    char tag = line.tag();
    if (tag == 'N' && line.after(2).isEmpty()) {
      return;
    }
    if (name.isEmpty() && (tag == 'N' || line.startsWith("!Name:"))) {
      name = line.after(tag == 'N' ? 2 : "!Name:".length()).text();
    } else if (author.isEmpty() && (tag == 'O' || line.startsWith("!Author:"))) {
      author = line.after(tag == 'O' ? 2 : "!Author:".length()).text();
    } else if ("CDNO".indexOf(tag) >= 0) {
      addText(line.text(), 2);
    } else {
      addText(line.text(), line.startsWith("#") || line.startsWith("!") ? 1 : 0);
    }
  }

  /** One blank belongs to the marker; any more are the comment's own indentation. */
  private void addText(String text, int markerLength) {
    lines.add(text.substring(markerLength + (text.startsWith(" ", markerLength) ? 1 : 0)));
  }

  Credits toCredits() {
    return new Credits(name, author, List.copyOf(lines));
  }
}
