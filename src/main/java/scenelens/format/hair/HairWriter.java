package scenelens.format.hair;

import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.TextForm;
import scenelens.format.WriteContext;
import scenelens.option.Option;
import scenelens.option.UsageException;
import scenelens.scene.Asset;
import scenelens.scene.Hair;
import scenelens.scene.Material;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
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
        return List.of(TextForm.ASCII, CYHAIR, HairOptions.RADIUS, HairOptions.SHARE, HairOptions.POINTS);
    }

    @Override
    public void write(Asset asset, WriteContext context) throws IOException {
        boolean ascii = context.settings().get(TextForm.ASCII);
        boolean cyHair = context.settings().get(CYHAIR);
        if (ascii && cyHair) {
            throw new UsageException("cyHair has no text form: give --ascii or --cyhair, not both");
        }
        MergedHair merged = MergedHair.of(asset, context);
        Groom groom = merged.groom(false, context);
        try (OutputStream out = context.files().open()) {
            if (cyHair) {
                Rgb color = merged.material().colors().getOrDefault(Material.ColorSlot.DIFFUSE, Rgb.grey(1));
                CyHairWriter.write(groom, color, info(asset), out, context.progress());
                return;
            } else if (ascii) {
                TextHairWriter.writeHair(groom.hair(), out, context.progress());
            } else {
                BinaryHair.write(groom.hair(), out, context.progress());
            }
        }
        if (merged.anyHas(Hair::radii)
                || !context.settings().get(HairOptions.SHARE).equals(1.0)
                || context.settings().has(HairOptions.RADIUS)) {
            context.lose("Mitsuba hair stores no radius: give the shape a radius of " + Words.number(groom.meanRadius())
                    + " in the scene.");
        }
        if (merged.anyHas(Hair::colors) || !merged.material().colors().isEmpty()) {
            context.lose("Mitsuba hair stores no colours. Give --cyhair to keep them.");
        }
    }

    private static String info(Asset asset) {
        return asset.properties().stream()
                .filter(property -> property.name().equals(CyHair.INFO))
                .map(Property::value)
                .findFirst()
                .orElse("");
    }
}
