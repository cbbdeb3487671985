package scenelens.ui.wizard;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.export.Combination;
import scenelens.export.hair.HairStyle;
import scenelens.export.operation.ShapeFilter;
import scenelens.export.operation.StrandFilter;
import scenelens.export.preset.CommandText;
import scenelens.export.svg.SvgOptions;
import scenelens.format.Formats;
import scenelens.format.atlas.AtlasOptions;
import scenelens.format.vol.VolumeFrames;
import scenelens.geometry.camera.Camera;
import scenelens.geometry.camera.CameraOptions;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.scene.shape.Volume;
import scenelens.ui.model.Document;
import scenelens.ui.model.HairChoices;
import scenelens.ui.model.ViewSection;
import scenelens.ui.model.Visibility;
import scenelens.ui.model.Workspace;
import scenelens.volume.DomainPose;
import scenelens.volume.FrameRange;
import scenelens.volume.GridField;
import scenelens.volume.Slot;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeOptions;
import scenelens.volume.VolumeOptions;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** What the window shows when a wizard opens. */
final class Situation {
    /** Options that belong to one scene, and so to no preset. */
    static final List<Option<?>> LOCAL = Stream.of(
                    ShapeFilter.OPTIONS,
                    CameraOptions.ALL,
                    Moment.OPTIONS,
                    SmokeOptions.ALL,
                    List.of(
                            StrandFilter.STRANDS,
                            HairStyle.COLOR_BY,
                            HairStyle.ATTRIBUTE,
                            VolumeOptions.FRAMES,
                            VolumeOptions.BOX,
                            VolumeOptions.SLICE_RANGE,
                            AtlasOptions.RANGES,
                            AtlasOptions.VIEW,
                            SvgOptions.TITLE,
                            SvgOptions.SECTION,
                            VolumeOptions.GRID,
                            VolumeOptions.ISO_VALUE,
                            VolumeOptions.SLICE_INDEX))
            .<Option<?>>flatMap(List::stream)
            .toList();

    private final List<OpenFile> files;
    private final PoseChoice pose;
    private final Camera camera;
    private final Settings section;
    private final UpAxis upAxis;
    private final double aspect;
    private final Settings hairChoices;
    private final ShownVolumes volumes;
    private final Lazy<Asset> asset = new Lazy<>();

    /** Takes the state on the UI thread. Everything else may be asked on any. */
    Situation(Workspace workspace, List<Document> documents) {
        volumes = new ShownVolumes(workspace, documents);
        files = documents.stream()
                .map(document -> OpenFile.of(document, workspace.selection(), volumes.fitsFlags(document)))
                .toList();
        pose = new PoseChoice(files);
        camera = workspace.cameraProperty().get();
        section = Settings.DEFAULTS.with(
                SvgOptions.SECTION, ViewSection.of(workspace).get());
        upAxis = workspace.upAxisProperty().get();
        aspect = workspace.aspectProperty().get();
        hairChoices = HairChoices.of(workspace).settings().get();
    }

    List<OpenFile> files() {
        return files;
    }

    /** All the files as one. */
    Asset asset() {
        return asset.get(() -> Combination.of(files.stream()
                .map(file -> volumes.chosen(file.document(), file.asset()))
                .toList()));
    }

    /** The same for a picture: posed already, where no flags could ask for the pose that the window shows. */
    Asset pictured() {
        return pose.fitsFlags()
                ? asset()
                : Combination.of(files.stream()
                        .map(file -> volumes.chosen(file.document(), file.pose().posed()))
                        .toList());
    }

    PoseChoice pose() {
        return pose;
    }

    Camera camera() {
        return camera;
    }

    /** The viewport's clipping plane as a drawing's section; empty while it is off. */
    Settings section() {
        return section;
    }

    Settings volumeChoices() {
        return volumes.fields();
    }

    /** The settings of the Hair tab. */
    Settings hairChoices() {
        return hairChoices;
    }

    /** The start of a command that reads the files. */
    CommandText command(String name) {
        CommandText command = CommandText.of(name).path(files.get(0).asset().file());
        for (OpenFile more : files.subList(1, files.size())) {
            command = command.word("--add").path(more.asset().file());
        }
        Settings reading =
                files.stream().map(file -> file.document().readOptions()).reduce(Settings.DEFAULTS, Settings::with);
        command = command.flags(Formats.readOptions(), reading).flags(DomainPose.OPTIONS, volumes.pose());
        if (files.stream().anyMatch(file -> Formats.unreadPart(file.asset()).isPresent())) {
            command = command.word("--" + Formats.PARTIAL.name());
        }
        Charset encoding = files.get(0).document().encoding();
        return encoding.equals(StandardCharsets.UTF_8) ? command : command.word("--encoding=" + encoding.name());
    }

    boolean has(Predicate<Shape> kind) {
        return asset().shapes().stream().anyMatch(kind);
    }

    Settings visible() {
        return choosing(OpenFile::visibility);
    }

