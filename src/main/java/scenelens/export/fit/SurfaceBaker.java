package scenelens.export.fit;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.image.Compositor;
import scenelens.image.NormalMaps;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;

/** Fits one material to a format, a step for each kind of thing that the format may lack. Used once. */
final class SurfaceBaker {
    private final Situation situation;
    private final Material material;
    private final Capabilities target;
    private final Repainter repainter;
    private final LookLosses losses;
    private final Map<Channel, Input> inputs = new EnumMap<>(Channel.class);
    private final boolean colored;
    private Alpha alpha;

    SurfaceBaker(Situation situation, Capabilities target, Repainter repainter, LookLosses losses) {
        this.situation = situation;
        this.material = situation.material();
        this.target = target;
        this.repainter = repainter;
        this.losses = losses;
        inputs.putAll(material.surface().inputs());
        alpha = material.surface().alpha();
        colored = situation.colorComponents() >= 3
                && material.surface().vertexColors() != VertexColors.IGNORE
                && target.has(Feature.VERTEX_COLORS);
    }

    Fit fit() {
        Surface surface = material.surface();
        takeBumpForNormals();
        dropWhatHasNoPlace();
        decideAlpha();
        unrollWraps();
        fitColorAndOpacity();
        fitOtherTextures();
        Fit.Remapping uvs = fitCoordinates();
        Fit.Recoloring colors = fitVertexColors();
        reportState();
        VertexColors rule = target.has(Feature.TINTED_VERTEX_COLORS) ? VertexColors.MULTIPLY : VertexColors.REPLACE;
        Surface fitted = new Surface(
                inputs, alpha, surface.twoSided(), surface.lit(), colors.ownColor() ? rule : VertexColors.IGNORE);
        return new Fit(Material.of(material.name(), fitted), colors, uvs);
    }

    private void takeBumpForNormals() {
        TextureUse bump = texture(Channel.BUMP);
        if (bump != null
                && texture(Channel.NORMAL) == null
                && !target.textures().contains(Channel.BUMP)
                && target.textures().contains(Channel.NORMAL)
                && NormalMaps.isPaleBlue(bump.image())) {
            inputs.put(
                    Channel.NORMAL,
                    input(Channel.BUMP).with(bump.reading(TextureUse.Components.RGB, ColorSpace.LINEAR)));
            inputs.remove(Channel.BUMP);
        }
    }

    private void dropWhatHasNoPlace() {
        if (alpha.equals(Alpha.OPAQUE)) {
            inputs.remove(Channel.OPACITY);
        }
        TextureUse opacity = texture(Channel.OPACITY);
        if (opacity != null
                && opacity.read() == TextureUse.Components.ALPHA
                && !Repainter.isTranslucent(opacity.image())) {
            setTexture(Channel.OPACITY, null);
        }
        for (Channel channel : List.copyOf(inputs.keySet())) {
            TextureUse use = texture(channel);
            if (use != null && !target.textures().contains(channel)) {
                dropTexture(channel, "");
            } else if (use != null && !situation.uvSets().contains(use.uvSet())) {
                dropTexture(channel, "a mesh has no UVs for it");
            } else if (use != null
                    && !target.has(Feature.LINKED_IMAGES)
                    && !Repainter.fault(use.image()).isEmpty()) {
                dropTexture(channel, Repainter.fault(use.image()));
            }
            if (!target.values().contains(channel)) {
                if (use == null && !input(channel).equals(channel.fallback())) {
                    losses.value(material, channel.word());
                }
                inputs.remove(channel);
            }
        }
    }

    /** The factor takes over the texture's mean, except that a glow in places must not become one all over. */
    private void dropTexture(Channel channel, String reason) {
        TextureUse use = Objects.requireNonNull(texture(channel));
        losses.texture(channel.word(), use.image(), reason);
        Input plain = input(channel).with((TextureUse) null);
        switch (channel) {
            case EMISSION, NORMAL, OCCLUSION, BUMP, DISPLACEMENT -> inputs.remove(channel);
            case METALLIC, ROUGHNESS ->
                inputs.put(channel, target.values().contains(channel) ? Input.of(plain.value() * mean(use)) : plain);
            default -> inputs.put(channel, plain);
        }
    }

