/**
 * Side-by-side runs against Golly's {@code bgolly} and other baselines.
 *
 * <p>A {@code Race} gives each {@code Workload} to several {@code Lane}s in turn, keeps the best
 * time of each and checks every population. A {@code Table} turns the times into ratios. Every lane
 * is a separate process, so none warms or pollutes another. Each command chooses lanes and columns.
 */
package org.lifeengines.benchmarks.race;