    private Settings choosing(Function<OpenFile, Visibility> visibilityOf) {
        // The combined scene's placements are those of the files, one after the other.
        Iterator<Instance> combined = asset().instances().iterator();
        Set<Instance> chosen = new HashSet<>();
        for (OpenFile file : files) {
            Visibility visibility = visibilityOf.apply(file);
            for (Instance own : file.asset().instances()) {
                Instance placed = combined.next();
                if (visibility.shows(own)) {
                    chosen.add(placed);
                }
            }
        }
        return ShapeFilter.choosing(asset(), chosen::contains);
    }

    /** The choice of all, visible or selected shapes, and its fields. */
    Page.Section contentSection() {
        Settings selected = files.stream().allMatch(file -> file.selection().isEmpty())
                ? null
                : choosing(OpenFile::selectionAlone).with(HairFields.selectedStrands(files, asset()));
        List<Option<?>> options = new ArrayList<>(ShapeFilter.OPTIONS);
        if (has(Hair.class::isInstance)) {
            options.add(StrandFilter.STRANDS);
        }
        return Page.Section.of(
                        "Content",
                        new Row.Shortcuts(
                                "Take",
                                options,
                                List.of(
                                        new Row.Shortcut(
                                                "content-all", "All", "Every shape, hidden or not.", Settings.DEFAULTS),
                                        new Row.Shortcut(
                                                "content-visible", "Visible", "What the viewport shows.", visible()),
                                        new Row.Shortcut(
                                                "content-selected",
                                                "Selected",
                                                "The shapes in which something is selected; of hair, the selected strands.",
                                                selected))))
                .and(options);
    }

    /** The choice of the viewport's camera or a framing one, and the fields of {@code options}. */
    Page.Section cameraSection(List<Option<?>> options) {
        return Page.Section.of(
                        "Camera",
                        new Row.Shortcuts(
                                "Look",
                                CameraOptions.ALL,
                                List.of(
                                        new Row.Shortcut(
                                                "camera-viewport",
                                                "As the viewport",
                                                "The viewport's camera.",
                                                CameraFields.of(camera)),
                                        new Row.Shortcut(
                                                "camera-framed",
                                                "Framed",
                                                "A standard view that holds all the content.",
                                                Settings.DEFAULTS))))
                .and(new Row.Orbit(upAxis))
                .and(options);
    }

    /** The height of a picture in the viewport's proportions. */
    int heightFor(int width) {
        return (int) Math.round(width / (aspect > 0 ? Math.max(0.25, Math.min(4, aspect)) : 1));
    }

    /** A drawing's camera that looks as the viewport does and holds all of a result, which may be turned or scaled. */
    Settings framing(Asset result, Progress progress) {
        Matrix4d turn = asset().upAxis().turnTo(result.upAxis());
        Camera turned = new Camera(
                turn.transformDirection(camera.forward().negate()),
                new Vector3d(),
                turn.transformDirection(camera.upward()),
                Camera.DEFAULT_FOV,
                0);
        return CameraOptions.of(turned.framing(Totals.of(result, progress).bounds(), 1))
                .with(SvgOptions.FIT, true);
    }

    /** The field that lists the grids of the first volume. */
    Row gridRow() {
        return new Row.Field(VolumeOptions.GRID, gridNames(field -> true, SmokeDomain::uniqueName));
    }

    /** The slots of the smoke domain, each with the grids that fit it. */
    Page.Section slotsSection() {
        Page.Section section = Page.Section.of("Slots");
        for (Slot slot : Slot.values()) {
            List<String> names = gridNames(slot::fits, (domain, field) -> SmokeOptions.nameOf(field, domain));
            section = section.and(new Row.Field(
                    SmokeOptions.of(slot),
                    Stream.concat(Stream.of(SmokeOptions.NONE), names.stream()).toList()));
        }
        return section.foldedAway();
    }

    /** The choice of a volume's frames. It lists the file's folder, and is never shown for a file that stands alone. */
    Page.Section framesSection() {
        boolean isSequence =
                has(Volume.class::isInstance) && VolumeFrames.around(asset()).isPresent();
        Row choice = new Row.Shortcuts(
                "Take",
                List.of(VolumeOptions.FRAMES),
                List.of(
                        new Row.Shortcut(
                                "frames-one", "This frame", "The frame that the window shows.", Settings.DEFAULTS),
                        new Row.Shortcut(
                                "frames-all",
                                "All frames",
                                "Every frame, with one box and one range.",
                                Settings.DEFAULTS.with(VolumeOptions.FRAMES, FrameRange.ALL))));
        return Page.Section.of("Sequence", choice)
                .and(List.of(VolumeOptions.FRAMES))
                .when(request -> isSequence);
    }

    private List<String> gridNames(Predicate<GridField> wanted, BiFunction<SmokeDomain, GridField, String> naming) {
        return asset().shapes().stream()
                .filter(Volume.class::isInstance)
                .limit(1)
                .map(volume -> SmokeDomain.of((Volume) volume))
                .flatMap(domain -> domain.fields().stream().filter(wanted).map(field -> naming.apply(domain, field)))
                .toList();
    }
}
