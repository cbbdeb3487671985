package scenelens.format.ply;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.AssetNode;
import scenelens.scene.Attribute;
import scenelens.scene.Attribute.Semantic;
import scenelens.scene.DataArray;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Rgb;

/** An attribute as the properties that a PLY writes for it. */
record Channel(Semantic semantic, String arrayName, Scalar type, List<String> names) {
    /** The channel for an attribute, unless PLY has no name for it. */
    static Optional<Channel> of(Attribute attribute) {
        DataArray array = attribute.array();
        if (attribute.unit() > 0 && attribute.semantic() != Semantic.OTHER) {
            return Optional.empty();
        }
        Scalar real = array.isDouble() ? Scalar.DOUBLE : Scalar.FLOAT;
        return Optional.of(
                switch (attribute.semantic()) {
                    case POSITION -> new Channel(Semantic.POSITION, "", real, List.of("x", "y", "z"));
                    case NORMAL -> new Channel(Semantic.NORMAL, "", Scalar.FLOAT, List.of("nx", "ny", "nz"));
                    case TEXCOORD -> new Channel(Semantic.TEXCOORD, "", Scalar.FLOAT, List.of("s", "t"));
                    case COLOR ->
                        new Channel(
                                Semantic.COLOR,
                                "",
                                Scalar.UCHAR,
                                List.of("red", "green", "blue", "alpha").subList(0, array.components() == 4 ? 4 : 3));
                    case OTHER ->
                        new Channel(
                                Semantic.OTHER,
                                array.name(),
                                Scalar.named(array.storedType()).orElse(real),
                                otherNames(array));
                });
    }

    private static List<String> otherNames(DataArray array) {
        String name = array.name().replaceAll("[^A-Za-z0-9_]", "_");
        return array.components() == 1 && !name.isEmpty()
                ? List.of(name)
                : IntStream.range(0, array.components())
                        .mapToObj(c -> name + "_" + c)
                        .toList();
    }

    /** The wider of two channels with one meaning. */
    Channel widest(Channel other) {
        return other.names.size() > names.size() || other.type.bytes > type.bytes ? other : this;
    }

    /** The mesh's attribute for this channel under a binding, if it has one. */
    @Nullable
    Attribute in(Mesh mesh, Attribute.Binding binding) {
        for (Attribute attribute : mesh.attributes()) {
            if (attribute.semantic() == semantic
                    && attribute.binding() == binding
                    && (semantic == Semantic.OTHER
                            ? attribute.array().name().equals(arrayName)
                            : attribute.unit() == 0)) {
                return attribute;
            }
        }
        return null;
    }

    /** Writes one row of the array. Without one: the material's colour, or zeros. */
    void write(@Nullable DataArray array, int row, Placing placing, PlyOutput out) throws IOException {
        boolean stated = array != null && row >= 0;
        Vector3d vector = placing.scratch;
        if (array != null && stated) {
            array.get(row, vector);
        } else {
            vector.set(semantic == Semantic.COLOR ? placing.color : new double[3]);
        }
        if (placing.moved && semantic == Semantic.POSITION) {
            placing.world.transformPosition(vector);
        } else if (placing.moved
                && semantic == Semantic.NORMAL
                && placing.normals.transform(vector).lengthSquared() > 0) {
            vector.normalize();
        }
        for (int c = 0; c < names.size(); c++) {
            double value = c < 3
                    ? vector.get(c)
                    : array != null && stated && c < array.components()
                            ? array.get(row, c)
                            : semantic == Semantic.COLOR ? 1 : 0;
            out.value(type, semantic == Semantic.COLOR ? Rgb.level(value) : value);
        }
    }

    /** How one instance's values get into the world. */
    static final class Placing {
        private final Matrix4dc world;
        private final Matrix3d normals;
        private final boolean moved;
        private final double[] color;
        private final Vector3d scratch = new Vector3d();

        Placing(Instance instance, Mesh mesh) {
            world = instance.world();
            normals = world.normal(new Matrix3d());
            moved = !world.equals(AssetNode.IDENTITY);
            color = instance.material(mesh.materials().get(0)).drawnDiffuse().toArray();
        }
    }
}
