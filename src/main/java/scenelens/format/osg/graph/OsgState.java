package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.material.Definition;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureMap;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * A StateSet, or all the StateSets on a path down the graph together. Each mode and attribute is inherited on its own:
 * the nearest wins, unless one above overrides it and it is not protected.
 *
 * @param bin the StateSet whose render bin counts
 * @param mapUnits the texture unit of each of the material's maps
 */
public record OsgState(OsgObject stateSet, OsgObject bin, Map<Slot, Setting> settings, List<Integer> mapUnits)
        implements Definition {

    /** The state that a surface accounts for, or that changes nothing of a look. */
    private static final Set<String> RESOLVED = Set.of(
            "Material",
            "Texture2D",
            "TexMat",
            "TexEnv",
            "AlphaFunc",
            "CullFace",
            "BlendFunc",
            "ShadeModel",
            "LightModel");

    /**
     * What a setting is for.
     *
     * @param unit a texture unit, or {@link States#NO_UNIT}
     * @param name a mode, or an attribute's class
     * @param member tells several lights or uniforms apart
     */
    record Slot(int unit, String name, String member) {
        static Slot of(int unit, String name) {
            return new Slot(unit, name, "");
        }
    }

    /**
     * A mode or an attribute.
     *
     * @param attribute null for a mode
     * @param flags as stored, such as {@code ON|OVERRIDE}
     */
    record Setting(@Nullable OsgObject attribute, String flags) {
        boolean yieldsTo(Setting above) {
            return States.overrides(above.flags) && !States.isProtected(flags);
        }
    }

    /** The settings of one StateSet, in the file's order. */
    static Map<Slot, Setting> settingsOf(OsgObject stateSet) {
        Map<Slot, Setting> settings = new LinkedHashMap<>();
        for (int unit = States.NO_UNIT; unit < States.units(stateSet); unit++) {
            for (Value row : States.modes(stateSet, unit)) {
                if (!row.lastText().contains("INHERIT")) {
                    settings.put(Slot.of(unit, row.text()), new Setting(null, row.lastText()));
                }
            }
            List<Value> rows = new ArrayList<>(States.attributes(stateSet, unit));
            rows.addAll(unit == States.NO_UNIT ? stateSet.get("UniformList").rows() : List.of());
            for (int i = 0; i < rows.size(); i++) {
                OsgObject attribute = rows.get(i).object();
                if (attribute != null) {
                    String member = attribute.is("Light")
                            ? Words.number(attribute.get("LightNum").number(0))
                            : attribute.is("Unknown") ? Integer.toString(i) : "";
                    settings.put(
                            new Slot(unit, attribute.type().shortName(), member),
                            new Setting(attribute, rows.get(i).lastText()));
                }
            }
        }
        return settings;
    }

    /** Whether the mode is stated, and on or off as asked. */
    boolean is(int unit, String mode, boolean on) {
        Setting setting = settings.get(Slot.of(unit, mode));
        return setting != null && States.isOn(setting.flags) == on;
    }

    @Nullable
    OsgObject attribute(int unit, String className) {
        Setting setting = settings.get(Slot.of(unit, className));
        return setting == null ? null : setting.attribute;
    }

    /** Whether Scenelens knows all of an attribute's fields, and so can write it again. */
    static boolean isInterpreted(OsgObject attribute) {
        return attribute.is("StateAttribute") && (!attribute.is("Texture") || attribute.is("Texture2D"));
    }

    @Override
    public Material below(Material own, Material above) {
        if (!(above.stated() instanceof OsgState handed) || !above.defined()) {
            return own;
        }
        Map<Slot, Setting> merged = new LinkedHashMap<>(handed.settings);
        settings.forEach((slot, setting) -> merged.merge(slot, setting, (old, now) -> now.yieldsTo(old) ? old : now));
        SortedMap<Integer, TextureMap> maps = new TreeMap<>();
        handed.keepMaps(above, merged, maps);
        keepMaps(own, merged, maps);
        boolean binStated = bin.has("BinName")
                ? !bin.get("BinName").text().isEmpty()
                : bin.get("RenderingHint").number(0) != 0;
        OsgState state = new OsgState(stateSet, binStated ? bin : handed.bin, merged, List.copyOf(maps.keySet()));
        return OsgSurfaces.material(
                own.name().isEmpty() ? above.name() : own.name(), state, List.copyOf(maps.values()), own.location());
    }

    private void keepMaps(Material material, Map<Slot, Setting> merged, Map<Integer, TextureMap> into) {
        for (int i = 0; i < mapUnits.size(); i++) {
            Slot slot = Slot.of(mapUnits.get(i), "Texture2D");
            if (merged.get(slot) == settings.get(slot)) {
                into.put(slot.unit, material.maps().get(i));
            }
        }
    }

    @Override
    public List<Property> properties() {
        List<Property> found = new ArrayList<>();
        settings.forEach((slot, setting) -> {
            String name = (slot.unit == States.NO_UNIT ? "" : "Unit " + slot.unit + " ") + slot.name;
            OsgObject attribute = setting.attribute;
            boolean ranked = States.overrides(setting.flags) || States.isProtected(setting.flags);
            if (attribute == null) {
                found.add(new Property(slot.name.startsWith("GL_") ? name : "Mode " + name, setting.flags));
            } else if (attribute.is("Material")) {
                OsgSurfaces.listMaterial(attribute, found);
            } else if (!isInterpreted(attribute)) {
                found.add(new Property(name, Nodes.NOT_INTERPRETED));
            } else if (attribute.is("TexMat")) {
                found.add(Property.numbers(
                        name, Nodes.matrix(attribute.get("Matrix")).get(new double[16])));
            } else if (!attribute.is("Texture2D")) {
                found.add(Property.group(name, ListedFields.properties(attribute)));
            }
            if (attribute != null && ranked) {
                found.add(new Property(name + " priority", setting.flags.replaceFirst("^ON\\|", "")));
            }
        });
        found.addAll(ListedFields.properties(stateSet));
        return found;
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        settings.values().stream()
                .map(Setting::attribute)
                .filter(attribute -> attribute != null && isInterpreted(attribute))
                .forEach(attribute -> {
                    if (!RESOLVED.contains(attribute.type().shortName()) || OsgSurfaces.isUnusualBlend(attribute)) {
                        words.add(attribute.type().shortName() + " state");
                    } else if (OsgSurfaces.hasOwnBack(attribute)) {
                        words.add("back side's colours");
                    }
                });
        return words;
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        List<Property> details = new ArrayList<>(ListedFields.comparable(stateSet));
        settings.forEach((slot, setting) -> {
            String name = (slot.unit == States.NO_UNIT ? "" : "unit " + slot.unit + " ") + slot.name;
            List<Property> parts = new ArrayList<>(List.of(new Property("state", setting.flags)));
            if (setting.attribute != null) {
                parts.addAll(ListedFields.comparable(setting.attribute));
            }
            details.add(Property.group(name, parts));
        });
        return Content.ofAny(Content.Kind.SETTINGS, details);
    }
}
