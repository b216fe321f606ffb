/** Measures how the time and memory of reading a file grow with its size, beside bgolly. */
package org.lifeengines.benchmarks.loading;