    private static double mean(TextureUse use) {
        return Repainter.survey(use)
                .map(texels -> texels.values().average().orElse(1))
                .orElse(1.0);
    }

    private void decideAlpha() {
        boolean colorsShowThrough = colored && situation.translucentColors();
        TextureUse opacity = texture(Channel.OPACITY);
        double factor = input(Channel.OPACITY).value();
        if (alpha.equals(Alpha.IMPLICIT)) {
            alpha = factor < 1 || colorsShowThrough
                    ? Alpha.BLEND
                    : opacity == null
                            ? Alpha.OPAQUE
                            : target.has(Feature.ALPHA_MODES) && Repainter.isCutout(opacity)
                                    ? Alpha.mask(0.5)
                                    : Alpha.BLEND;
        } else if (alpha.mode() == Alpha.Mode.MASK && !target.has(Feature.ALPHA_MODES) && opacity == null) {
            inputs.put(Channel.OPACITY, Input.of(alpha.coverage(factor)));
            alpha = alpha.coverage(factor) == 1 ? Alpha.OPAQUE : Alpha.BLEND;
        }
    }

    /** A mirrored or partly clamped texture becomes a larger image that repeats. */
    private void unrollWraps() {
        for (Channel channel : List.copyOf(inputs.keySet())) {
            TextureUse use = texture(channel);
            Compositor.Tiles tiles = use == null ? null : situation.reach().get(use);
            if (use != null && tiles != null) {
                // Alpha and colour are one image, and stay so.
                TextureUse whole = use.reading(TextureUse.Components.RGB, ColorSpace.SRGB);
                TextureUse unrolled = tiles.equals(Compositor.Tiles.MAIN)
                        ? whole
                        : repainter.unrolled(whole, tiles).orElse(whole);
                Sampler repeating = new Sampler(
                        Sampler.Wrap.REPEAT, Sampler.Wrap.REPEAT, use.sampler().nearest());
                setTexture(channel, unrolled.reading(use.read(), use.space()).with(repeating));
            }
        }
    }

    /** Leaves a colour image whose alpha is the opacity's texture, or is opaque wherever a reader would heed it. */
    private void fitColorAndOpacity() {
        TextureUse color = texture(Channel.BASE_COLOR);
        TextureUse given = texture(Channel.OPACITY);
        if (color != null && given != null && given.uvSet() != color.uvSet()) {
            dropTexture(Channel.OPACITY, "it reads another UV set than the base colour");
        }
        TextureUse opacity = texture(Channel.OPACITY);
        boolean modes = target.has(Feature.ALPHA_MODES);
        Repainter.Coverage coverage = opacity == null
                        || modes
                        || (alpha.equals(Alpha.BLEND) && input(Channel.OPACITY).value() == 1)
                ? Repainter.Coverage.AS_STORED
                : new Repainter.Coverage(input(Channel.OPACITY).value(), alpha);
        LinearRgb tint = color == null || target.has(Feature.TINTED_TEXTURES) || replacedByColors()
                ? LinearRgb.WHITE
                : input(Channel.BASE_COLOR).factor();
        boolean alphaFits = opacity == null
                ? color == null || (modes && alpha.equals(Alpha.OPAQUE)) || !Repainter.isTranslucent(color.image())
                : color == null
                        ? target.has(Feature.OPACITY_MAPS)
                        : opacity.equals(color.alpha()) && coverage.equals(Repainter.Coverage.AS_STORED);
        if (!alphaFits || !tint.equals(LinearRgb.WHITE) || (color != null && color.space() != ColorSpace.SRGB)) {
            repaintColor(color, tint, opacity, coverage);
        }
        if (opacity != null && target.has(Feature.OPACITY_MAPS)) {
            repainter.stencil(opacity, coverage).ifPresent(made -> setTexture(Channel.OPACITY, made));
        }
        if (opacity != null && !modes && !opacity.equals(texture(Channel.OPACITY))) {
            inputs.put(Channel.OPACITY, input(Channel.OPACITY).with(LinearRgb.WHITE));
            alpha = Alpha.BLEND;
        }
    }

