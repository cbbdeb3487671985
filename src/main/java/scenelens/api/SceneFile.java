package scenelens.api;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import scenelens.check.Checker;
import scenelens.drawing.model.FaceColors;
import scenelens.export.Conversion;
import scenelens.export.svg.SvgExport;
import scenelens.export.svg.SvgOptions;
import scenelens.format.Formats;
import scenelens.format.io.ReadContext;
import scenelens.geometry.pose.Moment;
import scenelens.geometry.pose.Pose;
import scenelens.geometry.spatial.Totals;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * A 3D file as it was read. It never changes, and may be used on several threads. Interrupting the calling thread ends
 * any method with a {@link CancellationException}.
 *
 * <p>Options are the command line's flags without their dashes, with values as they would be typed: {@code
 * Map.of("style", "lines", "parallel", "true")}. One that is unknown or has a wrong value gives an {@link
 * IllegalArgumentException}.
 */
public final class SceneFile {
    private final Asset asset;
    private final Totals totals;

    private SceneFile(Asset asset, Totals totals) {
        this.asset = asset;
        this.totals = totals;
    }

    /**
     * Reads a file in any supported format. Of a damaged file, what can be read is, and {@link #check} tells the rest.
     *
     * @throws IOException with the cause in its message, if nothing can be read
     */
    public static SceneFile read(Path file) throws IOException {
        return read(file, StandardCharsets.UTF_8);
    }

    /** As {@link #read(Path)}, with the encoding of text that has no byte order mark. */
    public static SceneFile read(Path file, Charset encoding) throws IOException {
        Asset asset = Formats.read(ReadContext.of(file, encoding, untilInterrupted()));
        return new SceneFile(asset, Totals.of(Pose.posed(asset, Moment.DEFAULT), untilInterrupted()));
    }

    /** The format's name, as {@code info --json} gives it. */
    public String format() {
        return asset.format();
    }

    /** The triangles in all instances, with n - 2 for a polygon of n corners. */
    public long triangles() {
        return totals.triangles();
    }

    /** The least x, y and z, then the greatest, in world space; empty if the file draws nothing. */
    public Optional<double[]> bounds() {
        return totals.bounds().isEmpty()
                ? Optional.empty()
                : Optional.of(totals.bounds().toArray());
    }

    /** Runs every rule. The worst problems come first. */
    public List<Problem> check() {
        return Checker.check(asset, untilInterrupted()).stream()
                .map(finding -> new Problem(finding, asset.file()))
                .toList();
    }

    /** The SVG that {@code scenelens svg} would write with these options. */
    public String drawSvg(Map<String, String> options) {
        return SvgExport.draw(
                        asset,
                        settings(
                                options,
                                Stream.concat(SvgOptions.ALL.stream(), Moment.OPTIONS.stream())
                                        .toList()),
                        FaceColors.NONE,
                        untilInterrupted())
                .text();
    }

    /**
     * Writes the format that the target's extension names, as {@code scenelens convert} does.
     *
     * @return sentences on what the output does not keep
     */
    public List<String> convert(Path target, Map<String, String> options) throws IOException {
        return List.copyOf(Conversion.run(asset, target, settings(options, Conversion.options()), untilInterrupted())
                .outcome()
                .losses());
    }

    private static Settings settings(Map<String, String> given, List<Option<?>> known) {
        given.forEach((name, value) -> known.stream()
                .filter(option -> option.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new UsageException("there is no option " + Words.quoted(name)))
                .parse(value));
        return new Settings(given);
    }

    private static Progress untilInterrupted() {
        Thread caller = Thread.currentThread();
        return new Progress() {
            @Override
            public void report(double fraction) {}

            @Override
            public boolean cancelled() {
                return caller.isInterrupted();
            }
        };
    }
}
