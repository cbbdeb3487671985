package scenelens.format.osg.patch;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.stream.Sets;
import scenelens.format.save.NotPatchableException;
import scenelens.scene.shape.PrimitiveSet;

/** Puts edited primitive sets in the place of the stored ones. Each keeps its identity, name and buffer object. */
final class SetEdits {
    /** Above any number that OpenSceneGraph gives out. */
    private static final int FIRST_NEW_ID = 1_000_000_000;

    private static final int INDICES_PER_LINE = 12;

    private final Places places;
    private final Edits edits;
    private final Places.Form form;
    /** The sets that are stored once and used in several places. */
    private final Set<PrimitiveSet> shared = Collections.newSetFromMap(new IdentityHashMap<>());

    private int nextId = FIRST_NEW_ID;

    SetEdits(Places places, Edits edits) {
        this.places = places;
        this.edits = edits;
        form = edits.form();
        Set<PrimitiveSet> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        places.geometries().keySet().forEach(mesh -> mesh.sets().stream()
                .filter(set -> !seen.add(set))
                .forEach(shared::add));
    }

    void apply(SetList list, List<PrimitiveSet> sets) throws IOException {
        List<PrimitiveSet> old = list.sets();
        List<Places.StoredSet> stored = places.sets(list);

        long anchor = places.of(list).from();
        int count = sets.size();
        for (int s = 0; s < old.size(); s++) {
            if (s < sets.size() && isSame(old.get(s), sets.get(s))) {
                continue;
            }
            if (stored.get(s).values() == null || shared.contains(old.get(s)) || old.get(s) == Sets.NOTHING) {
                throw new NotPatchableException(
                        "a primitive set that changes is shared, or of a kind that is not understood");
            } else if (s < sets.size()) {
                change(stored.get(s), old.get(s), sets.get(s));
            } else if (s == 0 || stored.get(s).definesObjects()) {
                change(
                        stored.get(s),
                        old.get(s),
                        new PrimitiveSet.Range(old.get(s).mode(), 0, 0));
                count++;
            } else {
                edits.replace(
                        stored.get(s - 1).whole().to(), stored.get(s).whole().to(), "", anchor);
            }
        }
        if (sets.size() > old.size()) {
            Places.Span last = stored.get(stored.size() - 1).whole();
            String newLine = newLine(last.from());
            String more = sets.stream()
                    .skip(old.size())
                    .map(set -> newLine + whole(set, newLine))
                    .collect(Collectors.joining());
            edits.replace(last.to(), last.to(), more, anchor);
        }
        if (count != old.size() && places.of(list).to() > anchor) {
            edits.replace(places.of(list), edits.integer(count));
        }
    }

    private static boolean isSame(PrimitiveSet one, PrimitiveSet other) {
        return one.mode() == other.mode()
                && one.type().equals(other.type())
                && one.runCount() == other.runCount()
                && IntStream.rangeClosed(0, one.runCount()).allMatch(run -> one.runStart(run) == other.runStart(run))
                && IntStream.range(0, one.length()).allMatch(k -> one.vertex(k) == other.vertex(k));
    }

    private void change(Places.StoredSet stored, PrimitiveSet old, PrimitiveSet edited) throws IOException {
        // Indices keep their type, unless it is all that the edit changes.
        PrimitiveSet set = old instanceof PrimitiveSet.Indexed before
                        && edited instanceof PrimitiveSet.Indexed after
                        && !Arrays.equals(before.indices(), after.indices())
                ? new PrimitiveSet.Indexed(
                        after.mode(), after.indices(), Math.max(before.indexBytes(), after.indexBytes()))
                : edited;
        Places.Span values = Objects.requireNonNull(stored.values());
        edits.replace(stored.name(), name(set));
        String newLine = newLine(form.old() || isEarly() ? stored.whole().from() : values.from());
        String text = values(set, stored.instances(), newLine);
        String was = edits.isText() ? edits.chars(values.from(), values.to()) : "";
        if (set instanceof PrimitiveSet.Indexed now
                && old instanceof PrimitiveSet.Indexed
                && was.contains("{")
                && was.endsWith("}")
                && old.length() > 0
                && set.length() > 0) {
            int head = was.substring(0, was.indexOf('{')).stripTrailing().length();
            edits.replace(
                    new Places.Span(values.from(), values.from() + head),
                    text.substring(0, text.indexOf('{')).stripTrailing());
            new WordList(values, edits)
                    .changeTo(
                            Arrays.stream(now.indices())
                                    .mapToObj(Integer::toUnsignedString)
                                    .toList(),
                            1,
                            edits);
        } else {
            // An early set's list is a block of its own, which is replaced with it.
            edits.replace(
                    values.from(), values.to(), text, isEarly() ? stored.whole().from() : values.from());
        }
    }