    private void repaintColor(
            @Nullable TextureUse color, LinearRgb tint, @Nullable TextureUse opacity, Repainter.Coverage coverage) {
        boolean intoImage = !target.has(Feature.TINTED_TEXTURES) && !replacedByColors();
        LinearRgb factor = input(Channel.BASE_COLOR).factor();
        Optional<TextureUse> made = repainter.colored(color, intoImage ? factor : tint, opacity, coverage);
        if (made.isPresent()) {
            inputs.put(Channel.BASE_COLOR, new Input(intoImage ? LinearRgb.WHITE : factor, made.get()));
            if (opacity != null) {
                setTexture(Channel.OPACITY, made.get().alpha());
            }
        } else if (opacity != null && !target.has(Feature.OPACITY_MAPS)) {
            dropTexture(Channel.OPACITY, "it cannot be merged with the base colour");
        }
    }

    private boolean replacedByColors() {
        return colored && material.surface().vertexColors() == VertexColors.REPLACE;
    }

    private void fitOtherTextures() {
        boolean packed = target.has(Feature.PACKED_CHANNELS);
        boolean tinted = target.has(Feature.TINTED_TEXTURES);
        for (Channel channel : List.copyOf(inputs.keySet())) {
            TextureUse use = texture(channel);
            Input input = input(channel);
            if (use == null || channel == Channel.BASE_COLOR || channel == Channel.OPACITY) {
                continue;
            }
            if (channel.isColor()) {
                // What exceeds white stays in the factor.
                double strength = Math.max(1, input.factor().max());
                LinearRgb tint = tinted ? LinearRgb.WHITE : input.factor().times(1 / strength);
                if (!tint.equals(LinearRgb.WHITE) || use.space() != ColorSpace.SRGB) {
                    repainter
                            .colored(use, tint, null, Repainter.Coverage.AS_STORED)
                            .ifPresent(made -> inputs.put(
                                    channel, new Input(tinted ? input.factor() : LinearRgb.grey(strength), made)));
                }
            } else if (channel == Channel.NORMAL && !tinted && input.value() != 1) {
                repainter
                        .tilted(use, input.value())
                        .ifPresent(made -> inputs.put(channel, Input.of(1).with(made)));
            } else if ((channel == Channel.METALLIC || channel == Channel.ROUGHNESS)
                    && !packed
                    && (use.read() != TextureUse.Components.GREY || input.value() != 1)) {
                repainter
                        .grey(use, input.value(), channel)
                        .ifPresent(made -> inputs.put(channel, Input.of(1).with(made)));
            }
        }
        if (packed) {
            packRoughnessAndMetallic();
        }
    }

    private void packRoughnessAndMetallic() {
        TextureUse rough = texture(Channel.ROUGHNESS);
        TextureUse given = texture(Channel.METALLIC);
        if (rough != null && given != null && rough.uvSet() != given.uvSet()) {
            dropTexture(Channel.METALLIC, "it reads another UV set than the roughness");
        }
        TextureUse metal = texture(Channel.METALLIC);
        boolean fits = rough == null
                ? metal == null
                : rough.read() == TextureUse.Components.GREEN
                        && rough.reading(TextureUse.Components.BLUE, rough.space())
                                .equals(metal);
        if (!fits) {
            TextureUse made = repainter.packed(rough, metal).orElse(null);
            inputs.put(
                    Channel.ROUGHNESS, Input.of(material.surface().roughness()).with(made));
            setTexture(Channel.METALLIC, made);
        }
    }

