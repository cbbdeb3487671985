package scenelens.format.osg;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.format.WriteContext;
import scenelens.scene.Asset;
import scenelens.scene.Material;
import scenelens.scene.Property;
import scenelens.scene.Rgb;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/** Makes the StateSet of a material: the inverse of {@link MaterialBuilder}, and the nearest thing for other formats. */
final class StateObjects {
    /** OpenGL's highest Phong exponent. */
    private static final double MOST_SHININESS = 128;

    private static final Pattern STATE =
            Pattern.compile("(?:" + MaterialBuilder.UNIT + "(\\d+) )?(?:" + MaterialBuilder.MODE + ")?(\\S+)");

    /** What OpenSceneGraph sets to draw translucent things last, from back to front. */
    private static final List<Property> TRANSLUCENT = List.of(
            new Property("GL_BLEND", States.ON),
            new Property("RenderingHint", "2"),
            new Property("RenderBinMode", "USE_RENDERBIN_DETAILS"),
            new Property("BinNumber", "10"),
            new Property("BinName", "\"DepthSortedBin\""));

    private record Use(int material, boolean colored, boolean unlit, boolean scaled) {}

    private final Asset asset;
    private final Schema schema;
    private final WriteContext context;
    private final boolean fromOsg;
    private final TextureObjects textures;
    private final Map<Use, OsgObject> made = new HashMap<>();

    StateObjects(Asset asset, Schema schema, WriteContext context, boolean fromOsg) {
        this.asset = asset;
        this.schema = schema;
        this.context = context;
        this.fromOsg = fromOsg;
        this.textures = new TextureObjects(schema, context);
    }

    Material material(int index) {
        return index < 0 ? Material.DEFAULT : asset.materials().get(index);
    }

    /** Gives a geometry the state of a material, or of none for -1. */
    void attach(OsgObject geometry, int material, boolean colored, boolean unlit) throws IOException {
        attach(geometry, new Use(material, colored && !fromOsg, unlit, false));
    }

    /** Gives a node its state. Below a transform that scales, OpenGL has to be told to keep normals at unit length. */
    void attach(OsgObject node, int material, boolean scaled) throws IOException {
        attach(node, new Use(material, false, false, scaled));
    }

    private void attach(OsgObject owner, Use use) throws IOException {
        if (use.material() < 0 && !use.unlit() && !use.scaled()) {
            return;
        }
        OsgObject stateSet = made.get(use);
        if (stateSet == null) {
            stateSet = stateSet(use);
            made.put(use, stateSet);
        }
        owner.put("StateSet", Value.of(stateSet));
    }

    private OsgObject stateSet(Use use) throws IOException {
        Material material = material(use.material());
        List<Property> state =
                new ArrayList<>(fromOsg ? material.properties() : translucent(material) ? TRANSLUCENT : List.of());
        if (use.unlit()) {
            state.add(new Property("GL_LIGHTING", "OFF"));
        }
        if (use.scaled() && state.stream().noneMatch(each -> each.name().equals("GL_NORMALIZE"))) {
            state.add(new Property("GL_NORMALIZE", States.ON));
        }
        OsgObject stateSet = Listed.restore(new OsgObject(schema.get("StateSet"), 0), state);
        if (fromOsg ? !material.colors().isEmpty() : use.material() >= 0) {
            States.addAttribute(
                    stateSet, States.NO_UNIT, values(material, use.colored()), States.state(true, material.priority()));
        } else if (!material.name().isEmpty()) {
            stateSet.put("Name", Value.of(material.name()));
        }
        for (TextureMap map : material.maps()) {
            if (fromOsg || map == material.map(TextureMap.Slot.DIFFUSE)) {
                textures.attach(stateSet, map);
            } else {
                context.lose(
                        "Textures other than the diffuse one: OpenSceneGraph has no place for them without a shader.");
            }
        }
        state.stream()
                .filter(each -> stateSet.type().field(each.name()) == null)
                .forEach(each -> restore(each, stateSet));
        return stateSet;
    }

    private static boolean translucent(Material material) {
        return material.drawnOpacity() < 1 || material.map(TextureMap.Slot.ALPHA) != null;
    }

    private OsgObject values(Material material, boolean colored) {
        Map<String, String> stated = new HashMap<>();
        (fromOsg ? material.properties() : List.<Property>of()).forEach(each -> stated.put(each.name(), each.value()));
        String colorMode = stated.getOrDefault(MaterialBuilder.COLOR_MODE, "");
        String unblended = stated.get(MaterialBuilder.UNBLENDED_ALPHA);
        double alpha = unblended == null ? material.drawnOpacity() : Double.parseDouble(unblended);
        OsgObject values = NodeObjects.described(schema, "Material", material.name(), List.of(), context)
                .put(
                        MaterialBuilder.COLOR_MODE,
                        Value.of(
                                Constants.COLOR.value(colorMode) != null
                                        ? colorMode
                                        : colored ? "AMBIENT_AND_DIFFUSE" : "OFF"));
        MaterialBuilder.SHADES.forEach((slot, shade) -> {
            double[] rgb = material.colors()
                    .getOrDefault(slot, shade.grey() > 0 ? material.drawnDiffuse() : Rgb.grey(0))
                    .toArray();
            values.put(shade.field(), Value.of(true, rgb, alpha, rgb, alpha));
        });
        double shininess = material.numbers().getOrDefault(Material.NumberSlot.SHININESS, 0.0);
        double held = Math.max(0, Math.min(MOST_SHININESS, shininess));
        if (stated.containsKey(MaterialBuilder.BACK_SIDE)) {
            context.lose("The colours of a material's back side.");
        }
        if (shininess > MOST_SHININESS) {
            context.lose("Shininess above 128, OpenGL's highest.");
        }
        if (material.colors().containsKey(Material.ColorSlot.TRANSMITTANCE)
                || (!fromOsg && !material.properties().isEmpty())
                || !Set.of(
                                Material.NumberSlot.SHININESS,
                                Material.NumberSlot.DISSOLVE,
                                Material.NumberSlot.TRANSPARENCY)
                        .containsAll(material.numbers().keySet())) {
            context.lose("Material values other than ambient, diffuse, specular, emission, shininess and opacity.");
        }
        return values.put("Shininess", Value.of(true, held, held));
    }

    /** Adds the mode or attribute that a property lists. */
    private void restore(Property property, OsgObject stateSet) {
        Matcher parts = STATE.matcher(property.name());
        if (!parts.matches() || property.name().equals(MaterialBuilder.COLOR_MODE)) {
            return;
        }
        int unit = parts.group(1) == null ? States.NO_UNIT : Integer.parseInt(parts.group(1));
        String name = parts.group(2);
        if (Constants.MODE.value(name) != null) {
            States.addMode(stateSet, unit, name, property.value());
        } else if (schema.get(name).is("StateAttribute") && !property.value().equals(Nodes.NOT_INTERPRETED)) {
            List<Property> fields = Listed.split(property.value());
            String state = fields.stream()
                    .filter(each -> each.name().equals("Value"))
                    .map(Property::value)
                    .findFirst()
                    .orElse(States.ON);
            States.addAttribute(stateSet, unit, Listed.restore(new OsgObject(schema.get(name), 0), fields), state);
        } else {
            context.lose("The state " + Words.quoted(name) + ".");
        }
    }
}
