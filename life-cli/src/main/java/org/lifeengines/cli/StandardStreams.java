package org.lifeengines.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Connects a {@link Console} to this process. */
final class StandardStreams {
  private StandardStreams() {}

  static Console open() {
    return new Console(
        System.in, new FileOutputStream(FileDescriptor.out), new LazyError(), errorIsTerminal());
  }

  /** Most runs print no error, and need not pay for the reflection that finds the descriptor. */
  private static final class LazyError extends OutputStream {
    private @Nullable OutputStream stream;

    @Override
    public void write(int oneByte) throws IOException {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      if (stream == null) {
        stream = new FileOutputStream(errorDescriptor());
      }
      stream.write(bytes, offset, length);
    }
  }

  /*
   * The launcher sends descriptor 2 through a filter that drops the JVM's incubator warning, and
   * passes the real standard error under another number. Writing there keeps messages in order
   * with standard output. Opening /dev/fd/N would not do: it fails on a socket, and on a file it
   * has an offset of its own.
   */
  private static FileDescriptor errorDescriptor() {
    Integer number = Integer.getInteger("life.stderr.descriptor");
    if (number == null) {
      return FileDescriptor.err;
    }
    try {
      FileDescriptor descriptor = new FileDescriptor();
      Field field = FileDescriptor.class.getDeclaredField("fd");
      field.setAccessible(true);
      field.setInt(descriptor, number);
      return descriptor;
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      return FileDescriptor.err; // Messages still arrive, by way of the filter.
    }
  }

  /** Java cannot ask this, and loading JLine to do so would slow every start. */
  @SuppressWarnings("SystemConsoleNull") // The alternative, Console.isTerminal, needs Java 22.
  private static boolean errorIsTerminal() {
    String launchersAnswer = System.getProperty("life.stderr.terminal");
    if (launchersAnswer != null) {
      return Boolean.parseBoolean(launchersAnswer);
    }
    try {
      String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
    } catch (IOException e) {
      return System.console() != null;
    }
  }
}
