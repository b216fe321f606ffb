package org.lifeengines.io;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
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
    PushbackInputStream raw = new PushbackInputStream(in, 2);
    InputStream expanded = peekTwoBytes(raw) == GZIP_MAGIC ? CheckedGzipStream.open(raw) : raw;
    PushbackInputStream text = new PushbackInputStream(new ByteSource(expanded, maxBytes), 2);
    return new InputStreamReader(text, charsetOf(peekTwoBytes(text)));
  }

  /** UTF-16 opens with a byte-order mark or with an ASCII character, half of which is zero. */
  private static Charset charsetOf(int firstTwoBytes) {
    if (firstTwoBytes == 0xFFFE || (firstTwoBytes & 0x80FF) == 0) {
      return UTF_16LE;
    }
    return firstTwoBytes == 0xFEFF || (firstTwoBytes & 0xFF80) == 0 ? UTF_16BE : UTF_8;
  }

  /** Returns -1 when there are fewer than two. */
  private static int peekTwoBytes(PushbackInputStream in) throws IOException {
    byte[] bytes = new byte[2];
    int length = in.readNBytes(bytes, 0, 2);
    in.unread(bytes, 0, length);
    return length < 2 ? -1 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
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
