package scenelens.export.fit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.image.Compositor;
import scenelens.scene.Bounds;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;

/**
 * A material, and all of a mesh that decides how it is fitted.
 *
 * @param colorComponents of the mesh's vertex colours; 0 for none
 * @param translucentColors whether any of them has an alpha below 1
 * @param reach for each texture that clamps in a way which the format cannot state: the tiles that the UVs touch
 */
record Situation(
        Material material,
        List<Integer> uvSets,
        int colorComponents,
        boolean translucentColors,
        Map<TextureUse, Compositor.Tiles> reach) {

    /** So much of a tile may be cut off or repeat unnoticed. */
    private static final double SLACK = 1e-3;

    private static final int FARTHEST_TILE = 1 << 20;

    static Situation of(Material material, Mesh mesh, Capabilities target) {
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        Map<TextureUse, Compositor.Tiles> reach = new HashMap<>();
        for (TextureUse use : material.surface().textures()) {
            Attribute uvs = mesh.attribute(Attribute.Semantic.TEXCOORD, use.uvSet());
            if (uvs != null && !canState(use.sampler(), target)) {
                reach.put(use, reach(use, uvs));
            }
        }
        return new Situation(
                material,
                mesh.uvSets(),
                colors == null ? 0 : colors.array().components(),
                colors != null
                        && colors.array().components() > 3
                        && rows(colors).anyMatch(row -> colors.array().alpha(row) < 1),
                reach);
    }

    private static boolean canState(Sampler sampler, Capabilities target) {
        return target.has(Feature.SAMPLERS)
                || (sampler.wrapU() == sampler.wrapV()
                        && (sampler.wrapU() == Sampler.Wrap.REPEAT
                                || (sampler.wrapU() == Sampler.Wrap.CLAMP && target.has(Feature.CLAMPED_TEXTURES))));
    }

    private static IntStream rows(Attribute attribute) {
        return IntStream.range(0, attribute.length()).map(attribute::row).filter(row -> row >= 0);
    }

    /** The fewest tiles from which a repeating image gives the same look on these coordinates. */
    private static Compositor.Tiles reach(TextureUse use, Attribute uvs) {
        Bounds.Builder box = new Bounds.Builder();
        Vector2d uv = new Vector2d();
        rows(uvs).forEach(row -> {
            use.transform()
                    .transformPosition(
                            uv.set(uvs.array().get(row, 0), uvs.array().get(row, 1)));
            if (uv.isFinite()) {
                box.add(uv.x, uv.y, 0);
            }
        });
        Bounds bounds = box.build();
        if (bounds.isEmpty()) {
            return Compositor.Tiles.MAIN;
        }
        int[] u = span(use.sampler().wrapU(), bounds.minX(), bounds.maxX());
        int[] v = span(use.sampler().wrapV(), bounds.minY(), bounds.maxY());
        return new Compositor.Tiles(u[0], v[0], u[1], v[1]);
    }

    /** The first tile and the number of them. */
    private static int[] span(Sampler.Wrap wrap, double low, double high) {
        int first = (int) Math.floor(Math.max(-FARTHEST_TILE, Math.min(FARTHEST_TILE, low + SLACK)));
        int count = Math.max(1, (int) Math.ceil(Math.min(FARTHEST_TILE, high - SLACK)) - first);
        if (wrap == Sampler.Wrap.REPEAT) {
            return new int[] {0, 1};
        }
        return wrap == Sampler.Wrap.MIRROR && count > 1 ? new int[] {0, 2} : new int[] {first, count};
    }
}
