package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.WriteContext;
import scenelens.option.Option;
import scenelens.scene.Asset;
import scenelens.scene.Hair;
import scenelens.util.Words;

/** Writes {@code .txt} for Mitsuba 3's {@code linearcurve} shape. */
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
    public void write(Asset asset, WriteContext context) throws IOException {
        MergedHair merged = MergedHair.of(asset, context);
        Groom groom = merged.groom(true, context);
        try (OutputStream out = context.files().open()) {
            TextHairWriter.writeCurves(groom, out, context.progress());
        }
        if (!merged.anyHas(Hair::radii)) {
            context.note("The strands got a radius of " + Words.number(groom.meanRadius()) + ".");
        }
        if (merged.anyHas(Hair::colors) || !merged.material().colors().isEmpty()) {
            context.lose("Curve files store no colours.");
        }
    }
}
