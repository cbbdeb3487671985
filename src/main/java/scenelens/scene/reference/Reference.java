package scenelens.scene.reference;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Mesh;

/** Names anything in one asset that the tree can show. The selection and findings both use it. */
public sealed interface Reference {
    <R extends @Nullable Object> R accept(Visitor<R> visitor);

    /** A method for each kind of reference, so that a new kind cannot fall through. */
    interface Visitor<R extends @Nullable Object> {
        R file(ToFile to);

        R node(ToNode to);

        R shape(ToShape to);

        R attribute(ToAttribute to);

        R material(ToMaterial to);

        R map(ToMap to);

        R array(ToArray to);

        R grid(ToGrid to);

        R many(ToMany to);

        R rows(ToRows to);

        R parts(ToParts to);

        R voxels(ToVoxels to);

        R clip(ToClip to);

        R track(ToTrack to);

        R keys(ToKeys to);
    }

    /** The whole file. */
    record ToFile() implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.file(this);
        }
    }

    /** A node and all below it. */
    record ToNode(NodePath path) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.node(this);
        }
    }

    /** One placement of a shape. */
    record ToShape(ShapePath path) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.shape(this);
        }
    }

    /** An entry of {@link Mesh#attributes()}, with its index array. */
    record ToAttribute(ShapePath path, int attribute) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.attribute(this);
        }
    }

    /** An entry of the asset's materials. */
    record ToMaterial(int material) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.material(this);
        }
    }

    /** An entry of a material's maps. */
    record ToMap(int material, int map) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.map(this);
        }
    }

    /** An entry of the asset's arrays. */
    record ToArray(int array) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.array(this);
        }
    }

    /** A volume's grid, by its place in the file. */
    record ToGrid(ShapePath path, int grid) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.grid(this);
        }
    }

    /** Several things at once. */
    record ToMany(List<Reference> all) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.many(this);
        }
    }

    /** Rows of an entry of the asset's arrays. */
    record ToRows(int array, Indices rows) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.rows(this);
        }
    }

    /** Parts of a mesh or of hair. */
    record ToParts(ShapePath path, Domain domain, Indices indices) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.parts(this);
        }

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
    record ToVoxels(ShapePath path, int grid, Indices coordinates) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.voxels(this);
        }
    }

    /** An entry of the file's clips. */
    record ToClip(int clip) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.clip(this);
        }
    }

    /** An entry of a clip's tracks, which the window calls channels. */
    record ToTrack(int clip, int track) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.track(this);
        }
    }

    /** Keys of a track. */
    record ToKeys(ToTrack track, Indices keys) implements Reference {
        @Override
        public <R extends @Nullable Object> R accept(Visitor<R> visitor) {
            return visitor.keys(this);
        }
    }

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

    /** The placement that the reference names or lies in, if there is exactly one. */
    static @Nullable ShapePath shapePath(Reference reference) {
        if (reference instanceof ToShape shape) {
            return shape.path();
        } else if (reference instanceof ToParts parts) {
            return parts.path();
        } else if (reference instanceof ToAttribute attribute) {
            return attribute.path();
        } else if (reference instanceof ToGrid grid) {
            return grid.path();
        }
        return reference instanceof ToVoxels voxels ? voxels.path() : null;
    }

    /** The one reference itself, or else all of them. */
    static Reference oneOrMany(List<Reference> all) {
        return all.size() == 1 ? all.get(0) : new ToMany(all);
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
