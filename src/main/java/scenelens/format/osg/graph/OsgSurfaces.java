package scenelens.format.osg.graph;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.ColorSpace;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;

/** What OpenGL's fixed-function state means, as OpenSceneGraph sets it up. */
final class OsgSurfaces {
    /** Each colour of a Material, by its field. */
    static final Map<Channel, String> COLORS = new EnumMap<>(Map.of(
            Channel.AMBIENT, "Ambient",
            Channel.BASE_COLOR, "Diffuse",
            Channel.SPECULAR, "Specular",
            Channel.EMISSION, "Emission"));

    static final int TRANSPARENT_BIN = 2;
    static final String SORTED_BIN = "DepthSortedBin";

    /** The least alpha above 0 in 8 bits, less a little. */
    private static final double JUST_ABOVE = 0.5 / 255;

    private OsgSurfaces() {}

    /** What holds where nothing is stated: above all, no blending. */
    static Material fallback() {
        OsgObject none = new Schema(Schema.CURRENT).create("StateSet");
        OsgState state = new OsgState(none, none, Map.of(), List.of());
        return new Material("", state, List.of(), surface(state, List.of()), false, null);
    }

    /** {@code maps} give the image of each of the state's map units; how it is read is worked out here. */
    static Material material(String name, OsgState state, List<TextureMap> maps, @Nullable Location location) {
        List<TextureMap> read = IntStream.range(0, maps.size())
                .mapToObj(i -> map(state, state.mapUnits().get(i), maps.get(i)))
                .toList();
        return new Material(name, state, read, surface(state, read), true, location);
    }

    private static TextureMap map(OsgState state, int unit, TextureMap given) {
        OsgObject texture = Objects.requireNonNull(state.attribute(unit, "Texture2D"));
        OsgObject generator = state.attribute(unit, "TexGen");
        boolean mirrors = generator != null && generator.get("Mode").text().endsWith("_MAP");
        OsgObject texMat = state.attribute(unit, "TexMat");
        Matrix4d matrix = texMat == null ? new Matrix4d() : Nodes.matrix(texMat.get("Matrix"));
        Matrix3x2d transform = matrix.isFinite()
                ? new Matrix3x2d(matrix.m00(), matrix.m01(), matrix.m10(), matrix.m11(), matrix.m30(), matrix.m31())
                : new Matrix3x2d();
        TextureUse use = new TextureUse(
                given.image(),
                mirrors ? TextureUse.NO_UVS : unit,
                TextureUse.Components.RGB,
                new Sampler(
                        wrap(texture.get("WRAP_S")),
                        wrap(texture.get("WRAP_T")),
                        texture.get("MAG_FILTER").text().equals("NEAREST")),
                turnedIfDds(transform, given.image()),
                ColorSpace.SRGB);
        return new TextureMap(
                mirrors ? "Reflection" : "Unit " + unit,
                use,
                !state.is(unit, States.TEXTURING, false),
                ListedFields.properties(texture),
                given.location());
    }

    /** OpenSceneGraph takes the rows of a DDS file as they come, top first, so there an image stands on its head. */
    static Matrix3x2dc turnedIfDds(Matrix3x2dc transform, TextureImage image) {
        boolean dds = !(image instanceof TextureImage.Pixels)
                && image.name().toLowerCase(Locale.ROOT).endsWith(".dds");
        return dds ? new Matrix3x2d(1, 0, 0, -1, 0, 1).mul(transform) : transform;
    }

    private static Sampler.Wrap wrap(Value stated) {
        return switch (stated.text()) {
            case "REPEAT" -> Sampler.Wrap.REPEAT;
            case "MIRROR" -> Sampler.Wrap.MIRROR;
            default -> Sampler.Wrap.CLAMP;
        };
    }

