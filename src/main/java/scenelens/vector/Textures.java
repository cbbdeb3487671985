package scenelens.vector;

import java.io.IOException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import scenelens.format.FileException;
import scenelens.format.Images;
import scenelens.scene.Attribute;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/** The materials' images, each thinned to about the resolution at which the page shows it. */
final class Textures {
    private static final int SMALLEST = 16;
    private static final int LARGEST = 4096;

    private final IdentityHashMap<Material, Texture> colors = new IdentityHashMap<>();
    private final IdentityHashMap<Material, Texture> cutouts = new IdentityHashMap<>();
    private final Set<String> losses = new LinkedHashSet<>();

    /** An image, read between its pixels' centres. */
    record Texture(TextureImage.Pixels pixels, double[] transform, boolean clamped, boolean hasAlpha) {
        /** Red, green, blue and alpha, from 0 to 1. */
        Vector4d sample(double u, double v, Vector4d into) {
            double x = (u * transform[0] + transform[2]) * pixels.width() - 0.5;
            double y = (1 - (v * transform[1] + transform[3])) * pixels.height() - 0.5;
            double left = Math.floor(x);
            double top = Math.floor(y);
            into.zero();
            for (int i = 0; i < 4; i++) {
                int argb = pixels.argb()[
                        index((long) top + i / 2, pixels.height()) * pixels.width()
                                + index((long) left + i % 2, pixels.width())];
                double weight = (i % 2 == 0 ? 1 - (x - left) : x - left) * (i < 2 ? 1 - (y - top) : y - top) / 255;
                into.add(
                        weight * (argb >> 16 & 255),
                        weight * (argb >> 8 & 255),
                        weight * (argb & 255),
                        weight * (argb >>> 24));
            }
            return into;
        }

        private int index(long at, int size) {
            return clamped ? (int) Math.max(0, Math.min(size - 1, at)) : Math.floorMod(at, size);
        }
    }

    /** The UV set that the material's colour map reads, or null if the mesh or the material lacks its part. */
    static @Nullable Attribute coordinates(Mesh mesh, Material material) {
        TextureMap map = material.map(TextureMap.Slot.DIFFUSE);
        return map == null || !map.image().isAvailable()
                ? null
                : mesh.attribute(Attribute.Semantic.TEXCOORD, map.uvSet());
    }

    /** Reads a material's images for a page on which one repeat of them is {@code samples} samples long. */
    void load(Material material, double samples) {
        int side = (int) Math.max(SMALLEST, Math.min(LARGEST, 2 * samples));
        load(material, TextureMap.Slot.DIFFUSE, side, colors);
        load(material, TextureMap.Slot.ALPHA, side, cutouts);
    }

    /** Sentences on the images that could not be read. */
    List<String> losses() {
        return List.copyOf(losses);
    }

    boolean hasHoles(Material material) {
        Texture color = colors.get(material);
        return cutouts.containsKey(material) || (color != null && color.hasAlpha);
    }

    /** The texture's red, green, blue and opacity at a place; white where there is none. */
    Vector4d sample(Material material, double u, double v, Vector4d into) {
        Texture cutout = cutouts.get(material);
        double opacity = cutout == null ? 1 : cutout.sample(u, v, into).get(cutout.hasAlpha ? 3 : 1);
        Texture color = colors.get(material);
        return (color == null ? into.set(1) : color.sample(u, v, into)).mul(new Vector4d(1, 1, 1, opacity));
    }

    private void load(Material material, TextureMap.Slot slot, int side, Map<Material, Texture> into) {
        TextureMap map = material.map(slot);
        if (map == null || !map.image().isAvailable()) {
            return;
        }
        try {
            TextureImage.Pixels pixels = Images.read(map.image(), side);
            into.put(
                    material,
                    new Texture(
                            pixels,
                            map.uvTransform(),
                            map.clamped(),
                            Arrays.stream(pixels.argb()).anyMatch(argb -> argb >>> 24 < 128)));
        } catch (IOException e) {
            losses.add("The texture " + Words.quoted(map.image().name()) + ": " + FileException.explain(e) + ".");
        }
    }
}
