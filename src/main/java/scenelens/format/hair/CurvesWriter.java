package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;

/** Writes {@code .txt} for Mitsuba 3's {@code linearcurve} or {@code bsplinecurve} shape. */
@AutoService(FormatWriter.class)
public final class CurvesWriter implements FormatWriter {
    @Override
    public String title() {
        return "Mitsuba 3 curves";
    }

    @Override
    public List<String> extensions() {
        return List.of("txt");
    }

    @Override
    public Purpose purpose() {
        return Purpose.HAIR;
    }

    @Override
    public List<Option<?>> options() {
        return HairOptions.ALL;
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return Capabilities.NO_MESHES;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        MergedHair merged = MergedHair.of(asset, context);
        Groom groom = merged.groom(Groom.Target.CURVES, context);
        try (OutputStream out = context.files().open()) {
            TextHairWriter.writeCurves(groom, out, context.progress());
        }
        if (groom.isSpline()) {
            context.note("The file holds the control points of B-splines: load it as a bsplinecurve.");
        }
        if (!merged.anyHas(Hair::radii)) {
            context.note("The strands got a radius of " + Words.number(groom.meanRadius()) + ".");
        }
        if (merged.anyHas(Hair::colors) || merged.material().surface().states(Channel.BASE_COLOR)) {
            context.lose("Curve files store no colours.");
        }
    }
}
