package scenelens.format.usd.schema;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FindingLog;
import scenelens.format.usd.layer.Layer;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.ColorSpace;
import scenelens.scene.LinearRgb;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.Severity;
import scenelens.scene.finding.UsdSchemaRules;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Sampler;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;
import scenelens.util.Words;

/**
 * What a Material's shaders come to: a UsdPreviewSurface with its textures, or else the main inputs of a MaterialX
 * surface. A texture's UV set is its place in {@link #uvSets}, until a mesh gives that a unit.
 */
final class Shading {
    private static final List<String> PREVIEW_IDS = List.of("UsdPreviewSurface", "ND_UsdPreviewSurface_surfaceshader");

    /** A channel, its value where none is stated, and its inputs: UsdPreviewSurface's, then those of MaterialX's surfaces. */
    private record Slot(Channel channel, double fallback, String name, List<String> others) {
        Slot(Channel channel, double fallback, String name, String... others) {
            this(channel, fallback, name, List.of(others));
        }
    }

    private static final List<Slot> SLOTS = List.of(
            new Slot(Channel.BASE_COLOR, 0.18, "diffuseColor", "base_color"),
            new Slot(Channel.METALLIC, 0, "metallic", "metalness", "base_metalness", "metallic"),
            new Slot(Channel.ROUGHNESS, 0.5, "roughness", "specular_roughness", "roughness"),
            new Slot(Channel.EMISSION, 0, "emissiveColor"),
            new Slot(Channel.OPACITY, 1, "opacity"),
            new Slot(Channel.NORMAL, 1, "normal"),
            new Slot(Channel.OCCLUSION, 1, "occlusion"),
            new Slot(Channel.DISPLACEMENT, 0, "displacement"),
            new Slot(Channel.SPECULAR, 0, "specularColor"),
            new Slot(Channel.IOR, 1.5, "ior"),
            new Slot(Channel.CLEARCOAT, 0, "clearcoat"),
            new Slot(Channel.CLEARCOAT_ROUGHNESS, 0.01, "clearcoatRoughness"));

    private final Network network;
    private final Textures textures;
    private final Report report;
    private final FindingLog findings;
    private final Map<Channel, Input> inputs = new EnumMap<>(Channel.class);
    private final List<TextureMap> maps = new ArrayList<>();
    private final List<Property> properties = new ArrayList<>();
    private final Set<String> lost = new LinkedHashSet<>();
    private final List<String> uvSets = new ArrayList<>();
    private Alpha alpha = Alpha.OPAQUE;
    private @Nullable String color;

    Shading(Prim material, Stage stage, Textures textures, FindingLog findings) {
        this.textures = textures;
        this.findings = findings;
        report = new Report(findings, material, material.path());
        network = new Network(stage, report);
        properties.add(new Property("Path", material.path().toString()));
        List<Network.Source> surfaces = material.propertyNames().stream()
                .filter(name -> name.startsWith("outputs:") && name.endsWith(":surface"))
                .sorted(Comparator.comparing((String name) -> !name.equals("outputs:surface"))
                        .thenComparing(name -> !name.contains(":mtlx:")))
                .map(name -> network.source(material, name))
                .filter(source -> source.shader() != null)
                .toList();
        Network.Source shown = surfaces.stream()
                .filter(source -> PREVIEW_IDS.contains(source.id()))
                .findFirst()
                .or(() -> surfaces.stream()
                        .filter(source -> source.id().startsWith("ND_"))
                        .findFirst())
                .orElse(null);
        boolean preview = shown != null && PREVIEW_IDS.contains(shown.id());
        if (shown != null) {
            read(Objects.requireNonNull(shown.shader()), preview);
        } else {
            color = Materials.DISPLAY_COLOR;
            alpha = Alpha.IMPLICIT;
        }
        String instead = preview
                ? "Its UsdPreviewSurface is shown instead."
                : shown != null
                        ? "Only its base colour, metalness and roughness are shown."
                        : "Its shapes show their displayColor.";
        for (Network.Source other : surfaces) {
            if (!PREVIEW_IDS.contains(other.id())) {
                String what = (other.id().startsWith("ND_") ? "the MaterialX shader " : "the shader ")
                        + Words.quoted(other.id());
                lost.add(what);
                Finding finding = Finding.of(
                        UsdSchemaRules.SHADER_NOT_SHOWN,
                        1,
                        report.path() + " has " + what + ", which Scenelens does not run. " + instead);
                report.add(what + instead, "", preview ? finding.graded(Severity.INFO) : finding);
            }
        }
        if (surfaces.isEmpty()) {
            report.add(UsdSchemaRules.SHADER_NOT_SHOWN, "none", "", " has no surface shader. " + instead);
        }
    }

