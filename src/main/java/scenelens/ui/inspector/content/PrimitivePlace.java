package scenelens.ui.inspector.content;

import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.PrimitiveSet;

/**
 * Where a primitive's vertices lie.
 *
 * @param offset of the first of them, among the set's vertices or indices
 */
public record PrimitivePlace(int set, int run, int offset, int length) {
    public static PrimitivePlace of(Mesh mesh, int primitive) {
        int index = setOf(mesh, primitive);
        PrimitiveSet set = mesh.sets().get(index);
        int within = primitive - mesh.faces().firstPrimitiveOfSet(index);
        int size = set.mode().listSize();
        if (size == 0) {
            return new PrimitivePlace(index, within, set.runStart(within), set.runLength(within));
        }
        int run = 0;
        while (within >= set.mode().primitives(set.runLength(run))) {
            within -= set.mode().primitives(set.runLength(run++));
        }
        return new PrimitivePlace(index, run, set.runStart(run) + within * size, size);
    }

    /** The last set that starts at or before the primitive, which passes over empty ones. */
    public static int setOf(Mesh mesh, int primitive) {
        Elements elements = mesh.faces();
        int low = 0;
        int high = mesh.sets().size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (elements.firstPrimitiveOfSet(middle) <= primitive) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }

    /** Where among its set's vertices or indices a corner of an element lies. */
    public static int offsetOfCorner(Mesh mesh, Elements elements, int element, int corner) {
        int primitive = elements.primitive(element);
        PrimitivePlace place = of(mesh, primitive);
        return place.offset
                + mesh.sets()
                        .get(place.set)
                        .mode()
                        .offset(place.length, element - elements.firstOfPrimitive(primitive), corner);
    }
}
