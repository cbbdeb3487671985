package scenelens.geometry.topology;

import java.util.BitSet;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.util.Blocks;

/**
 * The elements of a mesh that cannot be drawn. A position index out of range takes its whole primitive out of the
 * picture and the totals. A position that is not finite takes only its elements out, and only of the picture.
 */
public final class Undrawable {
    private static final Undrawable NOTHING = new Undrawable();

    private final BitSet brokenPrimitives = new BitSet();
    private final BitSet[] outOfRange = {new BitSet(), new BitSet(), new BitSet()};
    private final BitSet[] skipped = {new BitSet(), new BitSet(), new BitSet()};

    private Undrawable() {}

    private Undrawable(Mesh mesh) {
        Attribute positions = mesh.positions();
        BitSet nonFinite = positions.array().nonFiniteRows();
        for (Elements.Kind kind : Elements.Kind.values()) {
            Elements elements = mesh.elements(kind);
            BitSet broken = outOfRange[kind.ordinal()];
            boolean anyNonFinite = !nonFinite.isEmpty();
            for (int corner = 0, end = elements.cornerCount(); corner < end; corner++) {
                int row = positions.row(elements.vertex(corner));
                if (row < 0) {
                    int primitive = elements.primitive(elements.elementAt(corner));
                    if (!brokenPrimitives.get(primitive)) {
                        brokenPrimitives.set(primitive);
                        broken.set(elements.firstOfPrimitive(primitive), elements.firstOfPrimitive(primitive + 1));
                    }
                } else if (anyNonFinite && nonFinite.get(row)) {
                    skipped[kind.ordinal()].set(elements.elementAt(corner));
                }
            }
            skipped[kind.ordinal()].or(broken);
        }
    }

    public static Undrawable of(Mesh mesh) {
        return mesh.derived(Undrawable.class, own -> isSound(own) ? NOTHING : new Undrawable(own));
    }

    private static boolean isSound(Mesh mesh) {
        Attribute positions = mesh.positions();
        int[] indices = positions.indices();
        return positions.array().nonFiniteRows().isEmpty()
                && (indices == null
                        || Blocks.within(indices, 0, positions.array().rows()))
                && mesh.faces().verticesBelow(positions.length())
                && mesh.segments().verticesBelow(positions.length())
                && mesh.points().verticesBelow(positions.length());
    }

    /** The primitives with a position index out of range. */
    public BitSet brokenPrimitives() {
        return brokenPrimitives;
    }

    /** The elements of those primitives. */
    public BitSet outOfRange(Elements.Kind kind) {
        return outOfRange[kind.ordinal()];
    }

    /** The elements to leave out of any picture. */
    public BitSet skipped(Elements.Kind kind) {
        return skipped[kind.ordinal()];
    }
}
