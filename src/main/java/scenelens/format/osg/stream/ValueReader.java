package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.List;
import scenelens.format.io.Limits;
import scenelens.format.osg.object.Layout;
import scenelens.format.osg.object.Value;
import scenelens.util.Words;

/** Reads values by their {@link Layout}. Each item is added before it is filled, so a fault keeps all before it. */
final class ValueReader {
    /** Reads the kinds that need to know the file: objects, images, arrays and primitive sets. */
    @FunctionalInterface
    interface Parts {
        void read(Layout.Kind kind, Value into) throws IOException;
    }

    private final Input in;
    private final Limits limits;
    private final Parts parts;

    ValueReader(Input in, Limits limits, Parts parts) {
        this.in = in;
        this.limits = limits;
        this.parts = parts;
    }

    /** For layouts of numbers, texts and lists alone. */
    ValueReader(Input in, Limits limits) {
        this(in, limits, (kind, into) -> {
            throw new IllegalArgumentException(kind.name());
        });
    }

    void read(List<Layout> layout, Value into) throws IOException {
        for (Layout part : layout) {
            switch (part.kind()) {
                case FLAG -> into.add(in.flag() ? 1.0 : 0.0);
                case INTEGER, MASK -> into.add((double) in.integer());
                case FLOAT, DOUBLE -> into.add(in.real(part.kind() == Layout.Kind.DOUBLE));
                case STRING -> into.add(in.string());
                case CONSTANT -> into.add(in.constant(part.constants()));
                case LABEL -> in.label(part.word());
                case BLOCK, BRACES -> block(part, into);
                case IF -> read(in.flag() ? part.parts() : List.of(), into);
                case LIST, LIST0, VEC -> list(part, into.nest());
                default -> parts.read(part.kind(), into);
            }
        }
    }

    private void block(Layout block, Value into) throws IOException {
        boolean stored = block.kind() == Layout.Kind.BLOCK || in instanceof TextInput;
        long mark = stored ? in.enter() : 0;
        read(block.parts(), into);
        if (stored) {
            in.leave(mark);
        }
    }

    private void list(Layout list, Value rows) throws IOException {
        if (in instanceof TextInput text) {
            text.rows(() -> read(list.parts(), rows.nest()));
            return;
        }
        int count = in.integer();
        boolean stored = list.kind() == Layout.Kind.LIST || (list.kind() == Layout.Kind.LIST0 && count != 0);
        long mark = stored ? in.enter() : 0;
        if (count < 0 || count > limits.placements()) {
            throw in.malformed("a list says that it has " + Words.grouped(Integer.toUnsignedLong(count)) + " entries");
        }
        for (int row = 0; row < count; row++) {
            if (stored && in.isSpent(mark)) {
                throw in.malformed("a list has fewer entries than it says");
            }
            read(list.parts(), rows.nest());
        }
        if (stored) {
            in.leave(mark);
        }
    }
}
