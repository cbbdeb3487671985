package scenelens.export.svg;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.export.preset.Preset;
import scenelens.export.preset.PresetKind;
import scenelens.option.Settings;

/** The looks that come with the program. */
public final class SvgPresets {
    public static final PresetKind KIND = new PresetKind(
            "svg",
            SvgOptions.ALL,
            List.of(
                    preset("Shaded", "style=shaded"),
                    preset(
                            "Classic",
                            "style=flat fill=#ffffff overlay=wireframe stroke=#000000 stroke-width=0.5 margin=15"),
                    preset("Toon", "style=shaded bands=3 ambient=0.55 overlay=lines silhouette-width=2 border-width=2"),
                    preset("Faceted", "style=shaded shading=faceted"),
                    preset("Flat", "style=flat overlay=lines stroke-width=0.75"),
                    preset("Line art", "style=lines stroke-width=0.75 silhouette-width=1.5 border-width=1.5"),
                    preset("Wireframe", "style=wireframe stroke-width=0.5"),
                    preset(
                            "Technical",
                            "style=lines parallel=true hidden-lines=dashed silhouette-width=1.5"
                                    + " border-width=1.5 hidden-width=0.5 background=#ffffff"),
                    preset(
                            "Blueprint",
                            "style=lines parallel=true hidden-lines=dashed silhouette-width=1.5"
                                    + " border-width=1.5 stroke=#ffffff hidden-color=#8fb4e3 background=#17407a"),
                    preset(
                            "Pen plotter",
                            "style=lines paper=a4 landscape=true margin=57 stroke-width=1.13 opaque=true")));

    private SvgPresets() {}

    private static Preset preset(String name, String flags) {
        return new Preset(
                name,
                new Settings(Stream.of(flags.split(" "))
                        .map(flag -> flag.split("=", 2))
                        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]))));
    }
}
