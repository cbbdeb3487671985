package scenelens.ui.inspector;

import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.scene.Asset;
import scenelens.scene.AssetNode;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Hair;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Reference;
import scenelens.scene.Shape;
import scenelens.util.Words;

/** What the inspector calls things, and how it numbers them. */
final class Names {
    private Names() {}

    static String of(AssetNode node) {
        return Words.printable(node.name().isEmpty() ? node.kind() : node.name());
    }

    static String of(Shape shape) {
        return shape.name().isEmpty() ? kind(shape) : Words.printable(shape.name());
    }

    /** The nodes from below the root down to a placement, or the root where it lies there. */
    static String way(Instance instance) {
        AssetNode node = instance.asset().root();
        StringJoiner way = new StringJoiner(" / ").setEmptyValue(of(node));
        for (int step : instance.path().node().steps()) {
            node = node.children().get(step);
            way.add(of(node));
        }
        return way.toString();
    }

    static String kind(Shape shape) {
        return shape instanceof Mesh ? "Mesh" : shape instanceof Hair ? "Hair" : "Volume";
    }

    /** Empty for -1, which stands for no material. */
    static String material(Asset asset, int index) {
        return index < 0 ? "" : orElse(asset.materials().get(index).name(), "Material " + index);
    }

    static String array(Asset asset, int index) {
        return orElse(asset.arrays().get(index).name(), "Array " + index);
    }

    /** {@code SPECULAR_HIGHLIGHT} as "Specular highlight". */
    static String sentence(Enum<?> constant) {
        String words = constant.name().replace('_', ' ');
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }

    /** "Face 212", or "3 faces". */
    static String of(Asset asset, Reference.ToParts parts) {
        String noun = sentence(parts.domain());
        return parts.indices().size() == 1
                ? noun + " " + number(asset, parts, 0)
                : Words.grouped(parts.indices().size()) + " "
                        + (parts.domain() == Reference.Domain.VERTEX
                                ? "vertices"
                                : noun.toLowerCase(Locale.ROOT) + "s");
    }

    /** The number by which one of the parts is known. */
    static int number(Asset asset, Reference.ToParts parts, int which) {
        int index = parts.indices().get(which);
        return parts.domain() == Reference.Domain.VERTEX && parts.path().find(asset) instanceof Mesh mesh
                ? vertex(asset, mesh, index)
                : index;
    }

    /** In an OBJ every corner has indices of its own, and what its author calls a vertex is the position it names. */
    static int vertex(Asset asset, Mesh mesh, int vertex) {
        int[] rows = mesh.positions().indices();
        return isObj(asset) && rows != null && vertex >= 0 && vertex < rows.length ? rows[vertex] : vertex;
    }

    /** What a selection is called where it is finer than any row of the tree; otherwise empty. */
    static String ofDetail(Asset asset, Reference reference) {
        if (reference instanceof Reference.ToParts parts) {
            return of(asset, parts);
        } else if (reference instanceof Reference.ToRows rows) {
            return rows.rows().size() == 1
                    ? "Row " + rows.rows().get(0)
                    : Words.count(rows.rows().size(), "row");
        } else if (reference instanceof Reference.ToVoxels voxels) {
            return voxels.coordinates().size() == 3
                    ? "Voxel " + voxels.coordinates()
                    : Words.count(voxels.coordinates().size() / 3, "voxel");
        }
        return reference instanceof Reference.ToMany many
                ? Words.count(many.all().size(), "item")
                : "";
    }

    /** A letter for each component of an array. */
    static String component(Attribute.Semantic semantic, int component) {
        String letters =
                switch (semantic) {
                    case POSITION, NORMAL -> "xyzw";
                    case COLOR -> "rgba";
                    case TEXCOORD -> "uvw";
                    case OTHER -> "";
                };
        return component < letters.length() ? letters.substring(component, component + 1) : "[" + component + "]";
    }

    /** A row's values, with all their digits. */
    static String values(DataArray array, int row) {
        return IntStream.range(0, array.components())
                .mapToObj(component -> Column.exact(array, row, component))
                .collect(Collectors.joining(", "));
    }

    /** An OBJ numbers rows from 1, and its groups are its shapes. */
    static boolean isObj(Asset asset) {
        return asset.format().equals("obj");
    }

    /** An array's row, with the file's number for it where that differs. */
    static String row(Asset asset, int row) {
        return isObj(asset) ? row + " (" + (row + 1L) + " in the file)" : Integer.toString(row);
    }

    private static String orElse(String name, String fallback) {
        return name.isEmpty() ? fallback : Words.printable(name);
    }
}
