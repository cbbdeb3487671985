package scenelens.ui.source;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.check.Checker;
import scenelens.scene.Location;
import scenelens.scene.composition.Composition;
import scenelens.scene.composition.Part;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Listing;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
import scenelens.ui.model.References;
import scenelens.work.Progress;

/** Leads from the lines that are shown to references and back, in an asset's file and its companions. May read the file. */
final class SourceLinks {
    private SourceLinks() {}

    /** What a line defines. In a material library, every line belongs to the material that began last. */
    static @Nullable Reference at(Asset asset, Path file, long line, Progress progress) {
        Composition composition = Composition.of(asset);
        if (composition != null) {
            Part part = composition.partAt(Location.atLine(file, line));
            return part != null && References.fits(part.reference(), asset) ? part.reference() : null;
        }
        Listing listing = file.equals(asset.file()) ? asset.source().listing(progress) : null;
        if (listing != null) {
            return listing.links().at(line);
        }
        Reference nearest = null;
        long nearestLine = 0;
        for (int index = 0; index < asset.materials().size(); index++) {
            Material material = asset.materials().get(index);
            for (int map = 0; map < material.maps().size(); map++) {
                if (lineIn(file, material.maps().get(map).location()) == line) {
                    return new Reference.ToMap(index, map);
                }
            }
            long start = lineIn(file, material.location());
            if (start > nearestLine && start <= line) {
                nearest = new Reference.ToMaterial(index);
                nearestLine = start;
            }
        }
        return !file.equals(asset.file()) || nearestLine == line
                ? nearest
                : asset.source().at(line);
    }

    /** The line that defines the first thing that a reference names. */
    static @Nullable Location locate(Asset asset, Reference reference, Progress progress) {
        Composition composition = Composition.of(asset);
        if (composition != null) {
            Location own = reference instanceof Reference.ToMap ? Checker.locate(asset, reference) : null;
            return own != null && own.line() > 0
                    ? own
                    : composition.partOf(asset, reference).location();
        }
        Listing listing = asset.source().listing(progress);
        if (listing == null) {
            return Checker.locate(asset, reference);
        }
        long line = listing.links().line(reference);
        return line > 0 ? Location.atLine(asset.file(), line) : null;
    }

    /** Whether a location lies on a line, or in the bytes that the line stands for. */
    static boolean isAt(@Nullable Location location, Path file, ShownText text, int line) {
        if (location == null || !location.file().equals(file) || location.line() > 0) {
            return lineIn(file, location) == line;
        }
        long start = text.row(line).offset();
        if (start < 0 || location.offset() < start) {
            return false;
        }
        return IntStream.rangeClosed(line + 1, text.lineCount())
                        .mapToLong(next -> text.row(next).offset())
                        .filter(offset -> offset >= 0)
                        .findFirst()
                        .orElse(Long.MAX_VALUE)
                > location.offset();
    }

    /** The location's line if it lies in that file, or else 0. */
    static long lineIn(Path file, @Nullable Location location) {
        return location != null && location.file().equals(file) ? location.line() : 0;
    }
}
