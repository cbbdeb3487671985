package scenelens.format.obj;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import scenelens.scene.Asset;
import scenelens.scene.DataArray;
import scenelens.scene.Material;
import scenelens.scene.Mesh;
import scenelens.scene.PrimitiveSet;

/** The {@code obj} section of {@code info}. */
final class ObjFacts {
    private ObjFacts() {}

    static Map<String, Object> of(Asset asset) {
        Map<String, Object> facts = new LinkedHashMap<>();
        for (Item item : List.of(Item.POSITION, Item.NORMAL, Item.TEXCOORD)) {
            facts.put(
                    item.plural,
                    asset.arrays().stream()
                            .filter(array -> array.name().equals(item.plural))
                            .mapToLong(DataArray::rows)
                            .sum());
        }
        List<Mesh> meshes = asset.shapes().stream().map(Mesh.class::cast).toList();
        facts.put(
                Item.FACE.plural,
                meshes.stream().mapToLong(mesh -> count(mesh, Item.FACE)).sum());
        facts.put("shapes", meshes.stream().map(ObjFacts::shape).toList());
        facts.put(
                "materials",
                asset.materials().stream()
                        .filter(Material::defined)
                        .map(ObjFacts::material)
                        .toList());
        return facts;
    }

    private static long count(Mesh mesh, Item item) {
        return mesh.sets().stream()
                .filter(set -> Item.of(set.mode()) == item)
                .mapToLong(PrimitiveSet::primitiveCount)
                .sum();
    }

    private static Map<String, Object> shape(Mesh mesh) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", mesh.name());
        Item.PRIMITIVES.forEach(item -> facts.put(item.plural, count(mesh, item)));
        return facts;
    }

    private static Map<String, Object> material(Material material) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", material.name());
        material.colors().forEach((slot, color) -> facts.put(key(slot), color.toArray()));
        material.numbers().forEach((slot, value) -> {
            if (slot == Material.NumberSlot.ILLUM) {
                facts.put(key(slot), value.intValue());
            } else if (slot == Material.NumberSlot.TRANSPARENCY) {
                facts.put(key(Material.NumberSlot.DISSOLVE), Objects.requireNonNull(material.dissolve()));
            } else {
                facts.put(key(slot), value);
            }
        });
        Map<String, Object> maps = new LinkedHashMap<>();
        material.maps().forEach(map -> maps.put(key(map.slot()), map.image().name()));
        if (!maps.isEmpty()) {
            facts.put("maps", maps);
        }
        return facts;
    }

    /** {@code SPECULAR_HIGHLIGHT} as {@code specularHighlight}. */
    private static String key(Enum<?> slot) {
        String[] words = slot.name().toLowerCase(Locale.ROOT).split("_");
        return words.length == 1
                ? words[0]
                : words[0] + Character.toUpperCase(words[1].charAt(0)) + words[1].substring(1);
    }
}
