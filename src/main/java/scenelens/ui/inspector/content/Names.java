package scenelens.ui.inspector.content;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;

/** What the inspector calls things, and how it numbers them. */
public final class Names {
    private Names() {}

    public static String of(AssetNode node) {
        return Words.printable(node.name().isEmpty() ? node.kind() : node.name());
    }

    public static String of(Shape shape) {
        return shape.name().isEmpty() ? kind(shape) : Words.printable(shape.name());
    }

    /** The nodes from below the root down to a placement, or the root where it lies there. */
    public static String way(Instance instance) {
        List<AssetNode> nodes = instance.asset().nodesOn(instance.path().node());
        return nodes.stream().skip(nodes.size() > 1 ? 1 : 0).map(Names::of).collect(Collectors.joining(" / "));
    }

    public static String kind(Shape shape) {
        return shape.match(mesh -> "Mesh", hair -> "Hair", volume -> "Volume");
    }

    /** Empty for -1, which stands for no material. */
    public static String material(Asset asset, int index) {
        return index < 0 ? "" : orElse(asset.materials().get(index).name(), "Material " + index);
    }

    public static String array(Asset asset, int index) {
        return orElse(asset.arrays().get(index).name(), "Array " + index);
    }

    /** {@code SPECULAR_HIGHLIGHT} as "Specular highlight". */
    public static String sentence(Enum<?> constant) {
        String words = constant.name().replace('_', ' ');
        return words.charAt(0) + words.substring(1).toLowerCase(Locale.ROOT);
    }

    /** "Face 212", or "3 faces". */
    public static String of(Asset asset, Reference.ToParts parts) {
        String noun = sentence(parts.domain());
        return parts.indices().size() == 1
                ? noun + " " + number(asset, parts, 0)
                : Words.grouped(parts.indices().size()) + " "
                        + (parts.domain() == Reference.Domain.VERTEX
                                ? "vertices"
                                : noun.toLowerCase(Locale.ROOT) + "s");
    }

    /** The number by which one of the parts is known. */
    public static int number(Asset asset, Reference.ToParts parts, int which) {
        int index = parts.indices().get(which);
        return parts.domain() == Reference.Domain.VERTEX && asset.shape(parts.path()) instanceof Mesh mesh
                ? vertex(asset, mesh, index)
                : index;
    }

    /** Where every corner has indices of its own, what the author calls a vertex is the position it names. */
    public static int vertex(Asset asset, Mesh mesh, int vertex) {
        int[] rows = mesh.positions().indices();
        return listsCorners(asset) && rows != null && vertex >= 0 && vertex < rows.length ? rows[vertex] : vertex;
    }

    /** What a selection is called where it is finer than any row of the tree; otherwise empty. */
    public static String ofDetail(Asset asset, Reference reference) {
        if (reference instanceof Reference.ToParts parts) {
            return of(asset, parts);
        } else if (reference instanceof Reference.ToRows rows) {
            return rows.rows().size() == 1
                    ? "Row " + rows.rows().get(0)
                    : Words.count(rows.rows().size(), "row");
        } else if (reference instanceof Reference.ToKeys keys) {
            return keys.keys().size() == 1
                    ? "Key " + keys.keys().get(0)
                    : Words.count(keys.keys().size(), "key");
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
    public static String component(Attribute.Semantic semantic, int component) {
        String letters =
                switch (semantic) {
                    case POSITION, NORMAL -> "xyzw";
                    case COLOR -> "rgba";
                    case TEXCOORD -> "uvw";
                    case OTHER, JOINTS, WEIGHTS, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> "";
                };
        return component < letters.length() ? letters.substring(component, component + 1) : "[" + component + "]";
    }

    public static String vector(Vector3dc vector) {
        return Words.numbers(vector.x(), vector.y(), vector.z());
    }

    /** A row's values, with all their digits. */
    public static String values(DataArray array, int row) {
        return IntStream.range(0, array.components())
                .mapToObj(component -> Column.exact(array, row, component))
                .collect(Collectors.joining(", "));
    }

    /** Whether a face's corners have indices of their own, so that its author's vertices are the positions. */
    public static boolean listsCorners(Asset asset) {
        return asset.conventions().listsCorners();
    }

    /** An array's row, with the file's number for it where that differs. */
    public static String row(Asset asset, int row) {
        int base = asset.conventions().indexBase();
        return base == 0 ? Integer.toString(row) : row + " (" + ((long) row + base) + " in the file)";
    }

    private static String orElse(String name, String fallback) {
        return name.isEmpty() ? fallback : Words.printable(name);
    }
}
