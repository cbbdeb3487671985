package scenelens.format.fbx;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import scenelens.format.LineTable;
import scenelens.format.ListingBuilder;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.Numbers;
import scenelens.format.fbx.record.RecordFile;
import scenelens.format.fbx.record.Value;
import scenelens.format.io.FileException;
import scenelens.format.io.Rereading;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** Links an asset to its records: to a text's lines, or to a listing of a binary file's tree. */
final class FbxSource {
    private static final int NUMBERS_SHOWN = 12;

    private final List<Mark> marks = new ArrayList<>();

    private record Mark(FbxRecord.Span span, Function<LineTable, Reference> target) {}

    void mark(FbxRecord.Span span, Function<LineTable, Reference> target) {
        marks.add(new Mark(span, target));
    }

    SourceIndex ofText(Asset asset) {
        Lazy<LineTable> table = new Lazy<>();
        Supplier<LineTable> lines = () -> table.get(() -> link(new LineTable(asset), Optional::of));
        return new SourceIndex() {
            @Override
            public long line(Reference reference) {
                return lines.get().line(reference);
            }

            @Override
            public @Nullable Reference at(long line) {
                return lines.get().at(line);
            }
        };
    }

    SourceIndex ofBinary(Asset asset, Rereading file) {
        return ListingBuilder.source(asset, out -> {
            try (RecordFile records = RecordFile.open(file.begin(Progress.NONE))) {
                Map<Long, FbxRecord.Span> rows = new HashMap<>();
                out.add(0, 0, "Kaydara FBX Binary, version " + records.version());
                list(records.root(), 0, out, rows);
                link(out.links(), span -> Optional.ofNullable(rows.get(span.start())));
            }
        });
    }

    /** Wholes come before their parts, which they are longer than. */
    private LineTable link(LineTable table, Function<FbxRecord.Span, Optional<FbxRecord.Span>> toLines) {
        marks.stream()
                .sorted(Comparator.comparingLong(mark -> mark.span.start() - mark.span.end()))
                .forEach(mark -> toLines.apply(mark.span)
                        .ifPresent(lines -> table.define(mark.target.apply(table), lines.start(), lines.end())));
        return table;
    }

    private static void list(FbxRecord parent, int depth, ListingBuilder out, Map<Long, FbxRecord.Span> rows) {
        for (FbxRecord record : parent.children()) {
            if (out.isFull()) {
                return;
            }
            int line = out.add(
                    record.start(),
                    depth,
                    record.name() + ": "
                            + record.values().stream().map(FbxSource::text).collect(Collectors.joining(", ")));
            list(record, depth + 1, out, rows);
            if (!record.name().equals("P")) {
                rows.put(record.start(), new FbxRecord.Span(line, out.size()));
            }
        }
    }

    private static String text(Value value) {
        if (value instanceof Value.Whole whole) {
            return Long.toString(whole.value());
        } else if (value instanceof Value.Bytes raw) {
            return Words.count(raw.bytes().length, "byte");
        } else if (value instanceof Numbers array) {
            return "*" + array.size() + " { " + beginning(array) + " }";
        }
        return value instanceof Value.Real ? Words.exact(value.number()) : Words.quoted(value.text());
    }

    private static String beginning(Numbers array) {
        try {
            return Arrays.stream(array.first(NUMBERS_SHOWN))
                            .mapToObj(
                                    number -> number == Math.rint(number) ? Words.exact(number) : Words.number(number))
                            .collect(Collectors.joining(", "))
                    + (array.size() > NUMBERS_SHOWN ? ", \u2026" : "");
        } catch (IOException e) {
            return FileException.explain(e);
        }
    }
}
