package scenelens.export.svg;

import java.util.List;
import scenelens.export.preset.Preset;
import scenelens.export.preset.PresetKind;

/** The looks that come with the program. */
public final class SvgPresets {
    public static final PresetKind KIND = new PresetKind(
            "svg",
            SvgOptions.ALL,
            List.of(
                    Preset.of("Shaded", "style=shaded"),
                    Preset.of(
                            "Classic",
                            "style=flat fill=#ffffff overlay=wireframe stroke=#000000 stroke-width=0.5 margin=15"),
                    Preset.of(
                            "Toon",
                            "style=shaded bands=3 ambient=0.55 overlay=lines silhouette-width=2 border-width=2 min-length=5"),
                    Preset.of("Faceted", "style=shaded shading=faceted"),
                    Preset.of("Flat", "style=flat overlay=lines stroke-width=0.75"),
                    Preset.of("Line art", "style=lines stroke-width=0.75 silhouette-width=1.5 border-width=1.5"),
                    Preset.of("Wireframe", "style=wireframe stroke-width=0.5"),
                    Preset.of(
                            "Technical",
                            "style=lines parallel=true hidden-lines=dashed silhouette-width=1.5"
                                    + " border-width=1.5 hidden-width=0.5 background=#ffffff tolerance=0.5"),
                    Preset.of(
                            "Blueprint",
                            "style=lines parallel=true hidden-lines=dashed silhouette-width=1.5"
                                    + " border-width=1.5 stroke=#ffffff hidden-color=#8fb4e3 background=#17407a"),
                    Preset.of(
                            "Pen plotter",
                            "style=lines paper=a4 landscape=true margin=57 stroke-width=1.13 opaque=true min-length=4"),
                    Preset.of(
                            "Hatched",
                            "style=hatched paper=a4 landscape=true margin=57 stroke-width=1.13 hatch-width=0.75"
                                    + " opaque=true min-length=4 layers=kind"),
                    Preset.of(
                            "Sheet",
                            "style=lines sheet=third-angle dimensions=true paper=a4 landscape=true margin=38"
                                    + " stroke-width=0.7 silhouette-width=1.3 cut-width=1.3 background=#ffffff tolerance=0.5")));

    private SvgPresets() {}
}
