package scenelens.format.osg.patch;

import java.io.IOException;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.format.save.NotPatchableException;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;

/** Puts edited arrays and lists of indices in the place of the stored ones, in their stored type. */
final class ArrayEdits {
    private static final Pattern COUNT = Pattern.compile("\\d+");

    private final Places places;
    private final Edits edits;
    private final IdentityHashMap<OsgArray, Content> wanted = new IdentityHashMap<>();

    /**
     * @param origins per row, the stored row that it repeats, or -1
     * @param numbers flat, as stored; they count only in rows without an origin
     */
    private record Content(int[] origins, double[] numbers) {}

    ArrayEdits(Places places, Edits edits) {
        this.places = places;
        this.edits = edits;
    }

    /** {@code located} is the attribute as it was read for the save, and {@code old} the one that the edit began with. */
    void attribute(Attribute located, Attribute old, Attribute now) throws NotPatchableException {
        OsgArray stored = places.array(located.array());
        int[] indices = located.indices();
        if (stored == null) {
            return;
        } else if (indices != null) {
            int[] rows =
                    now.indices() == null ? IntStream.range(0, now.length()).toArray() : now.indices();
            int[] origins = IntStream.range(0, rows.length)
                    .map(k -> k < indices.length && indices[k] == rows[k] ? k : -1)
                    .toArray();
            OsgArray list = Objects.requireNonNull(places.array(indices));
            if (Arrays.stream(rows).anyMatch(row -> row > list.type().scalar().full)) {
                throw new NotPatchableException("a list of indices would need a wider type");
            }
            want(list, new Content(origins, Arrays.stream(rows).asDoubleStream().toArray()));
        }
        int[] rows = IntStream.range(
                        0, indices == null ? now.length() : now.array().rows())
                .map(k -> indices == null ? now.row(k) : k)
                .toArray();
        want(stored, content(stored, old, now.array(), rows));
    }

    private static Content content(OsgArray stored, Attribute old, DataArray array, int[] rows) {
        int width = stored.type().components();
        boolean scaled = old.semantic() == Attribute.Semantic.COLOR || old.semantic() == Attribute.Semantic.NORMAL;
        int[] origins = new int[rows.length];
        double[] numbers = new double[0];
        for (int k = 0; k < rows.length; k++) {
            int origin = rows[k] < 0 ? -1 : array.rowIn(old.array(), rows[k]);
            origins[k] = origin >= 0 && array.sameRow(rows[k], old.array(), origin) ? origin : -1;
            for (int c = 0; origins[k] < 0 && rows[k] >= 0 && c < width; c++) {
                numbers = numbers.length > 0 ? numbers : new double[rows.length * width];
                numbers[k * width + c] = (c < array.components() ? array.get(rows[k], c) : 1)
                        * (scaled ? stored.type().scalar().full : 1);
            }
        }
        return new Content(origins, numbers);
    }

    private void want(OsgArray stored, Content content) throws NotPatchableException {
        Content other = wanted.putIfAbsent(stored, content);
        if (other != null
                && !(Arrays.equals(other.origins, content.origins) && Arrays.equals(other.numbers, content.numbers))) {
            throw new NotPatchableException("geometries that share an array would need different ones");
        }
    }

    void apply() throws IOException {
        for (Map.Entry<OsgArray, Content> entry : wanted.entrySet()) {
            int[] origins = entry.getValue().origins;
            if (origins.length != entry.getKey().rows()
                    || IntStream.range(0, origins.length).anyMatch(row -> origins[row] != row)) {
                write(entry.getKey(), entry.getValue());
            }
        }
    }

    private void write(OsgArray stored, Content content) throws IOException {
        if (stored.rows() == 0) {
            throw new NotPatchableException("an empty array would have to be filled");
        }
        Places.Span span = places.of(stored);
        Scalar type = stored.type().scalar();
        int width = stored.type().components();
        IntFunction<String> fresh = at -> edits.number(type, content.numbers.length == 0 ? 0 : content.numbers[at]);
        if (edits.isText()) {
            WordList words = new WordList(span, edits);
            if (words.size() != stored.rows() * width) {
                throw new NotPatchableException("an array holds something beside its numbers");
            }
            Matcher count = COUNT.matcher(edits.chars(span.from(), Math.min(span.to(), span.from() + 12)));
            if (count.lookingAt()) {
                edits.replace(
                        new Places.Span(span.from(), span.from() + count.end()), edits.integer(content.origins.length));
            }
            words.changeTo(cells(content, width, words::get, fresh).toList(), width, edits);
            return;
        }
        long from = span.to() - (long) stored.rows() * width * type.bytes;
        String old = edits.chars(from, span.to());
        edits.replace(new Places.Span(span.from(), span.from() + Integer.BYTES), edits.integer(content.origins.length));
        StringBuilder bytes = new StringBuilder();
        cells(content, width, at -> old.substring(at * type.bytes, (at + 1) * type.bytes), fresh)
                .forEach(bytes::append);
        edits.replace(new Places.Span(from, span.to()), bytes.toString());
    }

    private static Stream<String> cells(
            Content content, int width, IntFunction<String> old, IntFunction<String> fresh) {
        return IntStream.range(0, content.origins.length * width)
                .mapToObj(at -> content.origins[at / width] < 0
                        ? fresh.apply(at)
                        : old.apply(content.origins[at / width] * width + at % width));
    }
}
