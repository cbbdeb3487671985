package scenelens.format.usd.layer;

import java.io.UncheckedIOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.util.Words;

/**
 * A layer written in the text form, for people to read: long arrays are cut short. Each line is made when it is looked
 * at, which may read the file.
 */
public final class LayerText {
    private static final int MOST_ELEMENTS = 64;
    private static final int MOST_SAMPLES = 1024;
    private static final Set<String> IN_DECLARATION = Set.of(
            Fields.SPECIFIER,
            Fields.TYPE_NAME,
            Fields.CUSTOM,
            Fields.VARIABILITY,
            Fields.DEFAULT,
            Fields.TIME_SAMPLES,
            Fields.TARGET_PATHS,
            Fields.CONNECTION_PATHS,
            Fields.PRIM_ORDER,
            Fields.PROPERTY_ORDER,
            Fields.SUB_LAYER_OFFSETS);

    private record Line(Spec spec, @Nullable String field, int depth, Supplier<String> text) {}

    private final List<Line> lines = new ArrayList<>();
    private final IdentityHashMap<Spec, Integer> starts = new IdentityHashMap<>();

    LayerText(Spec root) {
        add(root, null, 0, () -> "#usda 1.0");
        if (hasMetadata(root)) {
            add(root, null, 0, () -> "(");
            metadata(root, 0, ")");
        }
        body(root, 0);
    }

    public List<String> lines() {
        return new AbstractList<>() {
            @Override
            public String get(int index) {
                Line line = lines.get(index);
                return "    ".repeat(line.depth) + line.text.get();
            }

            @Override
            public int size() {
                return lines.size();
            }
        };
    }

    /** The line, from 1, of a spec's field, or else of the spec. */
    public int line(Spec spec, @Nullable String field) {
        int start = starts.getOrDefault(spec, 0);
        for (int at = start; field != null && at < lines.size(); at++) {
            Line line = lines.get(at);
            if (!line.spec.equals(spec)) {
                break;
            } else if (field.equals(line.field)) {
                return at + 1;
            }
        }
        return start + 1;
    }

    /** The spec that a line, from 1, belongs to. */
    public Spec specAt(int line) {
        return lines.get(line - 1).spec;
    }

    private void add(Spec spec, @Nullable String field, int depth, Supplier<String> text) {
        starts.putIfAbsent(spec, lines.size());
        lines.add(new Line(spec, field, depth, text));
    }

    private void body(Spec spec, int depth) {
        order(spec, Fields.PRIM_ORDER, spec.kind() == Spec.Kind.ROOT ? "rootPrims" : "nameChildren", depth);
        order(spec, Fields.PROPERTY_ORDER, "properties", depth);
        spec.properties().values().forEach(property -> property(property, depth));
        for (Spec child : spec.children().values()) {
            add(spec, null, 0, () -> "");
            String type = child.typeName().isEmpty() ? "" : child.typeName() + " ";
            prim(child, child.specifier().name().toLowerCase(Locale.ROOT) + " " + type, depth);
        }
        spec.variantSets().forEach((name, variants) -> {
            add(spec, null, depth, () -> "variantSet " + ValueText.quoted(name) + " = {");
            variants.values().forEach(variant -> prim(variant, "", depth + 1));
            add(spec, null, depth, () -> "}");
        });
    }

    private void order(Spec spec, String field, String word, int depth) {
        Value order = spec.field(field);
        if (order != null) {
            add(spec, field, depth, () -> "reorder " + word + " = " + ValueText.of(order, Integer.MAX_VALUE));
        }
    }

    private void prim(Spec spec, String head, int depth) {
        boolean metadata = hasMetadata(spec);
        add(spec, null, depth, () -> head + ValueText.quoted(spec.name()) + (metadata ? " (" : " {"));
        if (metadata) {
            metadata(spec, depth, ") {");
        }
        body(spec, depth + 1);
        add(spec, null, depth, () -> "}");
    }

    private void property(Spec spec, int depth) {
        boolean relationship = spec.kind() == Spec.Kind.RELATIONSHIP;
        String declared = (relationship
                        ? "rel"
                        : (spec.text(Fields.VARIABILITY).equals("uniform") ? "uniform " : "") + spec.typeName())
                + " " + spec.name();
        String listField = relationship ? Fields.TARGET_PATHS : Fields.CONNECTION_PATHS;
        Value list = spec.field(listField);
        Value value = spec.field(Fields.DEFAULT);
        boolean metadata = hasMetadata(spec);
        boolean custom = spec.flag(Fields.CUSTOM, false);
        if (value != null || metadata || custom || (list == null && spec.field(Fields.TIME_SAMPLES) == null)) {
            add(
                    spec,
                    Fields.DEFAULT,
                    depth,
                    () -> (custom ? "custom " : "")
                            + declared
                            + (value == null ? "" : " = " + ValueText.of(value, MOST_ELEMENTS))
                            + (metadata ? " (" : ""));
        }
        if (metadata) {
            metadata(spec, depth, ")");
        }
        if (spec.field(Fields.TIME_SAMPLES) instanceof TimeSamples samples) {
            add(spec, Fields.TIME_SAMPLES, depth, () -> declared + ".timeSamples = {");
            IntStream.range(0, Math.min(samples.size(), MOST_SAMPLES))
                    .forEach(i -> add(spec, null, depth + 1, () -> sample(samples, i)));
            add(
                    spec,
                    null,
                    depth,
                    () -> samples.size() > MOST_SAMPLES
                            ? "\u2026 " + Words.grouped(samples.size()) + " in all }"
                            : "}");
        }
        if (list != null) {
            field(spec, listField, relationship ? declared : declared + ".connect", list, depth);
        }
    }

    private static String sample(TimeSamples samples, int index) {
        String time = ValueText.number(samples.times()[index]) + ": ";
        try {
            return time + ValueText.of(samples.value(index), MOST_ELEMENTS) + ",";
        } catch (UncheckedIOException e) {
            return time + "/* cannot be read: " + FileException.explain(e) + " */";
        }
    }

    private static boolean hasMetadata(Spec spec) {
        return !IN_DECLARATION.containsAll(spec.fields().keySet());
    }

    private void metadata(Spec spec, int depth, String closing) {
        spec.fields().forEach((field, value) -> {
            if (field.equals(Fields.SUB_LAYERS)) {
                add(spec, field, depth + 1, () -> "subLayers = [");
                Layer.sublayers(spec).forEach(link -> add(spec, null, depth + 2, () -> ValueText.link(link) + ","));
                add(spec, null, depth + 1, () -> "]");
            } else if (!IN_DECLARATION.contains(field)) {
                field(spec, field, Fields.word(field), value, depth + 1);
            }
        });
        add(spec, null, depth, () -> closing);
    }

    private void field(Spec spec, String field, String word, Value value, int depth) {
        ListOp<String> edits = ValueText.edits(value);
        if (edits != null) {
            for (ListOp.Edit edit : ValueText.stated(edits)) {
                add(
                        spec,
                        field,
                        depth,
                        () -> (edit.keyword() + " " + word).strip() + " = "
                                + ValueText.list(edits.items(edit), MOST_ELEMENTS));
            }
        } else if (value instanceof Value.Dictionary dictionary) {
            add(spec, field, depth, () -> word + " = {");
            dictionary
                    .entries()
                    .forEach((key, entry) -> field(spec, field, ValueText.entry(key, entry), entry, depth + 1));
            add(spec, null, depth, () -> "}");
        } else {
            add(spec, field, depth, () -> word + " = " + ValueText.of(value, MOST_ELEMENTS));
        }
    }
}
