package scenelens.ui.viewport.display;

import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.topology.Triangles;
import scenelens.image.Compositor;
import scenelens.render.PhongShader;
import scenelens.scene.ColorSpace;
import scenelens.scene.Rgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** Paints faces with their surfaces, as far as JavaFX's Phong material can show them, for one picture. */
final class Materials {
    /** Beyond this many finishes, plain colours go into atlases, since JavaFX spends time on every node. */
    private static final int MAX_FINISHES = 200;

    private final Shading shading;

    private final boolean withTextures;
    private final boolean withLights;
    private final Set<Finish> finishes = new HashSet<>();
    private final Set<Integer> tints = new HashSet<>();

    /** Without textures and vertex colours, a look reads nothing of its mesh, and serves all with that material. */
    private final IdentityHashMap<Material, Look> plainLooks = new IdentityHashMap<>();

    private int readers;
    private boolean approximate;

    Materials(Shading shading) {
        this.shading = shading;
        withTextures = shading != Shading.SHADED && shading != Shading.WIREFRAME;
        withLights = shading.channel() == null;
    }

    boolean isApproximate() {
        return approximate;
    }

    Painter painter(Placed placed) {
        Mesh mesh = placed.mesh();
        Triangles triangles = Triangles.of(mesh);
        if (mesh.materials().runCount() == 1) {
            Look only = look(placed, placed.instance().material(mesh.materials().runValue(0)));
            return (triangle, corners) -> only.paint(triangles, triangle, triangles.face(triangle), corners);
        }
        Map<Integer, Look> looks = new HashMap<>();
        Function<Integer, Look> look = own -> look(placed, placed.instance().material(own));
        return (triangle, corners) -> {
            int face = triangles.face(triangle);
            return looks.computeIfAbsent(mesh.faceMaterial(face), look).paint(triangles, triangle, face, corners);
        };
    }

    private Look look(Placed placed, Material own) {
        Material material = placed.textures().channels.of(own, shading);
        return material.maps().isEmpty()
                        && !hasTexture(material.surface())
                        && material.surface().colorsOf(placed.mesh()) == null
                ? plainLooks.computeIfAbsent(own, unused -> new Look(placed, material))
                : new Look(placed, material);
    }

    private static boolean hasTexture(Surface surface) {
        return surface.texture(Channel.BASE_COLOR) != null
                || surface.texture(Channel.OPACITY) != null
                || surface.texture(Channel.EMISSION) != null;
    }

    /** The colour at a vertex of a segment or point. */
    static int colorOf(
            Placed placed, Elements elements, int element, int vertex, int fallback, @Nullable ArrayRamp array) {
        Mesh mesh = placed.mesh();
        if (array != null) {
            return array.argb(mesh, elements, element, vertex);
        }
        Material material = placed.instance().material(mesh.materials().get(elements.primitive(element)));
        Attribute colors = material.surface().colorsOf(mesh);
        int row = colors == null ? Attribute.ABSENT : colors.row(elements, element, vertex);
        return row >= 0
                ? material.surface().argb(colors, row)
                : material.strokeColor(Rgb.of(fallback)).argb();
    }

    /** The base colour's texture, unless the user looks at a UV set that has a layer of its own, such as a light map. */
    static @Nullable TextureUse colorTexture(Material material, int uvSet) {
        TextureUse base = material.surface().texture(Channel.BASE_COLOR);
        return material.maps().stream()
                .filter(map -> uvSet > 0 && map.enabled() && map.use().uvSet() == uvSet)
                .map(TextureMap::use)
                .filter(use -> use.space() == ColorSpace.SRGB
                        && !use.equals(material.surface().texture(Channel.EMISSION)))
                .findFirst()
                .orElse(base);
    }

    private static int unlessBlack(int argb) {
        return (argb & 0xFFFFFF) == 0 ? 0 : argb;
    }

    /** One material on one placed mesh. */
    private final class Look {
        private final Elements faces;
        private final Surface surface;
        private final @Nullable Attribute colors;
        private final int plainArgb;
        private final boolean lit;
        private final Finish.Gloss gloss;
        private final Finish.Gloss texturedGloss;
        private final UvReader uvs;
        private final @Nullable Texture texture;
        private final Finish.Source textureSource;
        private final boolean masked;
        private final boolean ownFinish;
        private final Finish plainFinish;

