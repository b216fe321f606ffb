package org.lifeengines.cli;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.lifeengines.api.ILife;
import org.lifeengines.api.LifeProvider;
import org.lifeengines.auto.AutoLife;
import org.lifeengines.hashlife.HashLife;
import org.lifeengines.io.PatternFile;
import org.lifeengines.io.RuleSpec;
import org.lifeengines.simd.SimdLife;

/** Makes engines, with the memory and threads that a command's options give them. */
final class Engines implements AutoCloseable {
  static final String DEFAULT = "auto";

  final Argument<Integer> threads = Options.threads();
  final Argument<Long> memory = Options.memory();

  private @Nullable ForkJoinPool pool;

  static LifeProvider chosen(Argument<LifeProvider> engine) {
    return engine.value().orElse(named(DEFAULT));
  }

  /** Finds the usual engines without ServiceLoader, which would load every other one too. */
  static LifeProvider named(String name) {
    return withBuilder(name).orElseGet(() -> LifeProvider.named(name));
  }

  private static Optional<LifeProvider> withBuilder(String name) {
    return switch (name) {
      case "auto" -> Optional.of(new AutoLife.Provider());
      case "hashlife" -> Optional.of(new HashLife.Provider());
      case "simd" -> Optional.of(new SimdLife.Provider());
      default -> Optional.empty();
    };
  }

  static List<LifeProvider> supporting(RuleSpec spec) {
    return LifeProvider.all().stream()
        .filter(engine -> engine.supports(spec.rule(), spec.board()))
        .toList();
  }

  void warnOfUnusedBudget(LifeProvider engine, Console console) {
    if (memory.isGiven() && withBuilder(engine.name()).isEmpty()) {
      console.error(
          "life: warning: " + engine.name() + " takes no budget, so only the heap limits it");
    }
  }

  /** Throws IllegalArgumentException, which names other engines, if this one cannot run it. */
  Run start(LifeProvider engine, PatternFile pattern, Interruption interruption) {
    RuleSpec spec = pattern.ruleSpec();
    if (!engine.supports(spec.rule(), spec.board())) {
      throw new IllegalArgumentException(refusal(engine, spec));
    }
    return new Run(engine.name(), create(engine, spec), pattern, interruption);
  }

  private ILife create(LifeProvider engine, RuleSpec spec) {
    if (engine instanceof AutoLife.Provider) {
      AutoLife.Builder builder = AutoLife.builder().rule(spec.rule()).board(spec.board());
      configure(builder::memoryBudget, builder::pool);
      return builder.build();
    }
    if (engine instanceof SimdLife.Provider) {
      SimdLife.Builder builder = SimdLife.builder().rule(spec.rule()).board(spec.board());
      configure(builder::memoryBudget, builder::pool);
      return builder.build();
    }
    if (engine instanceof HashLife.Provider) {
      HashLife.Builder builder = HashLife.builder().rule(spec.rule());
      configure(builder::memoryBudget, builder::pool);
      return builder.build();
    }
    return engine.create(spec.rule(), spec.board());
  }

  private void configure(LongConsumer setBudget, Consumer<ForkJoinPool> setPool) {
    if (memory.isGiven()) {
      setBudget.accept(memory.required());
    }
    int parallelism = threads.value().orElse(Runtime.getRuntime().availableProcessors());
    if (parallelism > 1) {
      if (pool == null) {
        pool = new ForkJoinPool(parallelism);
      }
      setPool.accept(pool);
    }
  }

  private static String refusal(LifeProvider engine, RuleSpec spec) {
    List<String> others = supporting(spec).stream().map(LifeProvider::name).toList();
    String message =
        ("the " + engine.name() + " engine cannot run " + spec)
            + (spec.board().isInfinite() ? " on the infinite board" : "")
            + (". Use " + String.join(", ", others));
    if (spec.board().isInfinite()) {
      for (String suffix : List.of(":P256,256", ":P16,16")) {
        RuleSpec sized = RuleSpec.parse(spec + suffix);
        if (engine.supports(sized.rule(), sized.board())) {
          return message + ", or give it a board with --rule " + sized;
        }
      }
    }
    return message + ".";
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdown();
    }
  }
}
