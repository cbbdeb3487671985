package scenelens.export.svg;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import scenelens.drawing.Drafter;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.FaceColors;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.operation.ShapeFilter;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.option.Settings;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.volume.VolumeMeshes;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** The job behind {@code svg} and the wizards' previews. */
public final class SvgExport {
    private SvgExport() {}

    public static SvgDocument draw(Asset asset, Settings settings, FaceColors colors, Progress progress) {
        return draw(asset, settings, colors, UnaryOperator.identity(), progress);
    }

    /** Whether drawing takes long enough to be worth a {@link #draft} first. */
    public static boolean isHeavy(Asset asset) {
        return Drafts.weight(asset.instances()) > Drafts.HEAVY;
    }

    /** A quick likeness on the same page, from fewer triangles and strands, and without textures. */
    public static SvgDocument draft(Asset asset, Settings settings, FaceColors colors, Progress progress) {
        return draw(
                asset,
                settings,
                (instance, face) -> Drafts.isReduced(instance) ? FaceColors.OWN : colors.argb(instance, face),
                instances -> Drafts.reduce(instances, progress),
                progress);
    }

    /** Draws the asset into a file. */
    public static Outcome run(Asset asset, Path target, Settings settings, Progress progress) throws IOException {
        try (OutputFiles files = OutputFiles.at(target)) {
            SvgDocument document;
            try (OutputStream out = files.open()) {
                document = draw(asset, settings, FaceColors.NONE, progress);
                out.write(document.bytes());
            }
            progress.checkCancelled();
            return new Outcome(
                    files.commit(Conversion.inputs(asset), settings.get(Conversion.FORCE)),
                    document.losses(),
                    document.notes());
        }
    }

    private static SvgDocument draw(
            Asset asset,
            Settings settings,
            FaceColors colors,
            UnaryOperator<List<Instance>> reduce,
            Progress progress) {
        progress.stage("Drawing");
        Look look = Looks.of(settings, colors);
        List<String> notes = new ArrayList<>();
        List<Instance> drawn = VolumeMeshes.replace(
                        ShapeFilter.filter(Pose.posed(asset, Moment.of(settings, asset)), settings),
                        settings,
                        new Unreported(progress),
                        notes::add)
                .instances()
                .stream()
                .filter(Instance::shown)
                .toList();
        Page page = Page.of(settings);
        PageProjection lens = page.lens(drawn, asset.upAxis(), settings, progress.part(0, 0.05));
        Drawing drawing = Drafter.draw(reduce.apply(drawn), lens, look, progress.part(0.05, 1));
        if (drawing.regions().isEmpty() && drawing.strokes().isEmpty()) {
            notes.add("The drawing is empty: nothing that this style draws is in view.");
        }
        SvgWriter writer = new SvgWriter(
                drawing, page, settings, Objects.requireNonNullElse(settings.find(SvgOptions.TITLE), asset.name()));
        return new SvgDocument(writer.text(), writer.paths(), page.width(), page.height(), drawing.losses(), notes);
    }
}
