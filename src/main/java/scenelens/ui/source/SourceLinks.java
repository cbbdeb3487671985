package scenelens.ui.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;

/** Leads from lines to references, in an asset's file and its companions. May read the file. */
final class SourceLinks {
    private SourceLinks() {}

    /** What a line defines. In a material library, every line belongs to the material that began last. */
    static @Nullable Reference at(Asset asset, Path file, long line) {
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

    /** The location's line if it lies in that file, or else 0. */
    static long lineIn(Path file, @Nullable Location location) {
        return location != null && location.file().equals(file) ? location.line() : 0;
    }
}
