package org.lifeengines.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.CountingOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;

/** Gets a format's text into a stream, or into a file that is only ever seen complete. */
final class PatternOutput {
  private static final int BUFFER_SIZE = 1 << 16;

  private PatternOutput() {}

  static List<String> write(PatternFile pattern, OutputStream out, PatternFormat format)
      throws IOException {
    Losses losses = new Losses(format);
    CountingOutputStream counted = new CountingOutputStream(out);
    Writer text = new BufferedWriter(new OutputStreamWriter(counted, UTF_8), BUFFER_SIZE);
    format.writer().write(pattern, text, losses);
    text.flush();
    losses.checkReadLimit(counted.getCount(), Limits.DEFAULT.bytes(), "bytes");
    return losses.warnings();
  }

  static List<String> replace(PatternFile pattern, Path file, PatternFormat format)
      throws IOException {
    boolean gzip = PatternFormat.isGzipped(file);
    boolean exists = Files.exists(file);
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "Is a directory");
    }
    if (exists && !Files.isRegularFile(file)) {
      return writeAndClose(pattern, Files.newOutputStream(file), format, gzip); // Such as a pipe.
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath(); // A link stays a link.
    if (!Files.isDirectory(target.resolveSibling("."))) {
      throw new NoSuchFileException(file.toString(), null, "Its directory does not exist");
    }
    // Files.createTempFile would make a file that only its owner can read.
    Path draft =
        target.resolveSibling(
            ".life-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW);
    try {
      List<String> warnings = writeAndClose(pattern, out, format, gzip);
      if (exists) {
        copyPermissions(target, draft);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
      return warnings;
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static List<String> writeAndClose(
      PatternFile pattern, OutputStream file, PatternFormat format, boolean gzip)
      throws IOException {
    try (file;
        OutputStream out = gzip ? new GZIPOutputStream(file, BUFFER_SIZE) : file) {
      return write(pattern, out, format);
    }
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(from, PosixFileAttributeView.class);
    if (view != null) {
      Files.setPosixFilePermissions(to, view.readAttributes().permissions());
    }
  }
}
