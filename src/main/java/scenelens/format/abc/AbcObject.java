package scenelens.format.abc;

import java.util.List;
import java.util.Map;

/** An object of the archive's hierarchy, as it is stored. Equal only to itself. */
final class AbcObject {
    final String name;
    final long offset;
    final Map<String, String> metadata;
    final Compound properties;
    final List<AbcObject> children;

    /** The schema's name without its library and version, such as "PolyMesh"; empty for a plain object. */
    final String kind;

    AbcObject(String name, long offset, Map<String, String> metadata, Compound properties, List<AbcObject> children) {
        this.name = name;
        this.offset = offset;
        this.metadata = metadata;
        this.properties = properties;
        this.children = children;
        kind = metadata.getOrDefault("schema", "")
                .replaceFirst("^Abc[A-Za-z]*+_", "")
                .replaceFirst("_v\\d++$", "");
    }

    /** The compound that the schema keeps its properties in. */
    Compound schema() {
        return properties.compound(
                switch (kind) {
                    case "Xform" -> ".xform";
                    case "FaceSet" -> ".faceset";
                    default -> ".geom";
                });
    }
}
