package org.lifeengines.benchmarks.series;

import java.awt.BasicStroke;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.jfree.chart.ChartUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** Draws the growing load of the guns above the speed at which each engine gets through it. */
final class GunsChart {
  /** Okabe and Ito's colors, which color-blind readers can tell apart. */
  private static final int[] COLORS = {0x0072B2, 0xE69F00, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9};

  private GunsChart() {}

  static void write(List<Trace> traces, Path png) throws IOException {
    XYPlot load = panel("Changes a generation", traces, Trace::changesPerGeneration);
    XYPlot speed = panel("Changes a millisecond", traces, Trace::changesPerMillisecond);
    load.getRenderer().setDefaultSeriesVisibleInLegend(false);

    CombinedDomainXYPlot panels = new CombinedDomainXYPlot(new NumberAxis("Generation"));
    panels.setGap(20);
    panels.add(load, 1);
    panels.add(speed, 2);
    JFreeChart chart = new JFreeChart("Fifty glider guns on 2048x2048", panels);
    chart.setBackgroundPaint(Color.WHITE);
    Files.createDirectories(png.toAbsolutePath().getParent());
    ChartUtils.saveChartAsPNG(png.toFile(), chart, 860, 600);
  }

  private static XYPlot panel(
      String label, List<Trace> traces, ToDoubleBiFunction<Trace, Integer> measure) {
    XYSeriesCollection lines = new XYSeriesCollection();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer();
    for (Trace trace : traces) {
      XYSeries line = new XYSeries(trace.engine);
      for (int stretch = 0; stretch < trace.stretches(); stretch++) {
        line.add(trace.middleGeneration(stretch), measure.applyAsDouble(trace, stretch));
      }
      int number = lines.getSeriesCount();
      renderer.setSeriesPaint(number, new Color(COLORS[number % COLORS.length]));
      renderer.setSeriesStroke(number, new BasicStroke(2));
      lines.addSeries(line);
    }
    return new XYPlot(lines, null, new NumberAxis(label), renderer);
  }
}
