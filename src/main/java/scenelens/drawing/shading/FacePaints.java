package scenelens.drawing.shading;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.FaceColors;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.Numbering;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;
import scenelens.work.Progress;

/** What each triangle is covered with, before any light falls on it. */
public final class FacePaints {
    private final Numbering<Paint> paints = new Numbering<>();
    private final Numbering<Drawing.Part> parts = new Numbering<>();
    private final int[] numbers;
    private final BitSet seeThrough = new BitSet();

    /**
     * The part of a look that many triangles share. There is one object for each distinct paint.
     *
     * @param material one object for all equal materials
     * @param argb the colour and opacity; without textures and colours that vary from vertex to vertex
     * @param part its number among the {@link #part parts}
     * @param patterned whether a texture or vertex colours vary it within a triangle
     */
    public record Paint(Material material, int argb, int layer, int part, boolean patterned) {
        @Override
        public int hashCode() {
            return (System.identityHashCode(material) * 31 + argb) * 31 + part;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Paint that
                    && material == that.material
                    && argb == that.argb
                    && part == that.part
                    && patterned == that.patterned;
        }
    }

    public FacePaints(ViewMesh viewMesh, Look look, LineStyles styles, Progress progress) {
        numbers = new int[viewMesh.count];
        Numbering<Material> materials = new Numbering<>();
        for (ViewMesh.Part part : viewMesh.parts) {
            progress.checkCancelled();
            Map<Integer, Paint> plain = new HashMap<>();
            paint(
                    part,
                    viewMesh.isCap(part.first()) && look.cutFaces().argb() != null ? null : look.fills(),
                    look,
                    own -> plain.computeIfAbsent(own, unused -> {
                        Material material =
                                materials.get(materials.number(part.instance().material(own)));
                        int layer = styles.layer(part.instance(), material);
                        boolean cap = viewMesh.isCap(part.first());
                        String shape = LineStyles.nameOf(part.instance());
                        int argb = shown(material.surface().argb(null, -1), look);
                        return new Paint(
                                material,
                                cap ? Objects.requireNonNullElse(look.cutFaces().argb(), argb | 0xFF000000) : argb,
                                layer,
                                parts.number(new Drawing.Part(cap ? shape + " cut" : shape, material.name(), layer)),
                                look.isLit() && isPatterned(part.mesh(), material.surface()));
                    }));
        }
    }

    public Paint of(int triangle) {
        return paints.get(numbers[triangle]);
    }

    public Drawing.Part part(int number) {
        return parts.get(number);
    }

    /** Whether the triangle hides all that is behind it. */
    public boolean isSolid(int triangle) {
        return !seeThrough.get(triangle);
    }

    boolean anyPatterned() {
        return paints.values().stream().anyMatch(Paint::patterned);
    }

    /** For a triangle whose texture has holes. */
    void perforate(int triangle) {
        seeThrough.set(triangle);
    }

    private void paint(ViewMesh.Part part, Look.@Nullable Fills fills, Look look, IntFunction<Paint> plain) {
        Attribute colors = fills == null ? null : part.mesh().attribute(Attribute.Semantic.COLOR, 0);
        int lastMaterial = Integer.MIN_VALUE;
        int lastGiven = 0;
        int lastRow = -1;
        int number = 0;
        // Most meshes have one paint all over.
        boolean uniform = colors == null
                && part.mesh().materials().runCount() <= 1
                && (fills == null || fills.colors() == FaceColors.NONE);
        for (int triangle = part.first(), end; triangle < part.end(); triangle = end) {
            end = uniform ? part.end() : triangle + 1;
            int face = part.face(triangle);
            int material = part.mesh().faceMaterial(face);
            int given = fills == null ? FaceColors.OWN : fills.colors().argb(part.instance(), face);
            int row = colors == null || colors.binding() == Attribute.Binding.PER_VERTEX
                    ? -1
                    : part.row(colors, 3 * triangle);
            if (material != lastMaterial || given != lastGiven || row != lastRow) {
                Paint paint = plain.apply(material);
                Surface surface = paint.material.surface();
                if (given != FaceColors.OWN) {
                    int alpha = (paint.argb >>> 24) * (given >>> 24) / 255;
                    paint = new Paint(paint.material, alpha << 24 | given & 0xFFFFFF, paint.layer, paint.part, false);
                } else if (row >= 0) {
                    paint = new Paint(
                            paint.material,
                            shown(surface.argb(surface.colorsOf(part.mesh()), row), look),
                            paint.layer,
                            paint.part,
                            paint.patterned);
                }
                number = paints.number(paint);
                lastMaterial = material;
                lastGiven = given;
                lastRow = row;
            }
            Arrays.fill(numbers, triangle, end, number);
            if (paints.get(number).argb >>> 24 < 255) {
                seeThrough.set(triangle, end);
            }
        }
    }

    private static int shown(int argb, Look look) {
        return look.opaque() ? argb | 0xFF000000 : argb;
    }

    private static boolean isPatterned(Mesh mesh, Surface surface) {
        Attribute colors = surface.colorsOf(mesh);
        return (colors != null && colors.binding() == Attribute.Binding.PER_VERTEX)
                || Textures.CHANNELS.stream().anyMatch(channel -> Textures.coordinates(mesh, surface, channel) != null);
    }
}
