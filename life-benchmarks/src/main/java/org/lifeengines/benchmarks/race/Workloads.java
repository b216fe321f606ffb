package org.lifeengines.benchmarks.race;

import static org.lifeengines.benchmarks.race.Workload.golly;
import static org.lifeengines.benchmarks.race.Workload.inline;
import static org.lifeengines.benchmarks.race.Workload.soup;

import com.google.common.collect.ImmutableList;

/** The sets of workloads. Every recorded population is bgolly's. */
final class Workloads {
  static final String LIFE = "B3/S23";

  static final ImmutableList<Workload> STEPPING =
      ImmutableList.of(
          golly("Life/Methuselahs/lidka-predecessor.rle", 30_000).reaching(1_623),
          golly("Life/Breeders/breeder.lif", 10_000).reaching(142_528),
          golly("Life/Breeders/spacefiller.rle", 8_000).reaching(16_068_200),
          golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 20_000).reaching(36_346),
          golly("Life/Miscellaneous/twinprimes.rle", 20_000).reaching(80_720),
          soup(2048, LIFE, 4_000).reaching(138_049));

  /**
   * Patterns of the same kinds at counts that are not round, to show that nothing is overfitted.
   */
  static final ImmutableList<Workload> OTHER_STEPPING =
      ImmutableList.of(
          golly("Life/Methuselahs/iwona.rle", 28_787).reaching(3_091),
          golly("Life/Breeders/rake-breeder.rle", 5_003).reaching(59_709),
          golly("Life/Puffers/line-puffer-superstable.rle", 30_011).reaching(70_374),
          golly("Life/Signal-Circuitry/chase-the-glider.rle", 15_013).reaching(15_142),
          golly("Life/Miscellaneous/fermat-primes.rle", 9_973).reaching(66_146),
          soup(1500, LIFE, 3_001).reaching(78_719));

  static final ImmutableList<Workload> OTHER_RULES =
      ImmutableList.of(
          soup(1024, "B36/S23", 2_000).reaching(23_874),
          soup(1024, "B3678/S34678", 2_000).reaching(13_585),
          soup(1024, "B2-a/S12", 2_000).reaching(39_705));

  static final ImmutableList<Workload> LEAPING =
      ImmutableList.of(
          golly("Life/Methuselahs/lidka-predecessor.rle", 1L << 30).reaching(1_623),
          golly("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 1L << 22).reaching(36_606),
          golly("Life/Miscellaneous/twinprimes.rle", 1L << 20).reaching(3_898_612),
          golly("HashLife/metacatacryst.mc", 1L << 32).reaching(96_610_819_553L),
          golly("HashLife/gotts-dots.mc", 1L << 40).reaching(1_726_765_752_225L),
          golly("HashLife/metapixel-galaxy.mc.gz", 1L << 22).reaching(6_138_530),
          golly("HashLife/unlimited-novelty.mc", 1L << 17).reaching(533_272));

  static final ImmutableList<Workload> OTHER_LEAPING =
      ImmutableList.of(
          golly("Life/Methuselahs/iwona.rle", 1_000_000_007).reaching(3_091),
          golly("Life/Signal-Circuitry/chase-the-glider.rle", 5_000_011).reaching(16_886),
          golly("Life/Miscellaneous/fermat-primes.rle", 300_007).reaching(1_618_655),
          golly("HashLife/catacryst.mc", 1_234_567).reaching(2_062_880),
          golly("HashLife/mosquito5.mc", 100_000_007).reaching(2_743_829_608_473L),
          golly("HashLife/metapixel-p216-gun.mc.gz", 100_003).reaching(113_950_544));

  static final Workload GLIDER = inline("glider", "x = 3, y = 3\nbo$2bo$3o!\n", 4).reaching(5);

  static final Workload ACORN =
      inline("acorn", "x = 7, y = 3\nbo$3bo$2o2b3o!\n", 5_206).reaching(633);

  private Workloads() {}
}
