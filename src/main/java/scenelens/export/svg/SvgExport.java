package scenelens.export.svg;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import scenelens.drawing.Drafter;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.FaceColors;
import scenelens.drawing.model.Look;
import scenelens.drawing.sheet.Explosion;
import scenelens.drawing.sheet.Sheet;
import scenelens.export.Conversion;
import scenelens.export.Outcome;
import scenelens.export.operation.Taking;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.section.Section;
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
                        Taking.of(
                                Pose.posed(asset, Moment.of(settings, asset)),
                                settings,
                                false,
                                notes::add,
                                new Unreported(progress)),
                        settings,
                        new Unreported(progress),
                        notes::add)
                .instances()
                .stream()
                .filter(Instance::shown)
                .toList();
        List<Instance> placed = Explosion.of(drawn, settings.get(SvgOptions.EXPLODE));
        Composition composition = Composition.of(placed, asset.conventions(), settings, progress.part(0, 0.1));
        List<Instance> reduced = reduce.apply(placed);
        List<SvgWriter.View> views = new ArrayList<>();
        Set<String> losses = new LinkedHashSet<>(composition.losses());
        double share = 0.9 / composition.views().size();
        for (Sheet.Placed view : composition.views()) {
            Section section = view.view().section();
            Drawing drawing = Drafter.draw(
                    reduced,
                    section,
                    view.projection(),
                    look,
                    progress.part(0.1 + share * views.size(), 0.1 + share * (views.size() + 1)));
            views.add(new SvgWriter.View(view.view().title(), drawing));
            losses.addAll(drawing.losses());
            if (section != null && section.caps().isEmpty()) {
                notes.add(
                        section.cuts().isEmpty()
                                ? "The section's plane meets no surface."
                                : "The section cuts no closed solid, so it has cut lines and no cut faces.");
            }
        }
        if (views.stream().allMatch(view -> view.drawing().isEmpty())) {
            notes.add("The drawing is empty: nothing that this style draws is in view.");
        }
        Page page = composition.page();
        SvgWriter writer = new SvgWriter(
                views,
                composition.annotations(),
                page,
                settings,
                Objects.requireNonNullElse(settings.find(SvgOptions.TITLE), asset.name()));
        return new SvgDocument(writer.text(), writer.paths(), page.width(), page.height(), List.copyOf(losses), notes);
    }
}
