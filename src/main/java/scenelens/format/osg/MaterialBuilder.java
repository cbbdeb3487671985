package scenelens.format.osg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.PathSearch;
import scenelens.format.ReadContext;
import scenelens.scene.Material;
import scenelens.scene.Property;
import scenelens.scene.Reference;
import scenelens.scene.Rgb;
import scenelens.scene.TextureImage;
import scenelens.scene.TextureMap;
import scenelens.util.Words;

/**
 * Makes one material of each StateSet. Its Material gives the values and its textures the maps. Modes and other
 * attributes become properties, with "Unit n" before those of a texture unit.
 */
final class MaterialBuilder {
    static final String UNIT = "Unit ";

    /** How the name of a mode that has no word starts. */
    static final String MODE = "Mode ";

    static final String COLOR_MODE = "ColorMode";

    /** The property of a Material whose back has colours of its own. */
    static final String BACK_SIDE = "Back side";

    /** The property for an alpha that is stated and, without blending, has no effect. */
    static final String UNBLENDED_ALPHA = "Alpha without blending";

    /** Each colour's field, and OpenGL's default grey for it. */
    static final Map<Material.ColorSlot, Shade> SHADES = new EnumMap<>(Map.of(
            Material.ColorSlot.AMBIENT,
            new Shade("Ambient", 0.2),
            Material.ColorSlot.DIFFUSE,
            new Shade("Diffuse", 0.8),
            Material.ColorSlot.SPECULAR,
            new Shade("Specular", 0),
            Material.ColorSlot.EMISSION,
            new Shade("Emission", 0)));

    record Shade(String field, double grey) {}

    /** What the ancestors hand down where a StateSet is first used, as far as its meaning depends on that. */
    record Above(boolean blending, Map<Integer, TextureMap> textures) {
        static final Above NOTHING = new Above(false, Map.of());
    }

    private final ReadContext context;
    private final PathSearch search;
    private final Unread unread;
    private final OsgSource source;
    private final List<Material> materials = new ArrayList<>();
    private final Map<OsgObject, Integer> indices = new HashMap<>();
    private final Map<String, TextureImage> files = new HashMap<>();

    MaterialBuilder(ReadContext context, PathSearch search, Unread unread, OsgSource source) {
        this.context = context;
        this.search = search;
        this.unread = unread;
        this.source = source;
    }

    List<Material> all() {
        return List.copyOf(materials);
    }

    /** The index of a StateSet's material, or -1 for none. */
    int index(@Nullable OsgObject stateSet, Above above) {
        if (stateSet == null || !stateSet.is("StateSet")) {
            return -1;
        }
        return indices.computeIfAbsent(stateSet, unused -> {
            materials.add(material(stateSet, above));
            source.addMaterial(stateSet);
            return materials.size() - 1;
        });
    }

    Above below(@Nullable OsgObject stateSet, Above above) {
        int index = index(stateSet, above);
        if (stateSet == null || index < 0) {
            return above;
        }
        Map<Integer, TextureMap> textures = new HashMap<>(above.textures());
        materials.get(index).maps().forEach(map -> textures.put(map.uvSet(), map));
        return new Above(blends(stateSet, above), textures);
    }

    private static boolean blends(OsgObject stateSet, Above above) {
        String state = States.state(stateSet, States.NO_UNIT, "GL_BLEND");
        return state.isEmpty() ? above.blending() : States.isOn(state);
    }

    private Material material(OsgObject stateSet, Above above) {
        List<Property> properties = new ArrayList<>();
        List<TextureMap> maps = new ArrayList<>();
        for (int unit = States.NO_UNIT; unit < States.units(stateSet); unit++) {
            TextureMap map = unit == States.NO_UNIT
                    ? null
                    : map(stateSet, unit, above, new Reference.ToMap(materials.size(), maps.size()));
            if (map != null) {
                maps.add(map);
            }
            list(stateSet, unit, map != null, properties);
        }
        properties.addAll(Listed.properties(stateSet));
        Map<Material.ColorSlot, Rgb> colors = new EnumMap<>(Material.ColorSlot.class);
        Map<Material.NumberSlot, Double> numbers = new EnumMap<>(Material.NumberSlot.class);
        Value row = attribute(stateSet, States.NO_UNIT, "Material");
        OsgObject values = row.object();
        if (values != null) {
            SHADES.forEach((slot, shade) -> {
                double[] color = values.get(shade.field()).numbers(1, shade.grey(), shade.grey(), shade.grey());
                colors.put(slot, new Rgb(shortest(color[1]), shortest(color[2]), shortest(color[3])));
            });
            numbers.put(
                    Material.NumberSlot.SHININESS,
                    shortest(values.get("Shininess").numbers(1, 0)[1]));
            double alpha = shortest(values.get("Diffuse").numbers(1, 1, 1, 1, 1)[4]);
            if (alpha < 1 && blends(stateSet, above)) {
                numbers.put(Material.NumberSlot.DISSOLVE, alpha);
            } else if (alpha < 1) {
                properties.add(new Property(UNBLENDED_ALPHA, Words.exact(alpha)));
            }
            properties.add(
                    0,
                    new Property(
                            COLOR_MODE,
                            values.has(COLOR_MODE) ? values.get(COLOR_MODE).text() : "OFF"));
        }
        if (values != null && SHADES.values().stream().anyMatch(shade -> hasOwnBack(values.get(shade.field())))) {
            properties.add(new Property(BACK_SIDE, Nodes.NOT_INTERPRETED));
        }
        String name = values == null || values.name().isEmpty() ? stateSet.name() : values.name();
        return new Material(
                name, colors, numbers, maps, properties, States.priority(row.lastText()), true, unread.where(stateSet));
    }

