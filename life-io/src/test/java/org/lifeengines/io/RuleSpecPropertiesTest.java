package org.lifeengines.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.base.Joiner;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.lifeengines.api.Board;
import org.lifeengines.api.Rule;

class RuleSpecPropertiesTest {
  private static final List<String> LETTERS =
      List.of("", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce", "");

  @Property(seed = "1", tries = 200)
  void everySpellingOfACountRuleMeansTheSame(
      @ForAll List<@IntRange(min = 1, max = 8) Integer> births,
      @ForAll List<@IntRange(max = 8) Integer> survivals) {
    Rule rule = Rule.lifeLike(Set.copyOf(births), Set.copyOf(survivals));
    String canonical = "B" + join(new TreeSet<>(births)) + "/S" + join(new TreeSet<>(survivals));
    for (String form : List.of("B#/S%", "b#s%", "S%/B#", "s%b#", "%/#", "%/B#", "B#/%", "#/S%")) {
      RuleSpec spec = RuleSpec.parse(form.replace("#", join(births)).replace("%", join(survivals)));
      assertEquals(rule, spec.rule(), form);
      assertEquals(canonical, spec.toString(), form);
    }
  }

  private static String join(Collection<Integer> counts) {
    return Joiner.on("").join(counts);
  }

  @Property(seed = "2", tries = 200)
  void lettersAndTheirComplementMeanTheSameAndPrintNoLonger(@ForAll long seed) {
    Random random = new Random(seed);
    StringBuilder listed = new StringBuilder();
    StringBuilder negated = new StringBuilder();
    for (String side : List.of("B", "/S")) {
      listed.append(side);
      negated.append(side);
      for (int count = 1; count <= 7; count++) {
        List<String> letters = Arrays.asList(LETTERS.get(count).split(""));
        Collections.shuffle(letters, random);
        int split = 1 + random.nextInt(letters.size() - 1);
        listed.append(count).append(String.join("", letters.subList(0, split)));
        negated.append(count).append('-');
        negated.append(String.join("", letters.subList(split, letters.size())));
      }
    }
    RuleSpec spec = RuleSpec.parse(listed.toString());
    assertEquals(spec, RuleSpec.parse(negated.toString()));
    assertEquals(spec, RuleSpec.parse(spec.toString()));
    assertTrue(spec.toString().length() <= Math.min(listed.length(), negated.length()));
  }

  @Property(seed = "3", tries = 200)
  void anyTablePrintsAndParsesBack(@ForAll long seed) {
    Random random = new Random(seed);
    // A sparse table comes close to the notations that cannot quite express it.
    int oneIn = 1 << (1 + random.nextInt(9));
    BitSet table = new BitSet();
    IntStream.range(1, 512).filter(index -> random.nextInt(oneIn) == 0).forEach(table::set);
    RuleSpec spec = RuleSpec.of(Rule.of(table::get), Board.torus(1 + random.nextInt(99), 7));
    assertEquals(spec, RuleSpec.parse(spec.toString()));
  }
}
