package org.lifeengines.io;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Expands the members of a gzip file (RFC 1952) to the very end of the input.
 *
 * <p>{@link java.util.zip.GZIPInputStream} will not do: it stops in silence after a member when the
 * next has not yet arrived on a pipe or has a damaged header, which loses the rest of a pattern. It
 * also recurses once for each empty member.
 */
final class GzipMembers extends BlockInputStream {
  private static final int MAGIC_AND_DEFLATE = 0x08_8B_1F;
  private static final int HAS_HEADER_CHECKSUM = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;
  private static final int TIME_AND_SYSTEM_BYTES = 6;

  private final InputStream in;
  private final Inflater inflater = new Inflater(true);
  private final CRC32 checksum = new CRC32();
  private final byte[] input = new byte[1 << 14];
  private int position;
  private int limit;
  private boolean insideMember;
  private boolean finished;

  GzipMembers(InputStream in) {
    this.in = in;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int read = 0;
    while (read == 0 && length > 0 && !finished) {
      if (insideMember) {
        read = inflate(buffer, offset, length);
      } else if (hasInput()) {
        readHeader();
      } else {
        finished = true;
        inflater.end(); // After a failure, the collector frees it.
      }
    }
    return finished ? -1 : read;
  }

  private int inflate(byte[] buffer, int offset, int length) throws IOException {
    requireInput(); // At the least, the trailer is still to come.
    inflater.setInput(input, position, limit - position);
    int read;
    try {
      read = inflater.inflate(buffer, offset, length);
    } catch (DataFormatException e) {
      throw corrupt(String.valueOf(e.getMessage()));
    }
    position = limit - inflater.getRemaining();
    checksum.update(buffer, offset, read);
    if (inflater.finished()) {
      readTrailer();
    }
    return read;
  }

  private void readHeader() throws IOException {
    if (readNumber(3) != MAGIC_AND_DEFLATE) {
      throw corrupt("a member has no valid header");
    }
    int flags = readNumber(1);
    discard(TIME_AND_SYSTEM_BYTES);
    discard((flags & HAS_EXTRA) == 0 ? 0 : readNumber(2));
    for (int strings = Integer.bitCount(flags & (HAS_NAME | HAS_COMMENT)); strings > 0; ) {
      strings -= readNumber(1) == 0 ? 1 : 0;
    }
    discard((flags & HAS_HEADER_CHECKSUM) == 0 ? 0 : 2);
    inflater.reset();
    checksum.reset();
    insideMember = true;
  }

  private void readTrailer() throws IOException {
    if (readNumber(4) != (int) checksum.getValue()
        || readNumber(4) != (int) inflater.getBytesWritten()) {
      throw corrupt("its checksum does not match");
    }
    insideMember = false;
  }

  /** Gzip stores the lowest byte first. */
  private int readNumber(int bytes) throws IOException {
    int number = 0;
    for (int i = 0; i < bytes; i++) {
      requireInput();
      number |= (input[position++] & 0xFF) << (8 * i);
    }
    return number;
  }

  private void discard(int bytes) throws IOException {
    for (int i = 0; i < bytes; i++) {
      readNumber(1);
    }
  }

  private void requireInput() throws IOException {
    if (!hasInput()) {
      throw new ByteSource.Fault("the gzip data is cut short");
    }
  }

  private boolean hasInput() throws IOException {
    if (position == limit) {
      position = 0;
      limit = in.readNBytes(input, 0, input.length);
    }
    return position < limit;
  }

  private static IOException corrupt(String why) {
    return new ByteSource.Fault("the gzip data is corrupt: " + why);
  }
}