    /** A colour is a flag for both sides, then the front's RGBA, then the back's. */
    private static boolean hasOwnBack(Value color) {
        double[] stored = color.numbers(new double[9]);
        return stored[0] == 0 && !Arrays.equals(stored, 1, 5, stored, 5, 9);
    }

    /** A float's value as its digits spell it: 0.8, not 0.800000011920929. */
    private static double shortest(double stored) {
        return Double.parseDouble(Float.toString((float) stored));
    }

    private static Value attribute(OsgObject stateSet, int unit, String className) {
        return States.attributes(stateSet, unit).stream()
                .filter(row -> row.object() != null && row.object().is(className))
                .findFirst()
                .orElseGet(Value::new);
    }

    private void list(OsgObject stateSet, int unit, boolean mapped, List<Property> into) {
        String prefix = unit == States.NO_UNIT ? "" : UNIT + unit + " ";
        for (Value row : States.modes(stateSet, unit)) {
            if (!mapped || !row.text().equals(States.TEXTURING)) {
                into.add(
                        new Property(prefix + (row.text().startsWith("GL_") ? "" : MODE) + row.text(), row.lastText()));
            }
        }
        List<Value> rows = new ArrayList<>(States.attributes(stateSet, unit));
        rows.addAll(unit == States.NO_UNIT ? stateSet.get("UniformList").rows() : List.of());
        for (Value row : rows) {
            OsgObject attribute = row.object();
            if (attribute == null
                    || attribute.is("Material")
                    || attribute.is("Texture2D")
                    || (mapped && attribute.is("TexMat") && TextureOptions.scalesAndMoves(attribute))) {
                continue;
            }
            String name = attribute.type().shortName();
            if (attribute.is("StateAttribute") && !attribute.is("Texture") && !attribute.is("TexMat")) {
                boolean usual = States.priority(row.lastText()).equals(Material.Priority.NORMAL);
                String summary = Listed.summary(attribute);
                into.add(new Property(
                        prefix + name,
                        (summary.isEmpty() ? "default" : summary)
                                + (usual ? "" : Listed.SEPARATOR + "Value " + row.lastText())));
            } else {
                into.add(new Property(prefix + name, Nodes.NOT_INTERPRETED));
                unread.skipped(
                        attribute,
                        new Reference.ToMaterial(materials.size()),
                        "State of the class " + Words.quoted(name) + " is listed, and not shown.");
            }
        }
    }

    private @Nullable TextureMap map(OsgObject stateSet, int unit, Above above, Reference subject) {
        String mode = States.state(stateSet, unit, States.TEXTURING);
        Value row = attribute(stateSet, unit, "Texture2D");
        OsgObject texture = row.object();
        OsgObject stored = texture == null ? null : texture.get("Image").object();
        TextureImage image = stored == null ? null : image(stored, subject);
        if (texture == null || image == null) {
            // A mode alone switches the inherited texture.
            TextureMap inherited = mode.isEmpty() ? null : above.textures().get(unit);
            return inherited == null
                    ? null
                    : new TextureMap(
                            inherited.slot(),
                            inherited.image(),
                            unit,
                            inherited.options(),
                            States.isOn(mode),
                            States.priority(mode),
                            unread.where(stateSet));
        }
        OsgObject generator = attribute(stateSet, unit, "TexGen").object();
        boolean mirrors = generator != null && generator.get("Mode").text().endsWith("_MAP");
        return new TextureMap(
                mirrors ? TextureMap.Slot.REFLECTION : TextureMap.Slot.DIFFUSE,
                image,
                unit,
                TextureOptions.of(texture, attribute(stateSet, unit, "TexMat").object(), image),
                mode.isEmpty() || States.isOn(mode),
                States.priority(row.lastText()),
                unread.where(texture));
    }

    private @Nullable TextureImage image(OsgObject stored, Reference subject) {
        String name = stored.get(StoredImage.FILE).text();
        return name.isEmpty()
                ? stored.get(StoredImage.INLINE).first(TextureImage.class)
                : files.computeIfAbsent(
                        name,
                        unused -> search.texture(
                                name, context.file(), unread.where(stored), subject, context.findings()));
    }
}
