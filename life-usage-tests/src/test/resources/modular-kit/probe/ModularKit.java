package probe;

import java.io.PrintWriter;
import java.util.List;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.lifeengines.api.Board;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.testkit.LifeConformance;

/** Runs the kit from a named module, on one small board. */
public class ModularKit extends LifeConformance {
  @Override
  protected LifeProvider provider() {
    return LifeProvider.named("naive");
  }

  @Override
  protected List<Board> boards() {
    return List.of(Board.bounded(16, 16));
  }

  public static void main(String[] args) {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(ModularKit.class))
                .build(),
            listener);
    TestExecutionSummary summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true));
    System.out.printf(
        "%s: %s passed, %s failed%n",
        LifeConformance.class.getModule().getName(),
        summary.getTestsSucceededCount(),
        summary.getTotalFailureCount());
  }
}
