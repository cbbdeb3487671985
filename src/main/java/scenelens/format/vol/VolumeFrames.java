package scenelens.format.vol;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.Formats;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.grid.Grid;
import scenelens.scene.shape.Volume;
import scenelens.util.Words;
import scenelens.volume.FrameRange;
import scenelens.volume.FrameSequence;
import scenelens.volume.GridField;
import scenelens.volume.Histograms;
import scenelens.volume.SmokeDomain;
import scenelens.volume.SmokeFit;
import scenelens.volume.SmokeOptions;
import scenelens.volume.ValueRange;
import scenelens.volume.VolumeOptions;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/**
 * The frames that an export takes: those of {@link VolumeOptions#FRAMES}, or else just the asset. A frame is read each
 * time that it is wanted, so that one at a time is in memory.
 */
public final class VolumeFrames {
    /** A look is a matter of taste, so it need not cost a reading of the whole cache. */
    private static final int MOST_FITTED = 32;

    private static final int LEAST_FITTED = 4;
    private static final long MOST_FITTED_BYTES = 1L << 30;

    private final Asset asset;
    private final Volume opened;
    private final Path openedFile;
    private final List<Path> files;
    private final boolean isSequence;

    /** By grid name, over all frames. */
    private final Map<String, Bounds> reach = new HashMap<>();

    private final Map<String, Grid> emptyGrids = new LinkedHashMap<>();
    private Volume fullest;

    /** Work on one frame. */
    @FunctionalInterface
    public interface Work<T> {
        T on(Volume frame, Progress progress);
    }

    private VolumeFrames(Asset asset, @Nullable FrameRange range) throws IOException {
        this.asset = asset;
        opened = VolumeOptions.volumeOf(asset);
        fullest = opened;
        openedFile = Stream.concat(Stream.of(asset.file()), asset.companions().stream())
                .filter(file -> Formats.baseName(file).equals(opened.name()))
                .reduce((first, last) -> last)
                .orElse(asset.file());
        isSequence = range != null;
        List<Path> all = range == null
                ? List.of(openedFile)
                : FrameSequence.around(openedFile).files();
        files = all.stream()
                .filter(file -> range == null || range.contains(FrameSequence.number(file)))
                .toList();
        if (files.isEmpty()) {
            throw new UsageException("--frames: the sequence has none of them"
                    + (all.isEmpty()
                            ? ""
                            : ". It runs from " + FrameSequence.number(all.get(0)) + " to "
                                    + FrameSequence.number(all.get(all.size() - 1))));
        }
    }

    /** The sequence that an open file belongs to, if any, for {@link #fit} and {@link #sampledRange}. Reads no frame. */
    public static Optional<VolumeFrames> around(Asset asset) {
        try {
            return Optional.of(new VolumeFrames(asset, FrameRange.ALL)).filter(frames -> frames.files.size() > 1);
        } catch (IOException | UncheckedIOException | UsageException e) {
            // A folder that cannot be listed may still hold a file that can be read.
            return Optional.empty();
        }
    }

    /** Reads each frame's trees. One that is damaged stops the export here, before any work is done. */
    public static VolumeFrames of(Asset asset, WriteContext context, Progress progress) throws IOException {
        FrameRange range = context.settings().find(VolumeOptions.FRAMES);
        VolumeFrames frames = new VolumeFrames(asset, range);
        for (int i = 0; i < frames.files.size(); i++) {
            progress.step(i, frames.files.size());
            Asset frame = frames.read(frames.files.get(i), progress);
            Formats.requireWhole(frame, context);
            frames.take(VolumeOptions.volumeOf(frame));
        }
        if (range != null && !range.equals(FrameRange.ALL) && range.count() > frames.files.size()) {
            context.note("The sequence has only " + Words.grouped(frames.files.size()) + " of those "
                    + Words.count(range.count(), "frame") + ".");
        }
        return frames;
    }

    private void take(Volume frame) {
        for (Grid grid : frame.grids()) {
            reach.merge(grid.name(), grid.bounds(), Bounds::union);
            if (grid.hasVoxels()) {
                emptyGrids.computeIfAbsent(grid.name(), name -> grid.emptied());
            }
        }
        if (voxels(opened) == 0 && voxels(frame) > voxels(fullest)) {
            fullest = frame;
        }
    }

    private static long voxels(Volume frame) {
        return frame.grids().stream()
                .mapToLong(grid -> grid.tree().activeVoxels())
                .sum();
    }

    public List<Path> files() {
        return files;
    }

    public boolean isSequence() {
        return isSequence;
    }

    /** The frame that a preview shows: the one that was opened, if it is among them. */
    public Path shown() {
        return files.contains(openedFile) ? openedFile : files.get(files.size() / 2);
    }

    /** Such as "48 frames, from 1 to 48". */
    public String describe() {
        return Words.count(files.size(), "frame") + ", from " + FrameSequence.number(files.get(0)) + " to "
                + FrameSequence.number(files.get(files.size() - 1));
    }

