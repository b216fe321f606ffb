package org.lifeengines.io;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Expands gzip to the very end of its input.
 *
 * <p>The JDK's stream stops in silence after a member when the next has not yet arrived on a pipe,
 * or has a damaged header. Either would lose the rest of a pattern.
 */
final class CheckedGzipStream extends GZIPInputStream {
  private static final int BUFFER_SIZE = 1 << 14;

  private final Compressed compressed;
  private boolean finished;

  private CheckedGzipStream(Compressed compressed) throws IOException {
    super(compressed, BUFFER_SIZE);
    this.compressed = compressed;
  }

  static InputStream open(InputStream in) throws IOException {
    try {
      return new CheckedGzipStream(new Compressed(in));
    } catch (EOFException | ZipException e) {
      throw faultOf(e);
    }
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    if (finished) {
      return -1;
    }
    try {
      int read = super.read(buffer, offset, length);
      // The JDK calls this method again for each further member, so it may have finished by now.
      if (read < 0 && !finished) {
        finish();
      }
      return read;
    } catch (EOFException | ZipException e) {
      throw faultOf(e);
    }
  }

  /** A member ends with its expanded size, so the input must end with that of the last one read. */
  private void finish() throws IOException {
    finished = true;
    compressed.transferTo(OutputStream.nullOutputStream());
    boolean endsWithTrailer = compressed.lastFourBytes == (int) inf.getBytesWritten();
    close();
    if (!endsWithTrailer) {
      throw new ZipException("a member is followed by bytes that are not gzip");
    }
  }

  private static IOException faultOf(IOException e) {
    return new ByteSource.Fault(
        e instanceof EOFException
            ? "the gzip data is cut short"
            : "the gzip data is corrupt: " + e.getMessage());
  }

  private static final class Compressed extends BlockInputStream {
    private final InputStream in;
    private int lastFourBytes; // Little-endian, as gzip stores numbers.

    Compressed(InputStream in) {
      this.in = in;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int read = in.read(buffer, offset, length);
      for (int i = Math.max(0, read - 4); i < read; i++) {
        lastFourBytes = lastFourBytes >>> 8 | buffer[offset + i] << 24;
      }
      return read;
    }

    /** Makes the JDK always look for another member. */
    @Override
    public int available() {
      return 1;
    }
  }
}