    /** The first texture decides the UV set, and gives its transform to the coordinates where the format has none. */
    private Fit.Remapping fitCoordinates() {
        TextureUse lead = inputs.values().stream()
                .map(Input::texture)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        if (lead == null) {
            return new Fit.Remapping(situation.uvSets().stream().findFirst().orElse(0), TextureUse.UNMOVED);
        }
        boolean transforms = target.has(Feature.UV_TRANSFORMS);
        boolean sets = target.has(Feature.FURTHER_UV_SETS);
        Matrix3x2dc taken =
                (transforms && !shears(lead.transform())) || !lead.isMoved() ? TextureUse.UNMOVED : lead.transform();
        Matrix3x2d back = taken.invert(new Matrix3x2d());
        for (Channel channel : List.copyOf(inputs.keySet())) {
            TextureUse use = texture(channel);
            if (use != null && use.uvSet() != lead.uvSet() && !sets) {
                dropTexture(channel, "it needs a second UV set");
            } else if (use != null && use.uvSet() == lead.uvSet()) {
                Matrix3x2dc rest =
                        use.transform().equals(taken) ? TextureUse.UNMOVED : new Matrix3x2d(use.transform()).mul(back);
                TextureUse moved = use.mapped(sets ? use.uvSet() : 0, rest);
                if (transforms ? !shears(rest) : moved.isAxisAligned()) {
                    setTexture(channel, moved);
                } else {
                    dropTexture(channel, "it is turned against the material's other textures");
                }
            }
        }
        return new Fit.Remapping(lead.uvSet(), taken);
    }

    private static boolean shears(Matrix3x2dc transform) {
        return !(Math.abs(transform.m00() * transform.m10() + transform.m01() * transform.m11()) < 1e-6);
    }

    private Fit.Recoloring fitVertexColors() {
        boolean multiplies = target.has(Feature.TINTED_VERTEX_COLORS);
        boolean withAlpha = target.has(Feature.VERTEX_ALPHA) && !alpha.equals(Alpha.OPAQUE);
        LinearRgb factor = input(Channel.BASE_COLOR).factor();
        double opacity = withAlpha && !multiplies ? input(Channel.OPACITY).value() : 1;
        boolean usable =
                colored && (target.has(Feature.VERTEX_COLORS_ON_TEXTURES) || texture(Channel.BASE_COLOR) == null);
        if (!usable) {
            if (situation.colorComponents() >= 3
                    && target.has(Feature.VERTEX_COLORS)
                    && !MeshBaker.keepsIgnoredColors(target)) {
                losses.value(material, colored ? "vertex colours under the texture" : "ignored vertex colours");
            }
            return new Fit.Recoloring(false, multiplies ? LinearRgb.WHITE : factor, false, opacity);
        }
        if (situation.translucentColors() && !withAlpha && !alpha.equals(Alpha.OPAQUE)) {
            losses.value(material, "vertex alpha");
        }
        boolean ownAlpha = withAlpha && situation.colorComponents() > 3;
        if (replacedByColors() || !multiplies) {
            inputs.put(Channel.BASE_COLOR, input(Channel.BASE_COLOR).with(LinearRgb.WHITE));
        }
        boolean opacityReplaced = replacedByColors() && situation.colorComponents() > 3;
        if (opacityReplaced && inputs.containsKey(Channel.OPACITY)) {
            inputs.put(Channel.OPACITY, input(Channel.OPACITY).with(LinearRgb.WHITE));
        }
        return new Fit.Recoloring(
                true,
                replacedByColors() || multiplies ? LinearRgb.WHITE : factor,
                ownAlpha,
                opacityReplaced ? 1 : opacity);
    }

    private void reportState() {
        Surface surface = material.surface();
        if (!surface.twoSided() && !target.has(Feature.ONE_SIDED)) {
            losses.value(material, "back-face culling");
        }
        if (!surface.lit() && !target.has(Feature.UNLIT)) {
            losses.value(material, "unlit shading");
        }
        if (!target.has(Feature.SAMPLERS)
                && inputs.keySet().stream()
                        .map(this::texture)
                        .anyMatch(use -> use != null && use.sampler().nearest())) {
            losses.value(material, "nearest-pixel filtering");
        }
        material.stated().beyondModel().forEach(words -> losses.value(material, words));
        for (TextureMap map : material.maps()) {
            if (surface.textures().stream().noneMatch(use -> use.image().equals(map.image()))) {
                losses.texture(map.label().toLowerCase(Locale.ROOT), map.image(), map.enabled() ? "" : "switched off");
            }
        }
    }

    private Input input(Channel channel) {
        return inputs.getOrDefault(channel, channel.fallback());
    }

    private @Nullable TextureUse texture(Channel channel) {
        return input(channel).texture();
    }

    private void setTexture(Channel channel, @Nullable TextureUse use) {
        inputs.put(channel, input(channel).with(use));
    }
}
