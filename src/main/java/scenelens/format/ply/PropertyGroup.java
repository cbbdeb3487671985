package scenelens.format.ply;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Rgb;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Surface;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;

/** An attribute as the properties that a PLY writes for it. */
record PropertyGroup(Semantic semantic, String arrayName, Scalar type, List<String> names) {
    /** The group for an attribute, unless PLY has no name for it. */
    static Optional<PropertyGroup> of(Attribute attribute) {
        DataArray array = attribute.array();
        if (attribute.unit() > 0 && attribute.semantic() != Semantic.OTHER) {
            return Optional.empty();
        }
        Scalar real = array.isDouble() ? Scalar.DOUBLE : Scalar.FLOAT;
        return Optional.of(
                switch (attribute.semantic()) {
                    case POSITION -> new PropertyGroup(Semantic.POSITION, "", real, List.of("x", "y", "z"));
                    case NORMAL -> new PropertyGroup(Semantic.NORMAL, "", Scalar.FLOAT, List.of("nx", "ny", "nz"));
                    case TEXCOORD -> new PropertyGroup(Semantic.TEXCOORD, "", Scalar.FLOAT, List.of("s", "t"));
                    case COLOR -> colors(array.components() == 4);
                    case OTHER, JOINTS, WEIGHTS, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION ->
                        new PropertyGroup(
                                Semantic.OTHER,
                                array.name(),
                                Scalar.named(array.storedType())
                                        .filter(type -> type.bytes < Long.BYTES)
                                        .orElse(real),
                                otherNames(array));
                });
    }

    static PropertyGroup colors(boolean withAlpha) {
        return new PropertyGroup(
                Semantic.COLOR,
                "",
                Scalar.UCHAR,
                List.of("red", "green", "blue", "alpha").subList(0, withAlpha ? 4 : 3));
    }

    private static List<String> otherNames(DataArray array) {
        String name = array.name().replaceAll("[^A-Za-z0-9_]", "_");
        return array.components() == 1 && !name.isEmpty()
                ? List.of(name)
                : IntStream.range(0, array.components())
                        .mapToObj(c -> name + "_" + c)
                        .toList();
    }

    /** A group that holds the values of both, which have one meaning. */
    PropertyGroup widest(PropertyGroup other) {
        return new PropertyGroup(
                semantic, arrayName, type.holding(other.type), other.names.size() > names.size() ? other.names : names);
    }

    /** The mesh's attribute for this group under a binding, if it has one. */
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
            vector.set(semantic == Semantic.COLOR ? Arrays.copyOf(placing.color, 3) : new double[3]);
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
                            : semantic == Semantic.COLOR ? placing.color[3] : 0;
            out.value(type, semantic == Semantic.COLOR ? Rgb.level(value) : value);
        }
    }

    /** How one instance's values get into the world. */
    static final class Placing {
        private final Matrix4dc world;
        private final Matrix3d normals;
        private final boolean moved;
        private final Instance instance;
        private double[] color = {};
        private int material = Integer.MIN_VALUE;
        private final Vector3d scratch = new Vector3d();

        Placing(Instance instance, Mesh mesh) {
            world = instance.world();
            normals = world.normal(new Matrix3d());
            moved = !world.equals(AssetNode.IDENTITY);
            this.instance = instance;
            useMaterial(mesh.materials().get(0));
        }

        /** Takes the colour of what has none of its own from the material that a primitive names. */
        void useMaterial(int own) {
            if (own != material) {
                material = own;
                Surface surface = instance.material(own).surface();
                color = Arrays.copyOf(surface.color(Channel.BASE_COLOR).srgb().toArray(), 4);
                color[3] = surface.opacity();
            }
        }
    }
}
