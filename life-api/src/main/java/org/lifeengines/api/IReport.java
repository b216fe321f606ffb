package org.lifeengines.api;

import java.util.Map;
import java.util.StringJoiner;

/**
 * An engine's account of its own work, for people to read. The keys and the layout differ between
 * engines and may change between releases.
 *
 * <pre>{@code
 * life.step(1000);
 * System.out.println(life.report());
 * }</pre>
 */
public interface IReport {
  /**
   * Returns the engine's counters, such as cells examined or bytes held. It changes no cell.
   *
   * @return a map that later calls do not affect; by default, an empty one
   */
  default Map<String, Long> statistics() {
    return Map.of();
  }

  /**
   * Describes the engine's state. It changes no cell.
   *
   * @return text of any number of lines; by default, one {@code key: value} line for each of the
   *     {@link #statistics()}
   */
  default String report() {
    StringJoiner lines = new StringJoiner("\n");
    for (Map.Entry<String, Long> counter : statistics().entrySet()) {
      lines.add(counter.getKey() + ": " + counter.getValue());
    }
    return lines.toString();
  }
}
