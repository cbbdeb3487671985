package scenelens.ui.uv;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.image.Texels;
import scenelens.scene.Bounds;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.ui.model.References;
import scenelens.ui.model.Visibility;
import scenelens.work.Progress;

/**
 * What the UV tab shows for a selection, worked out in the background.
 *
 * @param sheets on offer, of which {@code sheet} is shown
 * @param marks one for each of the sheet's parts
 * @param uvSets the sets that the meshes in view have
 * @param remark why a texture is not shown, or its name
 */
record UvContent(
        List<UvSheet> sheets,
        UvSheet sheet,
        List<UvMarks> marks,
        List<Integer> uvSets,
        @Nullable Backdrop backdrop,
        Bounds bounds,
        String remark) {
    private static final int LARGEST_SIDE = 4096;

    /** A decoded texture. */
    record Backdrop(TextureMap map, Texels texels) {
        /** The texel that the material reads at a UV. */
        int at(double u, double v) {
            return texels.at(u, v);
        }
    }

    /**
     * Nothing if no face in view has UVs.
     *
     * @param wanted the material to show, if the meshes use it; else the selection decides
     * @param known a texture that need not be decoded again
     */
    static Optional<UvContent> of(
            Asset asset,
            @Nullable Reference selected,
            int wantedSet,
            @Nullable Material wanted,
            @Nullable Backdrop known,
            Progress progress) {
        List<Instance> meshes = meshesInView(asset, selected);
        List<Integer> uvSets = meshes.stream()
                .flatMap(placed -> ((Mesh) placed.shape()).attributes().stream())
                .filter(attribute -> attribute.semantic() == Attribute.Semantic.TEXCOORD)
                .map(Attribute::unit)
                .distinct()
                .sorted()
                .toList();
        int uvSet = uvSets.isEmpty() || uvSets.contains(wantedSet) ? wantedSet : uvSets.get(0);
        List<UvSheet> sheets = UvSheet.of(meshes, uvSet, progress);
        if (sheets.isEmpty()) {
            return Optional.empty();
        }
        UvSheet sheet = Stream.<Predicate<UvSheet>>of(
                        one -> one.material().equals(wanted),
                        one -> isAbout(one, asset, selected),
                        one -> one.map(uvSet) != null)
                .flatMap(test -> sheets.stream().filter(test))
                .findFirst()
                .orElse(sheets.get(0));
        List<UvMarks> marks =
                sheet.parts().stream().map(part -> new UvMarks(part, selected)).toList();
        TextureMap map = selected instanceof Reference.ToMap chosen && isAbout(sheet, asset, selected)
                ? asset.materials().get(chosen.material()).maps().get(chosen.map())
                : sheet.map(uvSet);
        Backdrop backdrop = null;
        String remark = map == null ? "no texture" : map.image().label();
        try {
            if (map != null && !map.image().isAvailable()) {
                remark += " is missing";
            } else if (map != null) {
                backdrop = known != null && known.map() == map
                        ? known
                        : new Backdrop(map, Texels.of(map.use(), LARGEST_SIDE));
            }
        } catch (IOException e) {
            remark += ": " + FileException.explain(e);
        }
        return Optional.of(new UvContent(sheets, sheet, marks, uvSets, backdrop, sheet.bounds(), remark));
    }

    int uvSet() {
        return sheet.parts().get(0).uvs().unit();
    }

    /** Of what is selected; empty if nothing here is. */
    Bounds markedBounds() {
        Bounds.Builder marked = new Bounds.Builder();
        marks.forEach(one -> one.addTo(marked));
        return marked.build();
    }

    /** Each mesh in or around the selection once; every mesh for a selection that has no place. */
    private static List<Instance> meshesInView(Asset asset, @Nullable Reference selected) {
        List<Reference> places = selected == null ? List.of() : References.placements(selected);
        Visibility only = Visibility.AS_IN_FILE.isolating(places.isEmpty() ? null : places);

        Set<Shape> seen = new HashSet<>();
        return asset.instances().stream()
                .filter(placed ->
                        placed.shape() instanceof Mesh && only.isolates(placed.path()) && seen.add(placed.shape()))
                .toList();
    }

    private static boolean isAbout(UvSheet sheet, Asset asset, @Nullable Reference selected) {
        int material = selected == null ? -1 : References.materialIndex(selected);
        if (material >= 0) {
            Material chosen = asset.materials().get(material);
            return sheet.material().equals(chosen)
                    || (!chosen.maps().isEmpty() && images(sheet.material()).containsAll(images(chosen)));
        }
        return sheet.parts().stream().anyMatch(part -> !new UvMarks(part, selected).isEmpty());
    }

    private static List<TextureImage> images(Material material) {
        return material.maps().stream().map(TextureMap::image).toList();
    }
}
