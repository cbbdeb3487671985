package scenelens.vector;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Attribute;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.Rgb;
import scenelens.work.Progress;

/** What each triangle is covered with, before any light falls on it. */
final class Coats {
    private final Numbering<Coat> coats = new Numbering<>();
    private final int[] numbers;
    private final BitSet seeThrough = new BitSet();

    /**
     * The part of a look that many triangles share. There is one object for each distinct coat.
     *
     * @param material one object for all equal materials
     * @param argb the colour and opacity; a texture multiplies the colour, and vertex colours replace it
     * @param patterned whether a texture or vertex colours vary it within a triangle
     */
    record Coat(Material material, int argb, int layer, boolean patterned) {
        @Override
        public int hashCode() {
            return (System.identityHashCode(material) * 31 + argb) * 31 + layer;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Coat that
                    && material == that.material
                    && argb == that.argb
                    && layer == that.layer
                    && patterned == that.patterned;
        }
    }

    Coats(Soup soup, Look look, Inks inks, Progress progress) {
        numbers = new int[soup.count];
        Numbering<Material> materials = new Numbering<>();
        for (Soup.Part part : soup.parts) {
            progress.checkCancelled();
            Map<Integer, Coat> plain = new HashMap<>();
            coat(
                    part,
                    look,
                    own -> plain.computeIfAbsent(own, unused -> {
                        Material material =
                                materials.get(materials.number(part.instance().material(own)));
                        int alpha = look.opaque() ? 255 : Rgb.level(material.drawnOpacity());
                        return new Coat(
                                material,
                                alpha << 24 | material.drawnDiffuse().argb() & 0xFFFFFF,
                                inks.layer(part.instance(), material),
                                look.isLit() && isPatterned(part.mesh(), material));
                    }));
        }
    }

    Coat of(int triangle) {
        return coats.get(numbers[triangle]);
    }

    /** Whether the triangle hides all that is behind it. */
    boolean isSolid(int triangle) {
        return !seeThrough.get(triangle);
    }

    /** For a triangle whose texture has holes. */
    void perforate(int triangle) {
        seeThrough.set(triangle);
    }

    private void coat(Soup.Part part, Look look, IntFunction<Coat> plain) {
        Look.Fills fills = look.fills();
        Attribute colors = fills == null ? null : part.mesh().attribute(Attribute.Semantic.COLOR, 0);
        int lastMaterial = Integer.MIN_VALUE;
        int lastGiven = 0;
        int lastRow = -1;
        int number = 0;
        for (int triangle = part.first(); triangle < part.end(); triangle++) {
            int face = part.face(triangle);
            int material = part.mesh().faceMaterial(face);
            int given = fills == null ? FaceColors.OWN : fills.colors().argb(part.instance(), face);
            int row = colors == null || colors.binding() == Attribute.Binding.PER_VERTEX
                    ? -1
                    : part.row(colors, 3 * triangle);
            if (material != lastMaterial || given != lastGiven || row != lastRow) {
                Coat coat = plain.apply(material);
                if (given != FaceColors.OWN) {
                    coat = recolored(coat, given, false);
                } else if (colors != null
                        && row >= 0
                        && (look.isLit() || !coat.material.colors().containsKey(Material.ColorSlot.DIFFUSE))) {
                    Vector3d rgb = colors.array().get(row, new Vector3d());
                    coat = recolored(coat, new Rgb(rgb.x, rgb.y, rgb.z).argb(), coat.patterned);
                }
                number = coats.number(coat);
                lastMaterial = material;
                lastGiven = given;
                lastRow = row;
            }
            numbers[triangle] = number;
            if (coats.get(number).argb >>> 24 < 255) {
                seeThrough.set(triangle);
            }
        }
    }

    private static Coat recolored(Coat coat, int argb, boolean patterned) {
        int alpha = (coat.argb >>> 24) * (argb >>> 24) / 255;
        return new Coat(coat.material, alpha << 24 | argb & 0xFFFFFF, coat.layer, patterned);
    }

    private static boolean isPatterned(Mesh mesh, Material material) {
        Attribute colors = mesh.attribute(Attribute.Semantic.COLOR, 0);
        return (colors != null && colors.binding() == Attribute.Binding.PER_VERTEX)
                || Textures.coordinates(mesh, material) != null;
    }
}
