package org.lifeengines.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import org.lifeengines.api.LifeLimitException;
import org.lifeengines.api.Snapshot;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.PatternFormat;

/** Where a result is written: a pattern file, a picture, an animation or standard output. */
final class Destination {
  static final String FORMATS =
      ".rle, .cells, .lif or .mc, each with or without .gz; .png; .gif; or - for RLE on standard"
          + " output";

  private static final int PICTURE_SIZE = 1024;
  private static final int ANIMATION_SIZE = 640;

  private enum Kind {
    STANDARD_OUTPUT,
    PATTERN,
    PICTURE,
    ANIMATION
  }

  private final String name;
  private final Kind kind;
  private final Film animation = new Film(ANIMATION_SIZE);

  private Destination(String name, Kind kind) {
    this.name = name;
    this.kind = kind;
  }

  /** Throws IllegalArgumentException if the name gives no format. */
  static Destination named(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    if (name.equals(PatternSource.STANDARD_STREAM)) {
      return new Destination(name, Kind.STANDARD_OUTPUT);
    } else if (lowerCase.endsWith(".png")) {
      return new Destination(name, Kind.PICTURE);
    } else if (lowerCase.endsWith(".gif")) {
      return new Destination(name, Kind.ANIMATION);
    } else if (PatternFormat.forFile(Path.of(name)).isPresent()) {
      return new Destination(name, Kind.PATTERN);
    }
    throw new IllegalArgumentException("'" + name + "' names no format. Use " + FORMATS + ".");
  }

  String name() {
    return name;
  }

  boolean isStandardOutput() {
    return kind == Kind.STANDARD_OUTPUT;
  }

  boolean isAnimation() {
    return kind == Kind.ANIMATION;
  }

  /** Whether a run can carry on from here, with its rule, board and generation. */
  boolean isResumable() {
    return kind == Kind.PATTERN
        && List.of(PatternFormat.RLE, PatternFormat.MACROCELL)
            .contains(PatternFormat.forFile(Path.of(name)).orElseThrow());
  }

  /** Finds the usual reasons why a write would fail, before a long run and not after it. */
  void checkWritable() throws IOException {
    if (isStandardOutput()) {
      return;
    }
    Path file = target();
    Path folder = file.resolveSibling("");
    if (Files.isDirectory(file)) {
      throw cannotWrite("it is a directory");
    } else if (!Files.isDirectory(folder)) {
      throw cannotWrite("there is no directory " + folder);
    } else if (!Files.isWritable(Files.exists(file) ? file : folder)) {
      throw cannotWrite("permission denied");
    }
  }

  /** Adds a frame to an animation. */
  void record(Snapshot cells) {
    animation.add(cells);
  }

  /** Writes the pattern, or the recorded frames, and warns of what the format loses. */
  void write(PatternFile pattern, Console console) throws IOException {
    try {
      List<String> warnings =
          switch (kind) {
            case STANDARD_OUTPUT -> pattern.write(console.out(), PatternFormat.RLE);
            case PATTERN -> pattern.write(Path.of(name));
            case PICTURE -> replaceWith(ImageFiles.png(pictureOf(pattern.cells())));
            case ANIMATION -> replaceWith(ImageFiles.gif(animation));
          };
      for (String warning : warnings) {
        console.error(name + ": warning: " + warning);
      }
    } catch (IOException | LifeLimitException e) {
      if (isStandardOutput() && e instanceof IOException lost) {
        throw new Console.OutputLostException(lost);
      }
      throw (IOException) cannotWrite(Failures.reason(e)).initCause(e);
    }
  }

  private static Film pictureOf(Snapshot cells) {
    Film film = new Film(PICTURE_SIZE);
    film.add(cells);
    return film;
  }

  /** Replaces the file only by a complete one, and returns no warnings. */
  private List<String> replaceWith(byte[] content) throws IOException {
    Path file = target();
    // Not createTempFile, which would leave the picture readable by its owner alone.
    Path partial = file.resolveSibling(".life-" + Long.toHexString(System.nanoTime()) + ".part");
    try {
      Files.write(partial, content, StandardOpenOption.CREATE_NEW);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
    return List.of();
  }

  /** Follows a symbolic link, so that the link survives. */
  private Path target() throws IOException {
    Path file = Path.of(name);
    return Files.isRegularFile(file) ? file.toRealPath() : file;
  }

  private IOException cannotWrite(String reason) {
    return new IOException("cannot write " + name + ": " + reason);
  }
}
