package scenelens.ui.model;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Asset;
import scenelens.scene.Hair;
import scenelens.scene.Mesh;
import scenelens.scene.NodePath;
import scenelens.scene.Reference;
import scenelens.scene.Shape;
import scenelens.scene.ShapePath;
import scenelens.scene.Volume;

/** Questions about a {@link Reference}. */
public final class References {
    private References() {}

    /** The placement that the reference names or lies in, if there is exactly one. */
    public static @Nullable ShapePath shapePath(Reference reference) {
        if (reference instanceof Reference.ToShape shape) {
            return shape.path();
        } else if (reference instanceof Reference.ToParts parts) {
            return parts.path();
        } else if (reference instanceof Reference.ToAttribute attribute) {
            return attribute.path();
        } else if (reference instanceof Reference.ToGrid grid) {
            return grid.path();
        }
        return reference instanceof Reference.ToVoxels voxels ? voxels.path() : null;
    }

    /** Whether {@link #placements} would find any. */
    public static boolean isPlaced(Reference reference) {
        return reference instanceof Reference.ToMany many
                ? many.all().stream().anyMatch(References::isPlaced)
                : !placements(reference).isEmpty();
    }

    /** The nodes and shapes that hiding or isolating the reference acts on; none for an array or a material. */
    public static List<Reference> placements(Reference reference) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().stream().flatMap(one -> placements(one).stream()).toList();
        } else if (reference instanceof Reference.ToFile) {
            return List.of(new Reference.ToNode(NodePath.ROOT));
        } else if (reference instanceof Reference.ToNode) {
            return List.of(reference);
        }
        ShapePath path = shapePath(reference);
        return path == null ? List.of() : List.of(new Reference.ToShape(path));
    }

    /** The reference if the asset holds all that it names, or else the nearest thing above it that the asset has. */
    static Reference fitted(Reference reference, Asset asset) {
        if (fits(reference, asset)) {
            return reference;
        }
        ShapePath path = shapePath(reference);
        return path != null && path.find(asset) != null ? new Reference.ToShape(path) : new Reference.ToFile();
    }

    /** Whether the asset holds all that the reference names. */
    public static boolean fits(Reference reference, Asset asset) {
        if (reference instanceof Reference.ToMany many) {
            return many.all().stream().allMatch(one -> fits(one, asset));
        } else if (reference instanceof Reference.ToNode node) {
            return node.path().find(asset) != null;
        } else if (reference instanceof Reference.ToMaterial material) {
            return material.material() < asset.materials().size();
        } else if (reference instanceof Reference.ToMap map) {
            return map.material() < asset.materials().size()
                    && map.map() < asset.materials().get(map.material()).maps().size();
        } else if (reference instanceof Reference.ToArray array) {
            return array.array() < asset.arrays().size();
        } else if (reference instanceof Reference.ToRows rows) {
            return rows.array() < asset.arrays().size()
                    && below(rows.rows(), asset.arrays().get(rows.array()).rows());
        }
        ShapePath path = shapePath(reference);
        return path == null || fitsShape(reference, path.find(asset));
    }

    private static boolean fitsShape(Reference reference, @Nullable Shape shape) {
        if (reference instanceof Reference.ToAttribute attribute) {
            return shape instanceof Mesh mesh
                    && attribute.attribute() < mesh.attributes().size();
        } else if (reference instanceof Reference.ToParts parts) {
            return below(parts.indices(), count(shape, parts.domain()));
        }
        return reference instanceof Reference.ToShape ? shape != null : shape instanceof Volume;
    }

    private static int count(@Nullable Shape shape, Reference.Domain domain) {
        if (shape instanceof Hair hair) {
            return domain == Reference.Domain.STRAND
                    ? hair.strandCount()
                    : hair.points().rows();
        } else if (shape instanceof Mesh mesh) {
            return switch (domain) {
                case PRIMITIVE_SET -> mesh.sets().size();
                case PRIMITIVE -> mesh.faces().firstPrimitiveOfSet(mesh.sets().size());
                case FACE -> mesh.faces().count();
                case SEGMENT -> mesh.segments().count();
                case POINT -> mesh.points().count();
                case VERTEX -> mesh.positions().length();
                case EDGE -> mesh.faces().cornerCount();
                case STRAND -> 0;
            };
        }
        return 0;
    }

    private static boolean below(Reference.Indices indices, int count) {
        return Arrays.stream(indices.values()).allMatch(index -> index < count);
    }
}
