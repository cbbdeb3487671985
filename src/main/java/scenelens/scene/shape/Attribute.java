package scenelens.scene.shape;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import scenelens.util.Blocks;

/**
 * How a mesh uses an array. Entry {@code k} of the binding's domain has the row {@code indices[k]}, or row {@code k}
 * where there is no index array. Indices are the file's, counted from 0, so they may be out of range.
 *
 * @param unit the UV set or slot; 0 where there is only one
 * @param indices {@link #ABSENT} where the file gives no value
 */
public record Attribute(Semantic semantic, int unit, DataArray array, Binding binding, int @Nullable [] indices) {
    public static final int ABSENT = -1;

    /** What the values mean. Positions and normals have three components, colours three or four from 0 to 1. */
    public enum Semantic {
        POSITION,
        NORMAL,
        COLOR,
        /** (0, 0) is the image's bottom left corner. */
        TEXCOORD,
        /** Indices into the joints of a skin; the unit is the set of them. */
        JOINTS,
        /** For each of the {@link #JOINTS} of the same unit, how far it moves the vertex. */
        WEIGHTS,
        /** How far the skin blends its joints as dual quaternions, and not linearly: one number from 0 to 1. */
        DUAL_QUATERNION,
        /** What a blend shape adds to the positions; the unit is its number. */
        BLEND_SHAPE,
        /** What it adds to the normals. */
        BLEND_NORMAL,
        /** What it adds to any other attribute. */
        BLEND_OTHER,
        OTHER;

        /** Whether the values belong to a skin or a blend shape. */
        public boolean deforms() {
            return compareTo(JOINTS) >= 0 && this != OTHER;
        }
    }

    /** What one value belongs to. */
    public enum Binding {
        OFF,
        OVERALL,
        PER_PRIMITIVE_SET,
        PER_PRIMITIVE,
        PER_VERTEX
    }

    public static Attribute perVertex(Semantic semantic, DataArray array, int @Nullable [] indices) {
        return new Attribute(semantic, 0, array, Binding.PER_VERTEX, indices);
    }

    /** How many entries the attribute can serve. */
    public int length() {
        return indices == null ? array.rows() : indices.length;
    }

    /** The array row of entry {@code k}, or {@link #ABSENT} if there is none or it is out of range. */
    public int row(int k) {
        if (k < 0 || k >= length()) {
            return ABSENT;
        }
        int row = indices == null ? k : indices[k];
        return row >= 0 && row < array.rows() ? row : ABSENT;
    }

    /** The array row at a vertex of one of the {@code elements}, under any binding, or {@link #ABSENT}. */
    public int row(Elements elements, int element, int vertex) {
        return switch (binding) {
            case OFF -> ABSENT;
            case OVERALL -> row(0);
            case PER_PRIMITIVE_SET -> row(elements.set(element));
            case PER_PRIMITIVE -> row(elements.primitive(element));
            case PER_VERTEX -> row(vertex);
        };
    }

    /** The {@link #row(int)} of the vertex at each of the elements' corners. */
    public int[] rows(Elements elements) {
        int[] found = new int[elements.cornerCount()];
        if (indices != null && elements.isConsecutive() && elements.verticesBelow(indices.length)) {
            System.arraycopy(indices, elements.vertex(0), found, 0, found.length);
            if (Blocks.within(found, ABSENT, array.rows())) {
                return found;
            }
        }
        for (int corner = 0; corner < found.length; corner++) {
            found[corner] = row(elements.vertex(corner));
        }
        return found;
    }

    /** Whether every vertex has the same row here as in {@code positions}, so that one index serves both. */
    public boolean follows(Attribute positions) {
        return binding == Binding.PER_VERTEX
                && array.rows() >= positions.array.rows()
                && Arrays.equals(indices, positions.indices);
    }

    /** Such as "Position", "UV 1", or the array's name. */
    public String label() {
        return switch (semantic) {
            case POSITION -> "Position";
            case NORMAL -> "Normal";
            case COLOR -> unit == 0 ? "Colour" : "Colour " + unit;
            case TEXCOORD -> unit == 0 ? "UV" : "UV " + unit;
            case JOINTS -> unit == 0 ? "Joint" : "Joint " + unit;
            case WEIGHTS -> unit == 0 ? "Weight" : "Weight " + unit;
            case OTHER, BLEND_SHAPE, BLEND_NORMAL, BLEND_OTHER, DUAL_QUATERNION -> array.name();
        };
    }
}