    /** The primvars that its textures take their UVs from; an empty name stands for the mesh's first set. */
    List<String> uvSets() {
        return uvSets;
    }

    /** The primvar that gives its base colour, if one does. */
    @Nullable
    String color() {
        return color;
    }

    /** {@code units} has a mesh's unit for each of {@link #uvSets}. */
    Material material(String name, boolean twoSided, List<Integer> units) {
        UnaryOperator<TextureUse> placed = use -> use.mapped(units.get(use.uvSet()), use.transform());
        Map<Channel, Input> own = new EnumMap<>(Channel.class);
        inputs.forEach((channel, input) -> own.put(
                channel,
                input.with(Optional.ofNullable(input.texture()).map(placed).orElse(null))));
        return new Material(
                name,
                new MaterialPrim(report.prim(), properties, List.copyOf(lost)),
                maps.stream()
                        .map(map -> new TextureMap(
                                map.label(), placed.apply(map.use()), true, map.stated(), map.location()))
                        .toList(),
                new Surface(own, alpha, twoSided, true, color == null ? VertexColors.IGNORE : VertexColors.REPLACE),
                true,
                report.prim().location());
    }

    private void read(Prim shader, boolean preview) {
        boolean specular = network.input(shader, "useSpecularWorkflow").numbers(0)[0] != 0;
        for (Slot slot : SLOTS) {
            String name = preview
                    ? slot.name
                    : slot.others.stream()
                            .filter(other -> shader.attribute("inputs:" + other) != null)
                            .findFirst()
                            .orElse("");
            Channel channel = slot.channel;
            Network.Source source = network.input(shader, name);
            double[] rgb = source.numbers(slot.fallback, slot.fallback, slot.fallback);
            Input plain = Input.of(
                    channel.isColor()
                            ? new LinearRgb(rgb[0], rgb[1], rgb[2])
                            : LinearRgb.grey(channel == Channel.NORMAL ? 1 : rgb[0]));
            describe(name, channel, source, plain);
            if (channel == (specular ? Channel.METALLIC : Channel.SPECULAR)) {
                continue;
            }
            Input input = source.shader() == null ? plain : connected(name, channel, source, plain);
            boolean always = channel == Channel.ROUGHNESS
                    || channel == Channel.METALLIC
                    || (channel == Channel.BASE_COLOR && preview);
            if (always
                    || input.texture() != null
                    || (!input.equals(Input.of(slot.fallback))
                            && channel != Channel.OCCLUSION
                            && channel != Channel.DISPLACEMENT)) {
                inputs.put(channel, input);
            }
        }
        if (inputs.containsKey(Channel.CLEARCOAT)) {
            inputs.putIfAbsent(Channel.CLEARCOAT_ROUGHNESS, Input.of(0.01));
        } else {
            inputs.remove(Channel.CLEARCOAT_ROUGHNESS);
        }
        double threshold = network.input(shader, "opacityThreshold").numbers(0)[0];
        if (inputs.containsKey(Channel.OPACITY)) {
            alpha = threshold > 0 ? Alpha.mask(threshold) : Alpha.BLEND;
        }
    }

    private void describe(String name, Channel channel, Network.Source source, Input plain) {
        if (source.shader() != null) {
            properties.add(
                    new Property(name, source.shader().name() + "." + source.output() + " (" + source.id() + ")"));
        } else if (source.value() instanceof Value.Numbers stated) {
            properties.add(
                    channel.isColor()
                            ? Property.color(name, plain.factor().srgb(), stated.values())
                            : Property.numbers(name, stated.values()));
        }
    }

