package scenelens.ui.material;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import scenelens.format.io.PathSearch;
import scenelens.scene.ColorSpace;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.model.Document;
import scenelens.util.Words;

/**
 * An image of an open file, and the materials that name it.
 *
 * @param spaces those that its colours are read in
 */
record TextureEntry(Document document, TextureImage image, String name, List<User> users, Set<ColorSpace> spaces) {
    /** One map of one material. */
    record User(Reference.ToMap map, String material, String role) {}

    static List<TextureEntry> allOf(Document document) {
        Map<Object, TextureEntry> entries = new LinkedHashMap<>();
        List<Material> materials = document.asset().materials();
        for (int index = 0; index < materials.size(); index++) {
            Material material = materials.get(index);
            String owner = Names.material(document.asset(), index);
            for (int i = 0; i < material.maps().size(); i++) {
                TextureMap map = material.maps().get(i);
                String name = map.image().name().isEmpty()
                        ? "Embedded image " + (entries.size() + 1)
                        : Words.printable(PathSearch.bareName(map.image().name()));
                TextureEntry entry = entries.computeIfAbsent(
                        map.image().identity(),
                        unused -> new TextureEntry(
                                document, map.image(), name, new ArrayList<>(), EnumSet.noneOf(ColorSpace.class)));
                entry.users.add(new User(new Reference.ToMap(index, i), owner, map.label()));
                entry.spaces.add(map.use().space());
            }
        }
        return List.copyOf(entries.values());
    }

    /** The one that it is decoded in. */
    ColorSpace space() {
        return spaces.contains(ColorSpace.SRGB) ? ColorSpace.SRGB : ColorSpace.LINEAR;
    }

    String roles() {
        return users.stream().map(User::role).distinct().collect(Collectors.joining(", "));
    }

    boolean isUsedBy(Predicate<Reference.ToMap> wanted) {
        return users.stream().map(User::map).anyMatch(wanted);
    }
}