        Look(Placed placed, Material material) {
            faces = placed.mesh().faces();
            surface = material.surface();
            colors = surface.colorsOf(placed.mesh());
            plainArgb = surface.argb(null, -1);
            lit = withLights && surface.lit();
            TextureUse color = colorTexture(material, placed.uvSet());
            TextureUse opacity = surface.alpha().equals(Alpha.OPAQUE) ? null : surface.texture(Channel.OPACITY);
            opacity = color != null && opacity != null && opacity.uvSet() != color.uvSet() ? null : opacity;
            TextureUse emission = lit ? surface.texture(Channel.EMISSION) : null;
            TextureUse lead = color != null ? color : opacity != null ? opacity : emission;
            uvs = new UvReader(placed, lead == null ? null : onTexture(lead), readers++);
            boolean mapped = withTextures && uvs.exists();
            // JavaFX has one set of coordinates for all maps.
            Texture glow = mapped
                            && lead != null
                            && emission != null
                            && emission.with(lead.image()).alpha().equals(lead.alpha())
                    ? placed.textures().glow(surface.input(Channel.EMISSION))
                    : null;
            Texture made = mapped && (color != null || opacity != null)
                    ? placed.textures().of(color, opacity, surface)
                    : null;
            texture = made == null && glow != null ? Texture.WHITE : made;
            masked = made != null && opacity != null && surface.alpha().mode() == Alpha.Mode.MASK;
            textureSource = Finish.Source.texture(lead == null ? Sampler.REPEAT : lead.sampler());
            Finish plain = new Finish(pass(true), Finish.Source.NONE, plainArgb, plainArgb, null, gloss(null));
            if (finishes.size() < MAX_FINISHES) {
                finishes.add(plain);
            }
            ownFinish = finishes.contains(plain);
            gloss = ownFinish ? plain.gloss() : Finish.Gloss.MATT;
            plainFinish = new Finish(
                    pass(plainArgb >>> 24 == 0xFF), Finish.Source.NONE, plainArgb, back(plainArgb), null, gloss);
            texturedGloss = glow == null ? gloss : gloss(glow);
        }

        private static TextureUse onTexture(TextureUse use) {
            Compositor.Tiles tiles = Textures.tiles(use.sampler());
            return use.mapped(
                    use.uvSet(),
                    new Matrix3x2d()
                            .scale(1.0 / tiles.across(), 1.0 / tiles.up())
                            .mul(use.transform()));
        }

        private Finish.Gloss gloss(@Nullable Texture glow) {
            if (!lit) {
                return Finish.Gloss.MATT;
            }
            double power = surface.shininess();
            int highlight = Argb.blend(0xFF000000, surface.highlight().argb(), 0, PhongShader.highlightShare(power), 0);
            Input emission = surface.input(Channel.EMISSION);
            return new Finish.Gloss(
                    unlessBlack(highlight),
                    unlessBlack(highlight) == 0 ? 1 : power,
                    emission.texture() == null ? unlessBlack(emission.factor().argb()) : 0,
                    glow);
        }

        Finish paint(Triangles triangles, int triangle, int face, Corner[] corners) {
            boolean opaque = true;
            for (int k = 0; k < 3; k++) {
                corners[k].argb = colors == null
                        ? plainArgb
                        : surface.argb(colors, colors.row(faces, face, triangles.vertex(triangle, k)));
                opaque &= corners[k].argb >>> 24 == 0xFF;
            }
            if (texture != null && uvs.read(triangle, corners)) {
                int tint = tint(corners) | (masked ? 0xFF000000 : 0);
                approximate |= colors != null;
                return new Finish(
                        pass(tint >>> 24 == 0xFF && !texture.isTranslucent()),
                        textureSource,
                        tint,
                        back(tint),
                        texture,
                        texturedGloss);
            }
            if (colors == null && ownFinish) {
                return plainFinish;
            }
            Finish.Source source = colors != null && colors.array().colorSpace() == ColorSpace.LINEAR
                    ? Finish.Source.LINEAR_CORNER_COLORS
                    : Finish.Source.CORNER_COLORS;
            return new Finish(pass(opaque), source, Argb.WHITE, back(Argb.WHITE), null, gloss);
        }

        private int back(int argb) {
            return shading == Shading.LIT && !surface.twoSided() ? Finish.NO_BACK : argb;
        }

        /** A texture takes one tint, so a face gets its corners' mean: exact while there are few, and then coarser. */
        private int tint(Corner[] corners) {
            if (colors == null) {
                return plainArgb;
            }
            int mean = Argb.blend(corners[0].argb, corners[1].argb, corners[2].argb, 1.0 / 3, 1.0 / 3);
            for (int levels = 255; ; levels = levels == 255 ? 15 : 5) {
                int tint = Argb.posterised(mean, levels);
                if (levels == 5 || tints.contains(tint) || tints.size() < (levels == 255 ? 16 : MAX_FINISHES)) {
                    tints.add(tint);
                    return tint;
                }
            }
        }

        private Pass pass(boolean opaque) {
            approximate |= !opaque;
            return opaque ? lit ? Pass.LIT : Pass.UNLIT : lit ? Pass.TRANSLUCENT : Pass.UNLIT_TRANSLUCENT;
        }
    }
}
