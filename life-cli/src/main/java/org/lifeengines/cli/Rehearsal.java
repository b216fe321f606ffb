package org.lifeengines.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Goes through the usual kinds of run, so that the launcher can list the classes that they load and
 * put them in its class-data archive.
 */
final class Rehearsal {
  private static final String ACORN = "#N Acorn\nx = 7, y = 3, rule = B3/S23\nbo$3bo$2o2b3o!\n";

  /** Each is completed by the name of a file, which the first writes and the others read. */
  private static final List<String> COMMANDS =
      List.of(
          "run - -g 1e2 --threads 2 --memory 64m -o",
          "run -g 2^20 --engine hashlife --json",
          "run -g 3000 --engine simd --rule B3/S23:T512,512",
          "run -g 2 --every 1 --rule B36/S23");

  private static final List<String> EXTENSIONS = List.of(".rle", ".lif", ".mc.gz");

  private Rehearsal() {}

  public static void main(String[] unused) throws IOException {
    perform();
    Main.main(new String[] {"engines"});
  }

  /** Returns whether every command succeeded. */
  static boolean perform() throws IOException {
    boolean succeeded = true;
    for (String extension : EXTENSIONS) {
      Path file = Files.createTempFile("life", extension);
      try {
        for (String command : COMMANDS) {
          succeeded &= execute(command, file);
        }
      } finally {
        Files.delete(file);
      }
    }
    return succeeded;
  }

  private static boolean execute(String command, Path file) {
    List<String> arguments = new ArrayList<>(List.of(command.split(" ", -1)));
    arguments.add(file.toString());
    OutputStream nowhere = OutputStream.nullOutputStream();
    Console console =
        new Console(new ByteArrayInputStream(ACORN.getBytes(UTF_8)), nowhere, nowhere, true);
    return new Dispatcher(console, new Interruption()).execute(arguments.toArray(new String[0]))
        == 0;
  }
}
