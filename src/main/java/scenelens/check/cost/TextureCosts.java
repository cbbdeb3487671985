package scenelens.check.cost;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.io.PathSearch;
import scenelens.image.Images;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.work.Progress;

/** The images that an asset's materials read, by their headers. Those of unused materials are never loaded. */
final class TextureCosts {
    /** By the file, or by the image itself where it is inside the scene file. */
    private final Map<Object, Costs.OfTexture> images = new LinkedHashMap<>();

    private final long[] counts;
    private final long[] bytes;

    TextureCosts(Asset asset, Progress progress) {
        counts = new long[asset.materials().size()];
        bytes = new long[counts.length];
        if (asset.images().isEmpty()) {
            return;
        }
        asset.usedMaterials().stream().forEach(material -> {
            List<TextureMap> maps = asset.materials().get(material).maps();
            Set<Object> seen = new HashSet<>();
            for (int map = 0; map < maps.size(); map++) {
                progress.checkCancelled();
                TextureImage image = maps.get(map).image();
                if (maps.get(map).enabled() && seen.add(key(image))) {
                    add(image, new Reference.ToMap(material, map));
                }
            }
        });
    }

    private static Object key(TextureImage image) {
        Path path = image instanceof TextureImage.External external ? external.path() : null;
        return path == null ? image : path.toAbsolutePath().normalize();
    }

    private void add(TextureImage image, Reference.ToMap use) {
        try {
            Images.Size size = Images.size(image);
            long memory = Images.memory(image);
            Costs.OfTexture known = images.get(key(image));
            images.put(
                    key(image),
                    new Costs.OfTexture(
                            PathSearch.bareName(image.name()),
                            known == null ? use : known.subject(),
                            size.width(),
                            size.height(),
                            known == null ? 1 : known.materials() + 1,
                            memory));
            counts[use.material()]++;
            bytes[use.material()] += memory;
        } catch (IOException e) {
            // Missing and unreadable images have rules of their own.
        }
    }

    List<Costs.OfTexture> images() {
        return List.copyOf(images.values());
    }

    long countOf(int material) {
        return counts[material];
    }

    long bytesOf(int material) {
        return bytes[material];
    }
}
