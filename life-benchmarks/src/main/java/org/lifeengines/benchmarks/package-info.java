/**
 * The {@code ./bench} command, and what its measurements share. Each subpackage is one family of
 * measurements, whose commands are listed in {@link org.lifeengines.benchmarks.Bench}.
 */
package org.lifeengines.benchmarks;