    /** The line end and the indentation before an offset of a text; nothing in a binary file. */
    private String newLine(long offset) throws IOException {
        String before = edits.isText() ? edits.chars(Math.max(0, offset - 256), offset) : "";
        Matcher end = Pattern.compile("\\R[ \\t]*\\z").matcher(before);
        return end.find() ? end.group() : edits.isText() ? "\n" : "";
    }

    private boolean isEarly() {
        return !form.old() && form.version() < Schema.ARRAY_OBJECTS;
    }

    private String name(PrimitiveSet set) {
        if (!isEarly()) {
            return edits.word(form.old() ? set.type() : "osg::" + set.type());
        }
        return constant(Constants.SET, set.type().equals(Sets.RUNS) ? Sets.EARLY_RUNS : set.type());
    }

    private String constant(Constants constants, String word) {
        return edits.isText() ? word : edits.integer(Objects.requireNonNull(constants.value(word)));
    }

    private String whole(PrimitiveSet set, String newLine) {
        if (form.old() || isEarly()) {
            return name(set) + (edits.isText() ? " " : "") + values(set, 0, newLine);
        } else if (edits.isText()) {
            return name(set) + " {" + newLine + "  UniqueID " + nextId++ + newLine + "  "
                    + values(set, 0, newLine + "  ") + newLine + "}";
        }
        // No name, no stated variance, no user data, no buffer object where there is a place for one, and no instances.
        return name(set)
                + edits.block(edits.integer(nextId++)
                        + edits.word("")
                        + constant(Constants.VARIANCE, "UNSPECIFIED")
                        + "\0".repeat(form.version() < Schema.BUFFER_OBJECTS ? 1 : 2)
                        + edits.integer(0)
                        + values(set, 0, ""));
    }

    /** The mode, and the range or the list, as this form has them. */
    private String values(PrimitiveSet set, int instances, String newLine) {
        OsgArray list = Sets.list(set);
        String mode = constant(Constants.PRIMITIVE, set.mode().name());
        String first = set instanceof PrimitiveSet.Indexed ? "" : edits.integer(set.vertex(0));
        String count = edits.integer(list == null ? set.length() : list.rows());
        String counted = isEarly() && form.version() >= Schema.INSTANCE_COUNTS ? edits.integer(instances) : "";
        if (!edits.isText()) {
            return mode
                    + counted
                    + first
                    + count
                    + (list == null ? "" : isEarly() ? edits.block(entries(list, "")) : entries(list, ""));
        }
        String entries = list == null ? "" : "{" + entries(list, newLine + "  ") + newLine + "}";
        if (form.old()) {
            return spaced(mode, first, count, instances > 0 ? edits.integer(instances) : "")
                    + (list == null ? "" : newLine + entries);
        } else if (isEarly()) {
            return spaced("GL_" + mode, counted, first, count, entries);
        }
        return "Mode " + mode + (first.isEmpty() ? "" : newLine + "First " + first) + newLine
                + (list == null ? "Count " + count : spaced("vector", count, list.rows() == 0 ? "" : entries));
    }

    private String entries(OsgArray list, String newLine) {
        StringBuilder entries = new StringBuilder();
        for (int row = 0; row < list.rows(); row++) {
            entries.append(row % INDICES_PER_LINE == 0 || !edits.isText() ? newLine : " ")
                    .append(edits.number(list.type().scalar(), list.get(row, 0)));
        }
        return entries.toString();
    }

    private static String spaced(String... words) {
        return Arrays.stream(words).filter(word -> !word.isEmpty()).collect(Collectors.joining(" "));
    }
}
