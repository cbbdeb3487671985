package scenelens.ui.viewport.display;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.Triangles;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Elements;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.TextureMap;

/** Paints faces with their materials, textures and vertex colours, for one picture. */
final class Materials {
    /** Beyond this many finishes, plain colours go into atlases, since JavaFX spends time on every node. */
    private static final int MAX_FINISHES = 200;

    /** The lights stand near the eye, where full highlights, and broad ones above all, would hide the surface. */
    private static final double SPECULAR_SHARE = 0.3;

    private static final Property IGNORES_COLORS = new Property("ColorMode", "OFF");
    private static final Property UNLIT = new Property("GL_LIGHTING", "OFF");

    private final boolean withTextures;
    private final Set<Finish> finishes = new HashSet<>();
    private int readers;

    Materials(boolean withTextures) {
        this.withTextures = withTextures;
    }

    Painter painter(Placed placed) {
        Mesh mesh = placed.mesh();
        Triangles triangles = Triangles.of(mesh);
        Map<Integer, Look> looks = new HashMap<>();
        Function<Integer, Look> look = own -> new Look(placed, placed.instance().material(own));
        return (triangle, corners) -> {
            int face = triangles.face(triangle);
            return looks.computeIfAbsent(mesh.faceMaterial(face), look).paint(triangles, triangle, face, corners);
        };
    }

    /** The colour at a vertex of a segment or point. */
    static int colorOf(Placed placed, Elements elements, int element, int vertex, int fallback) {
        Mesh mesh = placed.mesh();
        Material material = placed.instance().material(mesh.materials().get(elements.primitive(element)));
        Rgb diffuse = material.colors().get(Material.ColorSlot.DIFFUSE);
        return colorAt(colors(mesh, material), elements, element, vertex, diffuse == null ? fallback : diffuse.argb());
    }

    private static @Nullable Attribute colors(Mesh mesh, Material material) {
        boolean ignored = material.properties().contains(IGNORES_COLORS)
                && !material.properties().contains(UNLIT);
        return ignored ? null : mesh.attribute(Attribute.Semantic.COLOR, 0);
    }

    private static int colorAt(@Nullable Attribute colors, Elements elements, int element, int vertex, int fallback) {
        int row = colors == null ? Attribute.ABSENT : colors.row(elements, element, vertex);
        if (colors == null || row < 0 || colors.array().components() < 3) {
            return fallback;
        }
        DataArray array = colors.array();
        return Argb.of(
                array.get(row, 0),
                array.get(row, 1),
                array.get(row, 2),
                array.components() > 3 ? array.get(row, 3) : 1);
    }

    private static Finish.Gloss gloss(Material material) {
        Rgb specular = material.colors().getOrDefault(Material.ColorSlot.SPECULAR, Rgb.grey(0));
        double power = material.numbers().getOrDefault(Material.NumberSlot.SHININESS, 0.0);
        // MTL's illumination models 0 and 1 have no highlights.
        boolean shines = power > 1 && material.numbers().getOrDefault(Material.NumberSlot.ILLUM, 2.0) >= 2;
        int highlight =
                shines ? Argb.blend(0xFF000000, specular.argb(), 0, Math.min(SPECULAR_SHARE, power / 100), 0) : 0;
        Rgb emission = material.colors().get(Material.ColorSlot.EMISSION);
        boolean glows = emission != null && material.map(TextureMap.Slot.EMISSIVE) == null;
        return new Finish.Gloss(
                unlessBlack(highlight),
                shines ? power : 1,
                emission != null && glows ? unlessBlack(emission.argb()) : 0);
    }

    private static int unlessBlack(int argb) {
        return (argb & 0xFFFFFF) == 0 ? 0 : argb;
    }

    /** One material on one placed mesh. */
    private final class Look {
        private final Elements faces;
        private final @Nullable Attribute colors;
        private final int diffuse;
        private final double opacity;
        private final Pass opaquePass;
        private final Finish.Gloss gloss;
        private final UvReader uvs;
        private final @Nullable Texture texture;
        private final Finish.Source textureSource;
        private final boolean ownFinish;

        Look(Placed placed, Material material) {
            faces = placed.mesh().faces();
            colors = colors(placed.mesh(), material);
            diffuse = material.drawnDiffuse().argb();
            opacity = material.drawnOpacity();
            opaquePass = material.properties().contains(UNLIT) ? Pass.UNLIT : Pass.LIT;
            TextureMap color = colorMap(material, placed.uvSet());
            TextureMap alpha = material.map(TextureMap.Slot.ALPHA);
            TextureMap leading = color != null ? color : alpha;
            uvs = new UvReader(placed, leading, readers++);
            texture = withTextures && uvs.exists() ? placed.textures().of(color, alpha) : null;
            textureSource =
                    leading != null && leading.clamped() ? Finish.Source.CLAMPED_TEXTURE : Finish.Source.TEXTURE;
            Finish plain = new Finish(opaquePass, Finish.Source.NONE, diffuse, diffuse, null, gloss(material));
            if (finishes.size() < MAX_FINISHES) {
                finishes.add(plain);
            }
            ownFinish = finishes.contains(plain);
            gloss = ownFinish ? plain.gloss() : Finish.Gloss.MATT;
        }

        Finish paint(Triangles triangles, int triangle, int face, Corner[] corners) {
            boolean opaque = true;
            for (int k = 0; k < 3; k++) {
                int argb =
                        colors == null ? diffuse : colorAt(colors, faces, face, triangles.vertex(triangle, k), diffuse);
                corners[k].argb = opacity < 1 ? Argb.faded(argb, opacity) : argb;
                opaque &= corners[k].argb >>> 24 == 0xFF;
            }
            if (texture != null && uvs.read(triangle, corners)) {
                // A texture takes one tint, so colours that vary show only without it.
                boolean oneColor =
                        colors == null || colors.binding() == Attribute.Binding.OVERALL || colors.length() == 1;
                int tint = oneColor ? corners[0].argb : Argb.faded(diffuse, opacity);
                return new Finish(pass(opaque && !texture.isTranslucent()), textureSource, tint, tint, texture, gloss);
            }
            if (colors == null && ownFinish) {
                return new Finish(pass(opaque), Finish.Source.NONE, corners[0].argb, corners[0].argb, null, gloss);
            }
            return new Finish(pass(opaque), Finish.Source.CORNER_COLORS, Argb.WHITE, Argb.WHITE, null, gloss);
        }

        private Pass pass(boolean opaque) {
            return opaque ? opaquePass : Pass.TRANSLUCENT;
        }
    }

    /** The colour map that belongs to a UV set, or else the first. */
    static @Nullable TextureMap colorMap(Material material, int uvSet) {
        return material.maps().stream()
                .filter(map -> map.slot() == TextureMap.Slot.DIFFUSE && map.enabled() && map.uvSet() == uvSet)
                .findFirst()
                .orElse(material.map(TextureMap.Slot.DIFFUSE));
    }
}
