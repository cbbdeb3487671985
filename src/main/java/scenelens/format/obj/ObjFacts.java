package scenelens.format.obj;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import scenelens.scene.graph.Asset;
import scenelens.scene.material.Material;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;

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
        List<Mesh> meshes = asset.meshes();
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
        long count = 0;
        for (PrimitiveSet set : mesh.sets()) {
            count += Item.of(set.mode()) == item ? set.primitiveCount() : 0;
        }
        return count;
    }

    private static Map<String, Object> shape(Mesh mesh) {
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", mesh.name());
        Item.PRIMITIVES.forEach(item -> facts.put(item.plural, count(mesh, item)));
        return facts;
    }

    private static Map<String, Object> material(Material material) {
        MtlDefinition stated = (MtlDefinition) material.stated();
        Map<String, Object> facts = new LinkedHashMap<>();
        facts.put("name", material.name());
        stated.colors().forEach((color, rgb) -> facts.put(key(color), rgb.toArray()));
        stated.numbers().forEach((scalar, value) -> {
            if (scalar == MtlDefinition.Scalar.ILLUM) {
                facts.put(key(scalar), value.intValue());
            } else if (scalar == MtlDefinition.Scalar.TRANSPARENCY) {
                facts.put(key(MtlDefinition.Scalar.DISSOLVE), Objects.requireNonNull(stated.dissolve()));
            } else {
                facts.put(key(scalar), value);
            }
        });
        Map<String, Object> maps = new LinkedHashMap<>();
        stated.maps().forEach(map -> maps.put(key(map.slot()), map.fileName()));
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
