package scenelens.format.osg.graph;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Alpha;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureUse;
import scenelens.scene.material.VertexColors;
import scenelens.scene.shape.Mesh;
import scenelens.util.Words;

/** Makes the StateSet of a material: as it was stated, or else the state that gives its surface. */
final class StateObjects {
    /** OpenGL's highest Phong exponent. */
    private static final double MOST_SHININESS = 128;

    /** @param bare whether the geometry has no normals to be lit by */
    private record Use(int material, boolean bare, boolean scaled) {}

    private final Asset asset;
    private final Schema schema;
    private final WriteContext context;
    private final TextureObjects textures;
    private final Map<Use, OsgObject> made = new HashMap<>();

    StateObjects(Asset asset, Schema schema, WriteContext context) {
        this.asset = asset;
        this.schema = schema;
        this.context = context;
        this.textures = new TextureObjects(schema, context);
    }

    Material material(int index) {
        return index < 0 ? Material.DEFAULT : asset.materials().get(index);
    }

    /** Gives a geometry the state of a material, or of none for -1. Tells whether that switches the lighting off. */
    boolean attach(OsgObject geometry, int material, Mesh mesh) throws IOException {
        boolean stated = mesh.stated() instanceof OsgFields;
        boolean bare = !stated && !geometry.has("NormalArray");
        attach(geometry, new Use(material, bare, false));
        return bare || (!stated && !material(material).surface().lit());
    }

    /**
     * Gives a node the state that it stated; any other material has gone to the meshes. Below a transform that scales,
     * OpenGL has to be told to keep normals at unit length.
     */
    void attach(OsgObject node, int material, boolean scaled) throws IOException {
        attach(node, new Use(material(material).stated() instanceof OsgState ? material : -1, false, scaled));
    }