    private Input connected(String name, Channel channel, Network.Source source, Input plain) {
        Prim shader = Objects.requireNonNull(source.shader());
        String id = source.id();
        if (id.contains("UsdUVTexture") || id.matches("ND_(tiled|gltf_(color)?)?image.*")) {
            return textured(name, channel, shader, source.output());
        } else if (readsPrimvar(id)
                && channel == Channel.OPACITY
                && Materials.DISPLAY_COLOR.equals(color)
                && primvar(shader).equals(Materials.DISPLAY_OPACITY)) {
            alpha = Alpha.IMPLICIT;
            return Input.of(1);
        } else if (readsPrimvar(id) && channel == Channel.BASE_COLOR) {
            color = primvar(shader);
            double[] rgb = network.input(shader, id.contains("geomprop") ? "default" : "fallback")
                    .numbers(0, 0, 0);
            return Input.of(new LinearRgb(rgb[0], rgb[1], rgb[2]));
        }
        approximate(
                id,
                "takes its " + channel.word() + " from "
                        + (readsPrimvar(id)
                                ? "the primvar " + Words.quoted(primvar(shader))
                                : "the shader " + Words.quoted(id)),
                "A plain value is shown.");
        return plain;
    }

    private static boolean readsPrimvar(String id) {
        return id.contains("UsdPrimvarReader") || id.startsWith("ND_geompropvalue");
    }

    private String primvar(Prim reader) {
        return network.input(reader, "varname")
                .text(network.input(reader, "geomprop").text(""));
    }

    private Input textured(String name, Channel channel, Prim shader, String output) {
        int component = output.length() == 1 ? "rgba".indexOf(output) : -1;
        Network.Source file = network.input(shader, "file");
        Layer layer = file.stated() == null ? null : file.stated().layer();
        if (layer == null || file.stated() == null || file.text("").isEmpty()) {
            return Input.of(
                    channel == Channel.NORMAL
                            ? LinearRgb.WHITE
                            : picked(network.input(shader, "fallback").numbers(0, 0, 0, 1), component, channel));
        }
        TextureUse.Components read = component >= 0
                ? List.of(
                                TextureUse.Components.RED,
                                TextureUse.Components.GREEN,
                                TextureUse.Components.BLUE,
                                TextureUse.Components.ALPHA)
                        .get(component)
                : channel.isColor() || channel == Channel.NORMAL
                        ? TextureUse.Components.RGB
                        : TextureUse.Components.RED;
        if (Textures.isTiled(file.text(""))) {
            approximate("udim", "has UDIM tiles", "The first tile is shown on all.");
        }
        Location where = file.stated().location();
        Matrix3x2d transform = new Matrix3x2d();
        String uvs = follow(shader, transform);
        if (!uvSets.contains(uvs)) {
            uvSets.add(uvs);
        }
        TextureUse use = new TextureUse(
                textures.image(file.text(""), layer.file(), where, Stage.referenceTo(shader.path()), findings),
                uvSets.indexOf(uvs),
                read,
                new Sampler(wrap(shader, "wrapS"), wrap(shader, "wrapT"), false),
                transform,
                space(shader, file, channel, component == 3));
        Input input = scaled(
                use,
                channel,
                component,
                network.input(shader, "scale").numbers(1, 1, 1, 1),
                network.input(shader, "bias").numbers(0, 0, 0, 0));
        maps.add(new TextureMap(name, Objects.requireNonNull(input.texture()), true, options(shader), where));
        return input;
    }

    /** A channel has only a factor. A scale and bias that it cannot stand for are worked into a copy of the image. */
    private Input scaled(TextureUse use, Channel channel, int component, double[] scale, double[] bias) {
        LinearRgb factor = picked(scale, component, channel);
        LinearRgb added = picked(bias, component, channel);
        if (channel == Channel.NORMAL) {
            if (bias[0] == 0 && bias[1] == 0) {
                // Files that forget the scale of 2 and bias of -1 mean them all the same.
                return Input.of(1).with(use);
            } else if (scale[0] == scale[1] && scale[0] > 0 && bias[0] == -scale[0] / 2 && bias[1] == bias[0]) {
                return Input.of(scale[0] / 2).with(use);
            }
            return Input.of(1)
                    .with(textures.remapped(
                            use,
                            new double[] {scale[0] / 2, scale[1] / 2, scale[2] / 2, 1},
                            new double[] {(bias[0] + 1) / 2, (bias[1] + 1) / 2, (bias[2] + 1) / 2, 0}));
        } else if (added.equals(LinearRgb.BLACK)
                || channel == Channel.DISPLACEMENT
                || (channel == Channel.OCCLUSION
                        && Math.abs(factor.red() + added.red() - 1) < 1e-6
                        && factor.red() >= 0)) {
            return new Input(factor, use);
        } else if (use.read() == TextureUse.Components.ALPHA && added.red() > 0 && factor.red() == -added.red()) {
            return new Input(added, use.reading(TextureUse.Components.ONE_MINUS_ALPHA, use.space()));
        }
        if (component != 3) {
            scale[3] = 1;
            bias[3] = 0;
        }
        return Input.of(1).with(textures.remapped(use, scale, bias));
    }

