package scenelens.scene;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One file as it was read, or the result of an operation on it.
 *
 * @param format the reading format's name, as {@code info} reports it
 * @param arrays every array that a mesh refers to, and any that none does
 * @param materials what nodes and meshes refer to by index
 * @param findings what reading noticed
 * @param properties facts about the file as a whole, such as its version
 * @param companions other files that reading used or looked for, such as material libraries; not textures
 */
public record Asset(
        Path file,
        String format,
        AssetNode root,
        List<DataArray> arrays,
        List<Material> materials,
        UpAxis upAxis,
        List<Finding> findings,
        List<Property> properties,
        List<Path> companions,
        SourceIndex source) {

    /** An asset with nothing but its graph. The arrays are collected from the meshes. */
    public static Asset of(Path file, String format, AssetNode root, List<Material> materials, UpAxis upAxis) {
        return new Asset(
                file,
                format,
                root,
                arraysOf(root),
                materials,
                upAxis,
                List.of(),
                List.of(),
                List.of(),
                SourceIndex.NONE);
    }

    /** The file's name without its folder. */
    public String name() {
        return String.valueOf(file.getFileName());
    }

    /** Every placement of every shape, depth first. Walks the graph on each call. */
    public List<Instance> instances() {
        return Instance.allOf(this);
    }

    /** Each shape once, however often it is placed, in the order of first use. */
    public List<Shape> shapes() {
        return root.distinctShapes();
    }

    public Asset withFindings(List<Finding> newFindings) {
        return new Asset(file, format, root, arrays, materials, upAxis, newFindings, properties, companions, source);
    }

    public Asset withProperties(List<Property> newProperties) {
        return new Asset(file, format, root, arrays, materials, upAxis, findings, newProperties, companions, source);
    }

    public Asset withMaterials(List<Material> newMaterials) {
        return new Asset(file, format, root, arrays, newMaterials, upAxis, findings, properties, companions, source);
    }

    public Asset withUpAxis(UpAxis newUpAxis) {
        return new Asset(file, format, root, arrays, materials, newUpAxis, findings, properties, companions, source);
    }

    public Asset withSource(SourceIndex newSource) {
        return new Asset(file, format, root, arrays, materials, upAxis, findings, properties, companions, newSource);
    }

    /**
     * This asset with another graph. Arrays that only the old graph used go, and new ones are added. Source lines and
     * the findings' references would no longer fit, so they go too.
     */
    public Asset withRoot(AssetNode newRoot) {
        List<DataArray> used = arraysOf(newRoot);
        Set<DataArray> gone = new HashSet<>(arraysOf(root));
        used.forEach(gone::remove);
        Set<DataArray> kept = new LinkedHashSet<>(arrays);
        kept.removeAll(gone);
        kept.addAll(used);
        List<Finding> unplaced =
                findings.stream().map(finding -> finding.about(null)).toList();
        return new Asset(
                file,
                format,
                newRoot,
                List.copyOf(kept),
                materials,
                upAxis,
                unplaced,
                properties,
                companions,
                SourceIndex.NONE);
    }

    /** Replaces each shape, or drops it where {@code change} gives null. What was shared stays shared. */
    public Asset mapShapes(Function<Shape, @Nullable Shape> change) {
        AssetNode changed = root.mapShapes(change);
        return changed == root ? this : withRoot(changed);
    }

    /** Replaces each mesh, leaving other shapes as they are. */
    public Asset mapMeshes(UnaryOperator<Mesh> change) {
        return mapShapes(shape -> shape instanceof Mesh mesh ? change.apply(mesh) : shape);
    }

    private static List<DataArray> arraysOf(AssetNode root) {
        Set<DataArray> arrays = new LinkedHashSet<>();
        for (Shape shape : root.distinctShapes()) {
            if (shape instanceof Mesh mesh) {
                mesh.attributes().forEach(attribute -> arrays.add(attribute.array()));
            }
        }
        return List.copyOf(arrays);
    }
}
