package org.lifeengines.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.List;

/** A table with labels in its first column and right-aligned figures in the others. */
public final class MarkdownTable {
  private final StringBuilder text = new StringBuilder();
  private final int columns;

  /**
   * Starts a table.
   *
   * @param headings one for each column
   */
  public MarkdownTable(List<String> headings) {
    columns = headings.size();
    addRow(headings);
    text.append("|---|").append("---:|".repeat(columns - 1)).append('\n');
  }

  /**
   * Appends a row.
   *
   * @param cells one for each column
   * @throws IllegalArgumentException if there are more or fewer
   */
  public void addRow(List<String> cells) {
    checkArgument(cells.size() == columns, "Expected %s cells but got %s", columns, cells);
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
