package scenelens.format.osg.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import scenelens.format.ListingBuilder;
import scenelens.scene.Property;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/** Lists a binary file's objects in the order of their offsets, each below the one that holds it. */
final class OsgOutline {
    private final List<Entry> entries = new ArrayList<>();

    /** {@code end} is no more than {@code start} for an object that holds no other. */
    private record Entry(long start, long end, String text, Reference reference) {}

    void add(long start, long end, String kind, String name, String detail, Reference reference) {
        if (start > 0) {
            String text =
                    kind + (name.isEmpty() ? "" : " " + Words.quoted(name)) + (detail.isEmpty() ? "" : ": " + detail);
            entries.add(new Entry(start, end, text, reference));
        }
    }

    void list(List<Property> header, ListingBuilder out) {
        out.add(0, 0, "header");
        header.forEach(property -> out.add(-1, 1, property.name() + ": " + property.text()));
        entries.sort(Comparator.comparingLong(Entry::start));
        Deque<Long> openEnds = new ArrayDeque<>();
        for (Entry entry : entries) {
            while (!openEnds.isEmpty() && openEnds.element() <= entry.start) {
                openEnds.pop();
            }
            boolean closed = entry.end > entry.start && entry.end < Long.MAX_VALUE;
            out.links()
                    .define(
                            entry.reference,
                            out.add(
                                    entry.start,
                                    openEnds.size(),
                                    entry.text,
                                    closed ? Words.bytes(entry.end - entry.start) : ""));
            openEnds.push(entry.end);
        }
    }
}
