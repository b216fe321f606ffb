package org.lifeengines.io;

import java.io.IOException;
import java.io.Writer;

/** Writes one format. An implementation keeps no state between files. */
interface FormatWriter {
  /**
   * Notes in {@code losses} what the format cannot hold. If the pattern is too large for it, throws
   * {@link org.lifeengines.api.LifeLimitException} before anything is written.
   */
  void write(PatternFile file, Writer out, Losses losses) throws IOException;
}
