package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.States;
import scenelens.format.osg.stream.StoredImage;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Makes one material of each StateSet. */
final class MaterialBuilder {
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
    int index(@Nullable OsgObject stateSet) {
        if (stateSet == null || !stateSet.is("StateSet")) {
            return -1;
        }
        return indices.computeIfAbsent(stateSet, unused -> {
            materials.add(material(stateSet));
            source.addMaterial(stateSet);
            return materials.size() - 1;
        });
    }

    private Material material(OsgObject stateSet) {
        Map<OsgState.Slot, OsgState.Setting> settings = OsgState.settingsOf(stateSet);
        List<Integer> units = new ArrayList<>();
        List<TextureMap> maps = new ArrayList<>();
        settings.forEach((slot, setting) -> {
            OsgObject attribute = setting.attribute();
            OsgObject stored = attribute == null || !attribute.is("Texture2D") || slot.unit() == States.NO_UNIT
                    ? null
                    : attribute.get("Image").object();
            TextureImage image =
                    stored == null ? null : image(stored, new Reference.ToMap(materials.size(), maps.size()));
            if (attribute != null && image != null) {
                units.add(slot.unit());
                maps.add(new TextureMap("", TextureUse.of(image), true, List.of(), unread.where(attribute)));
            } else if (attribute != null && !OsgState.isInterpreted(attribute)) {
                unread.skipped(
                        attribute,
                        new Reference.ToMaterial(materials.size()),
                        Noun.of(Words.quoted(slot.name()) + " state"),
                        "State of the class " + Words.quoted(slot.name()) + " is listed, and not shown.");
            }
        });
        OsgState state = new OsgState(stateSet, stateSet, settings, units);
        OsgObject values = state.attribute(States.NO_UNIT, "Material");
        String name = values == null || values.name().isEmpty() ? stateSet.name() : values.name();
        return OsgSurfaces.material(name, state, maps, unread.where(stateSet));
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
