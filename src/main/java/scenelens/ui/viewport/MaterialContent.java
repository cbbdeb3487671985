package scenelens.ui.viewport;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.ui.viewport.display.Shading;

/** Tells from the open files' materials and arrays which shadings have anything to show. */
final class MaterialContent {
    private MaterialContent() {}

    /** Whether a file defines a material by metallic and roughness. */
    static boolean isPbr(Asset asset) {
        return asset.materials().stream()
                .anyMatch(material -> material.defined()
                        && material.surface().lit()
                        && (material.surface().states(Channel.ROUGHNESS)
                                || material.surface().states(Channel.METALLIC)));
    }

    /** The shadings of single channels that none of the files has. */
    static Set<Shading> lacking(List<Asset> assets) {
        Set<Shading> lacking = EnumSet.range(Shading.NORMAL, Shading.VERTEX_COLOR);
        for (Asset asset : assets) {
            asset.materials().forEach(material -> lacking.removeIf(shading -> has(material.surface(), shading)));
            for (Mesh mesh : asset.meshes()) {
                Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
                if (colors != null) {
                    lacking.removeAll(
                            colors.array().components() > 3
                                    ? Set.of(Shading.VERTEX_COLOR, Shading.ALPHA)
                                    : Set.of(Shading.VERTEX_COLOR));
                }
            }
        }
        return lacking;
    }

    private static boolean has(Surface surface, Shading shading) {
        return switch (shading) {
            case NORMAL, MAPPED_NORMALS, TANGENTS ->
                surface.texture(Channel.NORMAL) != null || surface.texture(Channel.BUMP) != null;
            case ROUGHNESS -> surface.states(Channel.ROUGHNESS);
            case METALLIC -> surface.states(Channel.METALLIC);
            case OCCLUSION -> surface.texture(Channel.OCCLUSION) != null;
            case EMISSION -> surface.color(Channel.EMISSION).max() > 0;
            case ALPHA -> surface.opacity() < 1 || surface.texture(Channel.OPACITY) != null;
            default -> false;
        };
    }
}
