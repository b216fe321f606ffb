package org.lifeengines.cli;

/** Starts the {@code life} command. */
public final class Main {
  private Main() {}

  /**
   * Runs the command and ends the JVM: with status 0, 1 if a file or a run failed, or 2 for wrong
   * usage.
   *
   * @param arguments the command line; {@code --help} describes it
   */
  public static void main(String[] arguments) {
    System.setProperty("java.awt.headless", "true");
    Console console = StandardStreams.open();
    Interruption interruption = new Interruption();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interruption.stopAndWait(console)));
    System.exit(new Dispatcher(console, interruption).execute(arguments));
  }
}