    private static LinearRgb picked(double[] rgba, int component, Channel channel) {
        return component < 0 && channel.isColor()
                ? new LinearRgb(rgba[0], rgba[1], rgba[2])
                : LinearRgb.grey(rgba[Math.max(0, component)]);
    }

    /** Follows a texture's coordinates through any UsdTransform2d, and gives the name of their primvar. */
    private String follow(Prim texture, Matrix3x2d transform) {
        double[] tiling = network.input(texture, "uvtiling").numbers(1, 1);
        transform.scale(tiling[0], tiling[1]);
        Network.Source source =
                network.input(texture, texture.attribute("inputs:texcoord") == null ? "st" : "texcoord");
        for (Set<Prim> seen = new HashSet<>();
                source.shader() != null && source.id().contains("UsdTransform2d") && seen.add(source.shader()); ) {
            Prim step = source.shader();
            double[] move = network.input(step, "translation").numbers(0, 0);
            double[] size = network.input(step, "scale").numbers(1, 1);
            transform
                    .translate(move[0], move[1])
                    .rotate(Math.toRadians(network.input(step, "rotation").numbers(0)[0]))
                    .scale(size[0], size[1]);
            source = network.input(step, "in");
        }
        if (source.shader() != null && readsPrimvar(source.id())) {
            return primvar(source.shader());
        } else if (source.shader() != null && !source.id().startsWith("ND_texcoord")) {
            approximate(
                    source.id(),
                    "takes UVs from the shader " + Words.quoted(source.id()),
                    "The mesh's first set is used.");
        }
        return "";
    }

    private Sampler.Wrap wrap(Prim shader, String name) {
        String stated = network.input(shader, name).text("");
        if (stated.equals("black")) {
            lost.add("the black border of a texture: its edge is repeated");
        }
        return switch (stated) {
            case "clamp", "black" -> Sampler.Wrap.CLAMP;
            case "mirror" -> Sampler.Wrap.MIRROR;
            default -> Sampler.Wrap.REPEAT;
        };
    }

    /** Where nothing is stated, colours are sRGB and all else is data. */
    private ColorSpace space(Prim shader, Network.Source file, Channel channel, boolean isAlpha) {
        String stated = network.input(shader, "sourceColorSpace").text("auto");
        if (stated.equals("auto")
                && file.stated() != null
                && file.stated().metadata("colorSpace") instanceof Value.Text text) {
            stated = text.text();
        }
        String word = stated.toLowerCase(Locale.ROOT);
        boolean linear =
                word.equals("raw") || word.equals("data") || word.startsWith("lin") || word.equals("non-color");
        return !isAlpha && !linear && (word.startsWith("srgb") || channel.isColor())
                ? ColorSpace.SRGB
                : ColorSpace.LINEAR;
    }

    private List<Property> options(Prim shader) {
        List<Property> options = new ArrayList<>();
        for (String name : List.of("wrapS", "wrapT", "scale", "bias", "sourceColorSpace")) {
            Optional.ofNullable(network.input(shader, name).value())
                    .ifPresent(value -> options.add(new Property(name, value.describe())));
        }
        return options;
    }

    private void approximate(String kind, String what, String instead) {
        lost.add("that it " + what);
        report.add(UsdSchemaRules.SHADER_NOT_SHOWN, kind, "", " " + what + ", which Scenelens cannot show. " + instead);
    }
}
