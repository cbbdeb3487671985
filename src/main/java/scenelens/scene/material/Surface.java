package scenelens.scene.material;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Rgb;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Mesh;

/**
 * What a material means, with its format's defaults filled in. The viewport, drawings, checks and other formats'
 * writers read nothing else.
 *
 * @param inputs the channels that the file or its format has a value for
 * @param lit false where the base colour is shown as it is
 */
public record Surface(
        Map<Channel, Input> inputs, Alpha alpha, boolean twoSided, boolean lit, VertexColors vertexColors) {

    /** Of a face without a material, in a format that says nothing of those. */
    public static final Surface PLAIN = of(Map.of());

    public Surface {
        inputs = Collections.unmodifiableMap(new TreeMap<>(inputs));
    }

    /** As formats without render state mean it: lit on both sides, with vertex colours in place of the base colour. */
    public static Surface of(Map<Channel, Input> inputs) {
        return new Surface(inputs, Alpha.IMPLICIT, true, true, VertexColors.REPLACE);
    }

    public boolean states(Channel channel) {
        return inputs.containsKey(channel);
    }

    public Input input(Channel channel) {
        return inputs.getOrDefault(channel, channel.fallback());
    }

    public LinearRgb color(Channel channel) {
        return input(channel).factor();
    }

    public double value(Channel channel) {
        return input(channel).value();
    }

    public @Nullable TextureUse texture(Channel channel) {
        return input(channel).texture();
    }

    /** In the channels' order. */
    public List<TextureUse> textures() {
        return inputs.values().stream()
                .map(Input::texture)
                .filter(Objects::nonNull)
                .toList();
    }

    /** The share of what lies behind that the factors alone hide. */
    public double opacity() {
        return alpha.coverage(value(Channel.OPACITY));
    }

    /** As stated, or else that of the Phong exponent n: a microfacet width of sqrt(2 / (n + 2)) (Walter et al., 2007). */
    public double roughness() {
        return states(Channel.ROUGHNESS)
                ? value(Channel.ROUGHNESS)
                : Math.pow(2 / (Math.max(0, value(Channel.SHININESS)) + 2), 0.25);
    }

    /** The Phong exponent as stated, or else that of the roughness, up to 1000. */
    public double shininess() {
        return states(Channel.SHININESS)
                ? value(Channel.SHININESS)
                : Math.min(1000, 2 / Math.pow(value(Channel.ROUGHNESS), 4) - 2);
    }

    /** The colour of Phong highlights: as stated, or else what a metallic-roughness surface reflects head on. */
    public LinearRgb highlight() {
        if (states(Channel.SPECULAR) || !states(Channel.ROUGHNESS)) {
            return color(Channel.SPECULAR);
        }
        boolean metal = value(Channel.METALLIC) >= 0.5 && texture(Channel.METALLIC) == null;
        return metal ? color(Channel.BASE_COLOR) : LinearRgb.grey(0.04);
    }

    /** The mesh's colours, if they have any effect on this surface. */
    public @Nullable Attribute colorsOf(Mesh mesh) {
        Attribute colors = vertexColors == VertexColors.IGNORE ? null : mesh.attribute(Attribute.Semantic.COLOR, 0);
        return colors == null || colors.array().components() < 3 ? null : colors;
    }

    /** The base colour without its texture, at a row of {@link #colorsOf} or at -1 for none. */
    public LinearRgb tint(@Nullable Attribute colors, int row) {
        if (colors == null || row < 0) {
            return color(Channel.BASE_COLOR);
        }
        LinearRgb own = colors.array().color(row);
        return vertexColors == VertexColors.REPLACE ? own : own.times(color(Channel.BASE_COLOR));
    }

    /** The alpha without its texture, likewise, and before {@link Alpha#coverage}. */
    public double tintAlpha(@Nullable Attribute colors, int row) {
        if (colors == null || row < 0 || colors.array().components() < 4) {
            return value(Channel.OPACITY);
        }
        return colors.array().alpha(row) * (vertexColors == VertexColors.REPLACE ? 1 : value(Channel.OPACITY));
    }

    /** {@link #tint} and its coverage as {@code 0xAARRGGBB} in sRGB: what a screen shows of an untextured surface. */
    public int argb(@Nullable Attribute colors, int row) {
        boolean asStored = colors != null
                && row >= 0
                && vertexColors == VertexColors.REPLACE
                && colors.array().colorSpace() == ColorSpace.SRGB;
        int rgb = colors != null && asStored
                ? new Rgb(
                                colors.array().get(row, 0),
                                colors.array().get(row, 1),
                                colors.array().get(row, 2))
                        .argb()
                : tint(colors, row).argb();
        return Rgb.level(alpha.coverage(tintAlpha(colors, row))) << 24 | rgb & 0xFFFFFF;
    }

    public Surface with(Map<Channel, Input> newInputs) {
        return new Surface(newInputs, alpha, twoSided, lit, vertexColors);
    }
}
