package org.lifeengines.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;

/** Turns a stream into text: expands gzip, counts the bytes, and picks UTF-8 or UTF-16. */
final class ByteSource extends BlockInputStream {
  /** A fault in the bytes, which {@link TextInput} reports at the position that it has reached. */
  static final class Fault extends IOException {
    private static final long serialVersionUID = 1;

    Fault(String reason) {
      super(reason);
    }
  }

  private static final int GZIP_MAGIC = 0x1F8B;

  private final long maxBytes;
  private final InputStream expanded;
  private long count;

  private ByteSource(InputStream expanded, long maxBytes) {
    this.expanded = expanded;
    this.maxBytes = maxBytes;
  }

  static Reader decode(InputStream in, long maxBytes) throws IOException {
    PushbackInputStream raw = new PushbackInputStream(in, Integer.BYTES);
    InputStream expanded = peekFourBytes(raw) >>> 16 == GZIP_MAGIC ? new GzipMembers(raw) : raw;
    PushbackInputStream text =
        new PushbackInputStream(new ByteSource(expanded, maxBytes), Integer.BYTES);
    return new InputStreamReader(text, charsetOf(peekFourBytes(text)));
  }

  /** UTF-16 opens with a byte-order mark, or with ASCII characters, half of which is zero. */
  private static Charset charsetOf(int opening) {
    if (opening >>> 16 == 0xFFFE || (opening & 0x80FF_80FF) == 0) {
      return UTF_16LE;
    }
    return opening >>> 16 == 0xFEFF || (opening & 0xFF80_FF80) == 0 ? UTF_16BE : UTF_8;
  }

  /** The first byte is the highest, and any that are missing read as 0xFF. */
  private static int peekFourBytes(PushbackInputStream in) throws IOException {
    byte[] bytes = {-1, -1, -1, -1};
    in.unread(bytes, 0, in.readNBytes(bytes, 0, bytes.length));
    return ByteBuffer.wrap(bytes).getInt();
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = expanded.read(buffer, offset, length);
    count += Math.max(read, 0);
    if (count > maxBytes) {
      throw new Fault(Limits.past(maxBytes, "expanded bytes"));
    }
    return read;
  }
}
