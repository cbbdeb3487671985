package scenelens.scene;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names anything in one asset that the tree can show. The selection and findings both use it. */
public sealed interface Reference {
    /** The whole file. */
    record ToFile() implements Reference {}

    /** A node and all below it. */
    record ToNode(NodePath path) implements Reference {}

    /** One placement of a shape. */
    record ToShape(ShapePath path) implements Reference {}

    /** An entry of {@link Mesh#attributes()}, with its index array. */
    record ToAttribute(ShapePath path, int attribute) implements Reference {}

    /** An entry of {@link Asset#materials()}. */
    record ToMaterial(int material) implements Reference {}

    /** An entry of {@link Material#maps()}. */
    record ToMap(int material, int map) implements Reference {}

    /** An entry of {@link Asset#arrays()}. */
    record ToArray(int array) implements Reference {}

    /** A volume's grid, by its place in the file. */
    record ToGrid(ShapePath path, int grid) implements Reference {}

    /** Several things at once. */
    record ToMany(List<Reference> all) implements Reference {}

    /** Rows of an entry of {@link Asset#arrays()}. */
    record ToRows(int array, Indices rows) implements Reference {}

    /** Parts of a mesh or of hair. */
    record ToParts(ShapePath path, Domain domain, Indices indices) implements Reference {
        /** The primitive that the first part is or belongs to, or -1. */
        public int firstPrimitive(Mesh mesh) {
            int index = indices.get(0);
            return switch (domain) {
                case PRIMITIVE_SET -> mesh.faces().firstPrimitiveOfSet(index);
                case PRIMITIVE -> index;
                case FACE -> mesh.faces().primitive(index);
                case SEGMENT -> mesh.segments().primitive(index);
                case POINT -> mesh.points().primitive(index);
                case EDGE -> mesh.faces().primitive(mesh.faces().elementAt(index));
                case VERTEX -> mesh.firstPrimitiveWith(index);
                case STRAND -> -1;
            };
        }
    }

    /** Voxels of a grid, as x, y, z triples in index space. */
    record ToVoxels(ShapePath path, int grid, Indices coordinates) implements Reference {}

    /** What the indices of {@link ToParts} count; {@link Mesh} explains the numberings. */
    enum Domain {
        PRIMITIVE_SET,
        PRIMITIVE,
        FACE,
        SEGMENT,
        POINT,
        /** A mesh's vertex, or a row of a hair's points. */
        VERTEX,
        /** A corner of {@link Mesh#faces()}, standing for the edge from it to the face's next corner. */
        EDGE,
        STRAND
    }

    static ToParts parts(ShapePath path, Domain domain, int... indices) {
        return new ToParts(path, domain, new Indices(indices));
    }

    static ToRows rows(int array, int... rows) {
        return new ToRows(array, new Indices(rows));
    }

    /** An {@code int[]} that is compared by value. */
    record Indices(int[] values) {
        public int size() {
            return values.length;
        }

        public int get(int index) {
            return values[index];
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Indices that && Arrays.equals(values, that.values);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(values);
        }

        @Override
        public String toString() {
            return Arrays.toString(values);
        }
    }
}
