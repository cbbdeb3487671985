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
    private static final int MIX = 4;
    private static final int SMALLEST = 16;
    private static final int LARGEST = 4096;

    private final IdentityHashMap<Material, Texture> colors = new IdentityHashMap<>();
    private final IdentityHashMap<Material, Texture> cutouts = new IdentityHashMap<>();
    private final Set<String> losses = new LinkedHashSet<>();

    /** An image, read between its pixels' centres. */
    record Texture(TextureImage.Pixels pixels, double[] transform, boolean clamped, boolean hasAlpha) {
        /** Red, green, blue and alpha from 0 to 1 of the four pixels around a place, and then of their mix there. */
        Vector4d[] sample(double u, double v) {
            double x = (u * transform[0] + transform[2]) * pixels.width() - 0.5;
            double y = (1 - (v * transform[1] + transform[3])) * pixels.height() - 0.5;
            double left = Math.floor(x);
            double top = Math.floor(y);
            Vector4d[] colors = new Vector4d[MIX + 1];
            colors[MIX] = new Vector4d(0);
            for (int i = 0; i < MIX; i++) {
                int argb = pixels.argb()[
                        index((long) top + i / 2, pixels.height()) * pixels.width()
                                + index((long) left + i % 2, pixels.width())];
                colors[i] = new Vector4d(argb >> 16 & 255, argb >> 8 & 255, argb & 255, argb >>> 24).div(255);
                colors[MIX].fma(
                        (i % 2 == 0 ? 1 - (x - left) : x - left) * (i < 2 ? 1 - (y - top) : y - top), colors[i]);
            }
            return colors;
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
        int side = (int) Math.max(SMALLEST, Math.min(LARGEST, 3 * samples));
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

    /**
     * Red, green, blue and opacity of the pixels around a place, and last of their mix there. Without a texture that is
     * white alone.
     */
    Vector4d[] sample(Material material, double u, double v) {
        Texture color = colors.get(material);
        Vector4d[] found = color == null ? new Vector4d[] {new Vector4d(1)} : color.sample(u, v);
        Texture cutout = cutouts.get(material);
        if (cutout != null) {
            found[found.length - 1].w *= cutout.sample(u, v)[MIX].get(cutout.hasAlpha ? 3 : 1);
        }
        return found;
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