    /** Where a frame's output goes. */
    public Path outputFor(Path frame, Path target) {
        return isSequence ? FrameSequence.outputFor(frame, openedFile, target) : target;
    }

    /** The frame from which the default grid is chosen: the one that was opened, unless that is empty. */
    public Volume typical() {
        return completed(fullest);
    }

    /** The asset with that frame's volume in the place of its own. */
    public Asset asItIs(Path file, Progress progress) throws IOException {
        Asset frame = read(file, progress);
        Asset replaced = holding(VolumeOptions.volumeOf(frame));
        return asset.shapes().size() == 1
                ? replaced.withStated(frame.stated()).withFindings(frame.findings())
                : replaced;
    }

    /** The same, with an empty grid for each that only other frames have, as flame may be once the fire is out. */
    public Asset complete(Path file, Progress progress) throws IOException {
        return holding(volume(file, progress));
    }

    /** The volume of {@link #complete}. */
    public Volume volume(Path file, Progress progress) throws IOException {
        return completed(VolumeOptions.volumeOf(read(file, progress)));
    }

    /** The settings with one box around those fields in all frames, and one resolution, unless they give their own. */
    public Settings withBox(Settings settings, List<GridField> fields) {
        Bounds box = Objects.requireNonNullElse(settings.find(VolumeOptions.BOX), reachOf(fields));
        if (!isSequence || box.isEmpty()) {
            return settings;
        }
        double voxels =
                box.size().get(box.size().maxComponent()) / fields.get(0).voxelSize();
        return Settings.DEFAULTS
                .with(VolumeOptions.BOX, box)
                .with(VolumeOptions.RESOLUTION, (int)
                        Math.max(1, Math.min(VolumeOptions.MOST_RESOLUTION, Math.round(voxels))))
                .with(settings);
    }

    /** Around those fields' active voxels in all frames. */
    public Bounds reachOf(List<GridField> fields) {
        return fields.stream()
                .flatMap(field -> field.grids().stream())
                .map(grid -> isSequence ? reach.getOrDefault(grid.name(), Bounds.EMPTY) : grid.bounds())
                .reduce(Bounds.EMPTY, Bounds::union);
    }

    /** What suits the smoke and fire of all frames, with the slots that the settings fill. */
    public SmokeFit fit(Settings settings, Progress progress) {
        return sample((frame, part) -> SmokeFit.of(SmokeOptions.domainWhereFound(frame, settings), part), progress)
                .stream()
                .reduce(SmokeFit.NOTHING, SmokeFit::and);
    }

    /** The range of a field's active values over the frames that a fit takes, with vectors by their length. */
    public Optional<ValueRange> sampledRange(String fieldName, Progress progress) {
        List<Optional<ValueRange>> ranges = sample(
                (frame, part) -> SmokeDomain.of(frame)
                        .find(fieldName)
                        .filter(field -> !field.isEmpty())
                        .map(field -> Histograms.of(field, part).range()),
                progress);
        return ranges.stream().flatMap(Optional::stream).reduce(ValueRange::union);
    }

    /** The results for every frame. */
    public <T> List<T> map(Work<T> work, Progress progress) throws IOException {
        List<T> results = new ArrayList<>();
        for (int i = 0; i < files.size(); i++) {
            Progress part = progress.part((double) i / files.size(), (i + 1.0) / files.size());
            part.checkCancelled();
            results.add(work.on(volume(files.get(i), part), part));
        }
        return results;
    }

    /** The results for evenly spaced frames, among them the first and the last. One that cannot be read is passed over. */
    private <T> List<T> sample(Work<T> work, Progress progress) {
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        long affordable = Math.max(LEAST_FITTED, files.size() * MOST_FITTED_BYTES / Math.max(1, bytes));
        int count = (int) Math.min(Math.min(MOST_FITTED, affordable), files.size());
        List<T> results = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            progress.step(i, count);
            try {
                results.add(work.on(
                        volume(files.get(i * (files.size() - 1) / Math.max(1, count - 1)), progress),
                        new Unreported(progress)));
            } catch (IOException | UncheckedIOException | UsageException e) {
                // Showing or exporting that frame tells what is wrong with it.
            }
        }
        return results;
    }

    private Asset read(Path file, Progress progress) throws IOException {
        try {
            return file.equals(openedFile)
                    ? asset
                    : Formats.read(ReadContext.of(file, StandardCharsets.UTF_8, new Unreported(progress)));
        } catch (IOException e) {
            throw new FileException(file.getFileName() + ": " + FileException.explain(e), e);
        }
    }

    private Volume completed(Volume frame) {
        Set<String> present = frame.grids().stream().map(Grid::name).collect(Collectors.toSet());
        Stream<Grid> missing = emptyGrids.values().stream().filter(grid -> !present.contains(grid.name()));
        return new Volume(
                frame.name(),
                Stream.concat(frame.grids().stream(), missing).toList(),
                opened.settingsWithin(Settings.DEFAULTS));
    }

    private Asset holding(Volume frame) {
        return asset.mapShapes(shape -> shape == opened ? frame : shape);
    }
}
