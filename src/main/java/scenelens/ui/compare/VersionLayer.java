package scenelens.ui.compare;

import com.google.auto.service.AutoService;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.UsedRows;
import scenelens.ui.control.RampLegend;
import scenelens.ui.viewport.SecondView;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.ViewportLayer;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.Texture;
import scenelens.ui.viewport.display.Tint;
import scenelens.util.Units;
import scenelens.volume.ColorRamp;
import scenelens.work.Lazy;

/** Shows a view's {@link VersionMarks}. */
@AutoService(ViewportLayer.class)
public final class VersionLayer implements ViewportLayer {
    private static final ColorRamp RAMP = ColorRamp.COLD_WARM;

    private final Lazy<RampLegend> legend = new Lazy<>();

    @Override
    public void attach(Viewport viewport) {
        VersionMarks marks = VersionMarks.of(viewport.host().workspace());
        viewport.note().bind(marks.caption);
        marks.distances.addListener((property, before, distances) -> show(viewport, distances));
    }

    private void show(Viewport viewport, VersionMarks.@Nullable Distances distances) {
        RampLegend shown = legend.get(() -> {
            RampLegend made = new RampLegend("movement-legend");
            viewport.addLegend(made.root());
            return made;
        });
        if (distances == null) {
            viewport.tintProperty().set(null);
            shown.hide();
            return;
        }
        viewport.tintProperty().set(new Tint(Texture.sampled(RAMP::argb), placed -> shares(placed, distances)));
        // One legend serves both views.
        if (viewport.host() instanceof SecondView) {
            Units units = new Units(distances.document().asset().conventions().metresPerUnit());
            shown.show("Moved by", RAMP, "0", units.length(distances.farthest()), "");
        }
    }

    /** The scene follows a fix or a reload a moment before the distances do, and is left as it is meanwhile. */
    private static @Nullable IntToDoubleFunction shares(Placed placed, VersionMarks.Distances distances) {
        if (placed.document() != distances.document()
                || distances.unpaired().contains(placed.instance().path())) {
            return null;
        }
        float[] own = distances.byShape().get(placed.instance().path());
        if (own == null) {
            return row -> 0;
        }
        UsedRows used = UsedRows.of(placed.mesh());
        return used.count() == own.length ? row -> own[used.id(row)] / distances.farthest() : null;
    }
}