    private static Surface surface(OsgState state, List<TextureMap> maps) {
        Map<Channel, Input> inputs = new EnumMap<>(Channel.class);
        OsgObject values = state.attribute(States.NO_UNIT, "Material");
        if (values != null) {
            COLORS.forEach((channel, field) ->
                    inputs.put(channel, Input.of(front(values, channel).linear())));
            inputs.put(
                    Channel.SHININESS, Input.of(shortest(values.get("Shininess").numbers(1, 0)[1])));
        }
        boolean lit = !state.is(States.NO_UNIT, "GL_LIGHTING", false);
        // A viewer's default Material follows the vertex colours, and so does whatever is unlit.
        boolean tracks =
                !lit || values == null || values.get("ColorMode").text().endsWith("DIFFUSE");
        Input opacity =
                Input.of(values == null ? 1 : shortest(values.get("Diffuse").numbers(1, 1, 1, 1, 1)[4]));
        TextureUse color = maps.stream()
                .filter(map -> map.enabled() && map.use().uvSet() != TextureUse.NO_UVS)
                .map(TextureMap::use)
                .findFirst()
                .orElse(null);
        if (color != null) {
            OsgObject environment = state.attribute(color.uvSet(), "TexEnv");
            String combine = environment == null ? "" : environment.get("Mode").text();
            boolean alone = combine.equals("REPLACE") || combine.equals("DECAL");
            Input plain = alone ? Input.of(1) : inputs.getOrDefault(Channel.BASE_COLOR, Input.of(1));
            inputs.put(Channel.BASE_COLOR, plain.with(color));
            opacity = combine.equals("DECAL") ? opacity : opacity.with(color.alpha());
            tracks &= !alone;
            lit &= !alone;
        }
        Alpha alpha = alpha(state);
        if (!alpha.equals(Alpha.OPAQUE)) {
            inputs.put(Channel.OPACITY, opacity);
        }
        return new Surface(
                inputs,
                alpha,
                !state.is(States.NO_UNIT, "GL_CULL_FACE", true),
                lit,
                tracks ? VertexColors.REPLACE : VertexColors.IGNORE);
    }

    private static Alpha alpha(OsgState state) {
        OsgObject test = state.attribute(States.NO_UNIT, "AlphaFunc");
        String function = test == null ? "" : test.get("Function").text();
        if (state.is(States.NO_UNIT, "GL_BLEND", true)) {
            return Alpha.BLEND;
        } else if (test != null && function.startsWith("G") && state.is(States.NO_UNIT, "GL_ALPHA_TEST", true)) {
            double reference = shortest(test.get("ReferenceValue").number(1));
            return Alpha.mask(function.equals("GREATER") ? reference + JUST_ABOVE : reference);
        }
        // The sorted bin comes with a test of its own, which drops what has no alpha at all.
        boolean sorted = state.bin().get("BinName").text().equals(SORTED_BIN)
                || state.bin().get("RenderingHint").number(0) == TRANSPARENT_BIN;
        return sorted && !state.is(States.NO_UNIT, "GL_ALPHA_TEST", false) ? Alpha.mask(JUST_ABOVE) : Alpha.OPAQUE;
    }

    /** With OpenGL's default for a colour that is not stated. */
    private static Rgb front(OsgObject material, Channel channel) {
        double grey = channel == Channel.AMBIENT ? 0.2 : channel == Channel.BASE_COLOR ? 0.8 : 0;
        double[] stored =
                material.get(Objects.requireNonNull(COLORS.get(channel))).numbers(1, grey, grey, grey);
        return new Rgb(shortest(stored[1]), shortest(stored[2]), shortest(stored[3]));
    }

    static void listMaterial(OsgObject material, List<Property> into) {
        into.add(new Property(
                "ColorMode",
                material.has("ColorMode") ? material.get("ColorMode").text() : "OFF"));
        COLORS.forEach((channel, field) -> {
            Rgb front = front(material, channel);
            double alpha = material.get(field).numbers(1, 1, 1, 1, 1)[4];
            into.add(Property.color(field, front, front.red(), front.green(), front.blue(), shortest(alpha)));
            if (hasOwnBack(material.get(field))) {
                double[] back = Arrays.copyOfRange(material.get(field).numbers(new double[9]), 5, 9);
                into.add(Property.color(field + " (back)", new Rgb(back[0], back[1], back[2]), back));
            }
        });
        into.add(
                Property.numbers("Shininess", shortest(material.get("Shininess").numbers(1, 0)[1])));
    }

    static boolean hasOwnBack(OsgObject attribute) {
        return COLORS.values().stream().anyMatch(field -> attribute.is("Material") && hasOwnBack(attribute.get(field)));
    }

    /** A colour is a flag for both sides, then the front's RGBA, then the back's. */
    private static boolean hasOwnBack(Value color) {
        double[] stored = color.numbers(new double[9]);
        return stored[0] == 0 && !Arrays.equals(stored, 1, 5, stored, 5, 9);
    }

    static boolean isUnusualBlend(OsgObject attribute) {
        return attribute.is("BlendFunc")
                && ListedFields.properties(attribute).stream()
                        .anyMatch(field -> field.name().endsWith("RGB"));
    }

    /** A float's value as its digits spell it: 0.8, not 0.800000011920929. */
    private static double shortest(double stored) {
        return Double.parseDouble(Float.toString((float) stored));
    }
}
