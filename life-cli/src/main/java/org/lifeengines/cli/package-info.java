/**
 * The {@code life} command: it runs, compares, converts and draws patterns with any installed
 * engine. {@link org.lifeengines.cli.Main} starts it, and nothing else here is API.
 *
 * <pre>{@code
 * java --add-modules jdk.incubator.vector -jar life.jar run acorn.rle -g 5206
 * }</pre>
 */
package org.lifeengines.cli;
