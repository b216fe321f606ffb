/**
 * The experiments of Eric Lippert's Life series, repeated on this library's engines: {@code ./bench
 * acorn}, {@code ./bench guns} and {@code ./bench bits}.
 */
package org.lifeengines.benchmarks.series;
