package org.lifeengines.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lifeengines.io.Fixtures.GLIDER;
import static org.lifeengines.io.Fixtures.field;
import static org.lifeengines.io.Fixtures.row;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.math.BigInteger;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lifeengines.api.LifeLimitException;

class PatternFileTest {
  private static final PatternFile FILE = PatternFile.of(GLIDER);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "a.rle, RLE, x = 3",
    "A.B.RLE.GZ, RLE, x = 3",
    "a.cells, plaintext, .O.",
    "a.cells.gz, plaintext, .O.",
    "a.lif, Life 1.06, #Life 1.06",
    "a.life, Life 1.06, #Life 1.06",
    ".mc, macrocell, [M2]",
    "a.mc.gz, macrocell, [M2]"
  })
  void theExtensionPicksFormatAndCompression(String name, String format, String opening)
      throws IOException {
    Path path = folder.resolve(name);
    assertEquals(format, PatternFormat.forFile(path).orElseThrow().toString());
    assertEquals(List.of(), FILE.write(path));

    boolean gzipped = name.endsWith("gz") || name.endsWith("GZ");
    try (InputStream raw = Files.newInputStream(path);
        InputStream in = gzipped ? new GZIPInputStream(raw) : raw) {
      assertTrue(new String(in.readAllBytes(), UTF_8).startsWith(opening));
    }
    assertEquals(GLIDER, PatternFile.read(path).cells());
    assertEquals(List.of(path), filesInFolder());
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.txt", "rle", "a.gz", "a.rle.bak", "a.rle/b"})
  void anUnknownExtensionIsRefused(String name) throws IOException {
    Path path = folder.resolve(name);
    assertEquals(Optional.empty(), PatternFormat.forFile(path));
    assertThrows(IllegalArgumentException.class, () -> FILE.write(path));
    assertEquals(List.of(), filesInFolder());
  }

  @Test
  void writingAFileReturnsTheWarnings() throws IOException {
    assertEquals(
        List.of("Life 1.06 cannot hold the generation 10; use .rle or .mc to keep it"),
        FILE.withGeneration(BigInteger.TEN).write(folder.resolve("a.lif")));
  }

  @Test
  void aFailedWriteLeavesTheOldFileAndNoOther() throws IOException {
    Path path = Files.writeString(folder.resolve("a.rle"), "old");
    assertThrows(LifeLimitException.class, () -> PatternFile.parse(field(40)).write(path));
    assertEquals("old", Files.readString(path));
    assertEquals(List.of(path), filesInFolder());
  }

  @Test
  void aFailedWriteOfANewFileLeavesNone() throws IOException {
    Path path = folder.resolve("a.rle");
    assertThrows(LifeLimitException.class, () -> PatternFile.parse(field(40)).write(path));
    assertEquals(List.of(), filesInFolder());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aPipeIsWrittenToAndNotReplaced() throws Exception {
    Path pipe = folder.resolve("a.lif");
    assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());

    // Open for writing too, so that opening does not wait for a writer.
    try (RandomAccessFile end = new RandomAccessFile(pipe.toFile(), "rw")) {
      assertEquals(1, FILE.withGeneration(BigInteger.TEN).write(pipe).size());
      assertFalse(Files.isRegularFile(pipe));
      assertEquals("#Life 1.06", end.readLine());
    }
  }

  @Test
  void creditsAreKeptAsSingleLines() {
    PatternFile file =
        FILE.withName(" Two\nlines ")
            .withAuthor("John\r\nConway")
            .withComments(List.of("one\ntwo", "", "three"));

    assertEquals(Optional.of("Two lines"), file.name());
    assertEquals(Optional.of("John Conway"), file.author());
    assertEquals(List.of("one", "two", "", "three"), file.comments());
    assertEquals(Optional.empty(), file.withName("").name());
  }

  @Test
  void anErrorNamesTheFileThatWasAskedFor() throws IOException {
    Path orphan = folder.resolve("missing/a.rle");
    assertEquals(
        orphan.toString(),
        assertThrows(NoSuchFileException.class, () -> FILE.write(orphan)).getFile());
    Path directory = Files.createDirectory(folder.resolve("a.rle"));
    assertEquals(
        directory.toString(),
        assertThrows(FileSystemException.class, () -> FILE.write(directory)).getFile());
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void replacingKeepsLinksAndPermissions() throws IOException {
    Path path = Files.writeString(folder.resolve("a.rle"), "old");
    Set<PosixFilePermission> permissions = PosixFilePermissions.fromString("rw-rw----");
    Files.setPosixFilePermissions(path, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link.rle"), path);

    FILE.write(link);

    assertTrue(Files.isSymbolicLink(link));
    assertEquals(GLIDER, PatternFile.read(path).cells());
    assertEquals(permissions, Files.getPosixFilePermissions(path));
  }

  @Test
  void anInterruptedThreadCanStillSaveItsRun() throws IOException {
    Path path = folder.resolve("a.mc");
    boolean stillInterrupted;
    Thread.currentThread().interrupt();
    try {
      FILE.write(path);
    } finally {
      stillInterrupted = Thread.interrupted();
    }
    assertTrue(stillInterrupted);
    assertEquals(GLIDER, PatternFile.read(path).cells());
  }

  @Test
  void aStreamThatFailsAmongTheCellsGivesItsOwnExceptionAndStaysOpen() throws IOException {
    OutputStream full = mock(OutputStream.class);
    IOException failure = new IOException("disk full");
    doThrow(failure).when(full).write(any(), anyInt(), anyInt());
    PatternFile large = PatternFile.of(row(0, 0, 100_000));

    assertSame(
        failure, assertThrows(IOException.class, () -> large.write(full, PatternFormat.LIFE_106)));
    verify(full, never()).close();
  }

  @Test
  void noCopyHasCellsOffItsBoardOrANegativeGeneration() {
    PatternFile bounded = FILE.withRule(RuleSpec.parse("Life:P6"));
    assertThrows(IllegalArgumentException.class, () -> bounded.withCells(GLIDER.translate(1, 0)));
    assertThrows(
        IllegalArgumentException.class,
        () -> bounded.withCells(GLIDER.translate(Long.MAX_VALUE, 0)));
    assertThrows(IllegalArgumentException.class, () -> FILE.withRule(RuleSpec.parse("Life:P4")));
    assertThrows(IllegalArgumentException.class, () -> FILE.withGeneration(BigInteger.valueOf(-1)));
    assertEquals("5 cells in 3x3 at (0, 0), B3/S23:P6,6, generation 0", bounded.toString());
  }

  private List<Path> filesInFolder() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }
}
