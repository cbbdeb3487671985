package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import scenelens.format.Capabilities;
import scenelens.format.FormatWriter;
import scenelens.format.TextForm;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.shape.Hair;
import scenelens.util.Words;

/** Writes {@code .hair} and {@code .mitshair}: Mitsuba's binary form unless the settings ask for text or cyHair. */
@AutoService(FormatWriter.class)
public final class HairWriter implements FormatWriter {
    public static final Option<Boolean> CYHAIR = Option.flag(
            "cyhair",
            "cyHair",
            "Writes a .hair file as cyHair, which keeps radii and colours, instead of Mitsuba's form.");

    @Override
    public String title() {
        return "Mitsuba hair or cyHair";
    }

    @Override
    public List<String> extensions() {
        return List.of("hair", "mitshair");
    }

    @Override
    public Purpose purpose() {
        return Purpose.HAIR;
    }

    @Override
    public List<Option<?>> options() {
        return List.of(TextForm.ASCII, CYHAIR, HairOptions.SHARE, HairOptions.POINTS);
    }

    @Override
    public Capabilities capabilities(Settings settings) {
        return Capabilities.NO_MESHES;
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        boolean ascii = context.settings().get(TextForm.ASCII);
        boolean cyHair = context.settings().get(CYHAIR);
        if (ascii && cyHair) {
            throw new UsageException("cyHair has no text form: give --ascii or --cyhair, not both");
        }
        MergedHair merged = MergedHair.of(asset, context);

        Groom groom = merged.groom(Groom.Target.POINTS, context);
        try (OutputStream out = context.files().open()) {
            if (cyHair) {
                Rgb color = merged.material().strokeColor(Rgb.grey(1));
                CyHairWriter.write(groom, color, transparency(asset), info(asset), out, context.progress());
                return;
            } else if (ascii) {
                TextHairWriter.writeHair(groom.hair(), out, context.progress());
            } else {
                BinaryHair.write(groom.hair(), out, context.progress());
            }
        }
        if (merged.anyHas(Hair::radii)
                || !context.settings().get(HairOptions.SHARE).equals(1.0)) {
            context.lose("Mitsuba hair stores no radius: give the shape a radius of " + Words.number(groom.meanRadius())
                    + " in the scene.");
        }
        if (merged.anyHas(Hair::colors) || merged.material().surface().states(Channel.BASE_COLOR)) {
            context.lose("Mitsuba hair stores no colours. Give --cyhair to keep them.");
        }
    }

    private static double transparency(Asset asset) {
        for (Property property : asset.stated().properties()) {
            if (property.name().equals(CyHair.DEFAULT_TRANSPARENCY)
                    && property.value() instanceof Property.Numbers stated) {
                return stated.numbers().get(0);
            }
        }
        return 0;
    }

    private static String info(Asset asset) {
        return asset.stated().properties().stream()
                .filter(property -> property.name().equals(CyHair.INFO))
                .map(Property::text)
                .findFirst()
                .orElse("");
    }
}