    private void attach(OsgObject owner, Use use) throws IOException {
        if (material(use.material()) == Material.DEFAULT && !use.bare() && !use.scaled()) {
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
        OsgObject stateSet = schema.create("StateSet");
        if (material.stated() instanceof OsgState state) {
            restate(material, state, stateSet);
        } else if (material != Material.DEFAULT) {
            convert(material, stateSet);
        }
        if (use.bare() || !(material.surface().lit() || material.stated() instanceof OsgState)) {
            addMode(stateSet, "GL_LIGHTING", "OFF");
        }
        if (use.scaled()) {
            addMode(stateSet, "GL_NORMALIZE", States.ON);
        }
        return stateSet;
    }

    private void restate(Material material, OsgState state, OsgObject stateSet) throws IOException {
        named(ListedFields.copy(state.stateSet(), stateSet), state.stateSet().name());
        for (Map.Entry<OsgState.Slot, OsgState.Setting> entry : state.settings().entrySet()) {
            OsgState.Slot slot = entry.getKey();
            OsgObject old = entry.getValue().attribute();
            String flags = entry.getValue().flags();
            int map = state.mapUnits().indexOf(slot.unit());
            if (old == null && Constants.MODE.value(slot.name()) != null) {
                States.addMode(stateSet, slot.unit(), slot.name(), flags);
            } else if (old == null) {
                context.lose("The mode " + Words.quoted(slot.name()) + ".");
            } else if (old.is("Texture2D") && map >= 0) {
                States.addAttribute(
                        stateSet,
                        slot.unit(),
                        textures.restated(old, material.maps().get(map).image()),
                        flags);
            } else if (OsgState.isInterpreted(old) && !old.is("Texture2D")) {
                States.addAttribute(stateSet, slot.unit(), copy(old), flags);
            }
        }
    }

    private OsgObject copy(OsgObject old) {
        OsgObject copy = named(ListedFields.copy(old, schema.create(old.type().shortName())), old.name());
        if (old.is("TexMat")) {
            copy.put("Matrix", Nodes.stored(Nodes.matrix(old.get("Matrix"))));
        } else if (old.is("Material")) {
            String colorMode = old.get("ColorMode").text();
            copy.put("ColorMode", Value.of(Constants.COLOR.value(colorMode) == null ? "OFF" : colorMode));
            OsgSurfaces.COLORS.values().forEach(field -> copySides(old, field, 4, copy));
            copySides(old, "Shininess", 1, copy);
        }
        return copy;
    }

    /** An old file may state the front alone. */
    private static void copySides(OsgObject from, String field, int size, OsgObject to) {
        double[] stored =
                from.get(field).all(Double.class).stream().mapToDouble(x -> x).toArray();
        if (stored.length > size) {
            double[] front = Arrays.copyOfRange(stored, 1, 1 + size);
            boolean ownBack = stored[0] == 0 && stored.length > 2 * size;
            to.put(
                    field,
                    Value.of(!ownBack, front, ownBack ? Arrays.copyOfRange(stored, 1 + size, 1 + 2 * size) : front));
        }
    }

    private void convert(Material material, OsgObject stateSet) throws IOException {
        Surface surface = material.surface();
        States.addAttribute(stateSet, States.NO_UNIT, named(values(surface), material.name()), States.ON);
        TextureUse color = surface.texture(Channel.BASE_COLOR);
        if (color != null) {
            textures.attach(stateSet, color);
        }
        if (surface.alpha().mode() == Alpha.Mode.MASK) {
            addMode(stateSet, "GL_ALPHA_TEST", States.ON);
            States.addAttribute(
                    stateSet,
                    States.NO_UNIT,
                    schema.create("AlphaFunc")
                            .put("Function", Value.of("GEQUAL"))
                            .put("ReferenceValue", Value.of(surface.alpha().cutoff())),
                    States.ON);
        } else if (!surface.alpha().equals(Alpha.OPAQUE)) {
            // What OpenSceneGraph sets to draw translucent things last, from back to front.
            addMode(stateSet, "GL_BLEND", States.ON);
            stateSet.put("RenderingHint", Value.of(OsgSurfaces.TRANSPARENT_BIN))
                    .put("RenderBinMode", Value.of("USE_RENDERBIN_DETAILS"))
                    .put("BinNumber", Value.of(10))
                    .put("BinName", Value.of(OsgSurfaces.SORTED_BIN));
        }
        if (!surface.twoSided()) {
            addMode(stateSet, "GL_CULL_FACE", States.ON);
        }
    }

    private OsgObject values(Surface surface) {
        OsgObject values = schema.create("Material")
                .put(
                        "ColorMode",
                        Value.of(surface.vertexColors() == VertexColors.IGNORE ? "OFF" : "AMBIENT_AND_DIFFUSE"));
        double alpha = surface.value(Channel.OPACITY);
        OsgSurfaces.COLORS.forEach((channel, field) -> {
            LinearRgb color = channel == Channel.SPECULAR
                    ? surface.highlight()
                    : surface.color(
                            channel == Channel.AMBIENT && !surface.states(channel) ? Channel.BASE_COLOR : channel);
            double[] rgb = color.srgb().toArray();
            values.put(field, Value.of(true, rgb, alpha, rgb, alpha));
        });
        if (surface.value(Channel.SHININESS) > MOST_SHININESS) {
            context.lose("Shininess above 128, OpenGL's highest.");
        }
        double shininess = Math.max(0, Math.min(MOST_SHININESS, surface.shininess()));
        return values.put("Shininess", Value.of(true, shininess, shininess));
    }

    private static void addMode(OsgObject stateSet, String mode, String flags) {
        if (States.modes(stateSet, States.NO_UNIT).stream()
                .noneMatch(row -> row.text().equals(mode))) {
            States.addMode(stateSet, States.NO_UNIT, mode, flags);
        }
    }

    private static OsgObject named(OsgObject object, String name) {
        return name.isEmpty() ? object : object.put("Name", Value.of(name));
    }
}
