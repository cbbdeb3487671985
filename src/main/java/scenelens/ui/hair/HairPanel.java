package scenelens.ui.hair;

import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.StrandBins;
import scenelens.scene.Rgb;
import scenelens.scene.shape.Hair;
import scenelens.ui.control.CommandControls;
import scenelens.ui.control.HistogramView;
import scenelens.ui.model.Command;
import scenelens.ui.model.Host;
import scenelens.ui.model.LatestJob;
import scenelens.ui.model.Placement;
import scenelens.util.Words;

/** The Hair tab: the style, and histograms whose bars select their strands. */
final class HairPanel {
    private final HairModel model;
    private final Host host;
    private final Command treat;
    private final LatestJob job;
    private final StyleControls style;
    private final HistogramView lengths =
            new HistogramView("hair-lengths", "Length", bar -> select(Measures::lengths, bar));
    private final HistogramView segments =
            new HistogramView("hair-segments", "Segments", bar -> select(Measures::segments, bar));
    private @Nullable Measures measures;

    @FXML
    private Pane controls;

    @FXML
    private Label name;

    @FXML
    private Label summary;

    @FXML
    private Pane sides;

    @FXML
    private Pane histograms;

    @FXML
    private Label empty;

    private record Measures(StrandBins lengths, StrandBins segments, double radius, Rgb color) {}

    HairPanel(HairModel model, Host host, Command treat) {
        this.model = model;
        this.host = host;
        this.treat = treat;
        style = new StyleControls(model);
        job = host.jobs().latest("Measuring strands");
    }

    @FXML
    void initialize() {
        ButtonBase button = CommandControls.labelledButton(treat);
        button.visibleProperty().bind(model.hasLines);
        controls.getChildren().add(button);
        sides.getChildren().add(style.root());
        histograms.getChildren().setAll(lengths.root(), segments.root());
        histograms.visibleProperty().bind(model.groom.isNotNull());
        empty.visibleProperty().bind(model.groom.isNull());
        model.groom.addListener((property, before, after) -> measure());
        host.workspace().selectionProperty().addListener((property, before, after) -> {
            lengths.mark(-1);
            segments.mark(-1);
        });
        measure();
    }

    private void measure() {
        job.cancel();
        measures = null;
        lengths.show(HistogramView.Bars.NONE);
        segments.show(HistogramView.Bars.NONE);
        Placement groom = model.groom.get();
        if (groom == null || !(groom.instance().shape() instanceof Hair hair)) {
            name.setText("No hair");
            summary.setText("");
            return;
        }
        name.setText(hair.name().isEmpty() ? groom.document().name() : hair.name());
        summary.setText(Words.count(hair.strandCount(), "strand") + ", "
                + Words.count(hair.points().rows(), "vertex", "vertices"));
        job.submit(
                progress -> new Measures(
                        StrandBins.ofLengths(hair),
                        StrandBins.ofSegmentCounts(hair),
                        HairLook.radius(hair) * HairLook.scale(groom.instance().world()),
                        HairLook.meanColor(hair, groom.instance().material(-1))),
                made -> {
                    style.describe(made.radius, made.color);
                    measures = made;
                    lengths.show(bars(made.lengths, 0));
                    segments.show(bars(made.segments, 1));
                });
    }

    /** {@code gap} lies between the last value of one bin and the first of the next. */
    private static HistogramView.Bars bars(StrandBins bins, int gap) {
        return new HistogramView.Bars(bins.counts(), Words.rough(bins.low()), Words.rough(bins.high()), bar -> {
            double end = bins.start(bar + 1) - gap;
            return Words.rough(bins.start(bar)) + (end > bins.start(bar) ? " to " + Words.rough(end) : "") + ": "
                    + Words.count(bins.counts()[bar], "strand");
        });
    }

    private void select(Function<Measures, StrandBins> measure, int bar) {
        if (measures != null) {
            model.selectStrands(measure.apply(measures).strands(bar));
        }
    }
}
