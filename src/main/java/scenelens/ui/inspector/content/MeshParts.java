package scenelens.ui.inspector.content;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;

/** Translates a selection of one placed mesh's parts into another of its numberings. */
public record MeshParts(Mesh mesh, ShapePath path) {
    public static Domain domain(Elements.Kind kind) {
        return switch (kind) {
            case FACE -> Domain.FACE;
            case SEGMENT -> Domain.SEGMENT;
            case POINT -> Domain.POINT;
        };
    }

    public Function<int[], Reference> selector(Domain domain) {
        return rows -> Reference.parts(path, domain, rows);
    }

    /** A selector for rows that each stand for a part. */
    public Function<int[], Reference> selector(Domain domain, IntUnaryOperator part) {
        return rows -> {
            BitSet parts = new BitSet();
            Arrays.stream(rows).map(part).filter(index -> index >= 0).forEach(parts::set);
            return parts.isEmpty()
                    ? new Reference.ToShape(path)
                    : Reference.parts(path, domain, parts.stream().toArray());
        };
    }

    /** The indices that the reference names in that very domain. */
    public IntStream named(Reference reference, Domain domain) {
        return reference instanceof Reference.ToParts parts && parts.path().equals(path) && parts.domain() == domain
                ? Arrays.stream(parts.indices().values())
                : IntStream.empty();
    }

    /** The elements that are named, lie in the named sets or primitives, or own the named edges. */
    public IntStream elements(Reference reference, Elements.Kind kind) {
        Elements elements = mesh.elements(kind);
        return Stream.of(
                        named(reference, domain(kind)),
                        named(reference, Domain.PRIMITIVE_SET)
                                .flatMap(
                                        set -> IntStream.range(elements.firstOfSet(set), elements.firstOfSet(set + 1))),
                        named(reference, Domain.PRIMITIVE)
                                .flatMap(primitive -> IntStream.range(
                                        elements.firstOfPrimitive(primitive),
                                        elements.firstOfPrimitive(primitive + 1))),
                        kind == Elements.Kind.FACE
                                ? named(reference, Domain.EDGE).map(elements::elementAt)
                                : IntStream.empty())
                .flatMapToInt(Function.identity());
    }

    /** The vertices that are named, or that the named parts draw. They may repeat. */
    public IntStream vertices(Reference reference) {
        IntStream drawn = Arrays.stream(Elements.Kind.values()).flatMapToInt(kind -> {
            Elements elements = mesh.elements(kind);
            return elements(reference, kind)
                    .flatMap(element -> IntStream.range(elements.start(element), elements.start(element + 1)))
                    .map(elements::vertex);
        });
        return IntStream.concat(named(reference, Domain.VERTEX), drawn);
    }
}
