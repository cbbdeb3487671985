package scenelens.format.abc;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;

/** Reads an {@link Archive}. An object that is damaged is reported and left out. */
final class ArchiveParser {
    private static final int INLINE_METADATA = 0xFF;
    private static final int HASH_BYTES = 32;
    private static final int NEWEST_VERSION = 0;

    private static final int HAS_SAMPLING = 1 << 8;
    private static final int HAS_CHANGED_RANGE = 1 << 9;
    private static final int IS_CONSTANT = 1 << 11;

    private final Ogawa file;
    private final ReadContext context;
    private final List<TimeSampling> samplings = new ArrayList<>();
    private final List<Map<String, String>> sharedMetadata = new ArrayList<>(List.of(Map.of()));

    /** Only samples may be shared, so meeting anything else twice means a loop. */
    private final Set<Long> visited = new HashSet<>();

    ArchiveParser(Ogawa file, ReadContext context) {
        this.file = file;
        this.context = context;
    }

    Archive parse() throws IOException {
        long link = file.root();
        long[] root = group(link);
        if (root.length < 6) {
            throw new Ogawa.Malformed(link, "the Ogawa container holds no Alembic archive");
        }
        try {
            if (file.data(root[0]).getInt() > NEWEST_VERSION) {
                context.findings()
                        .add(Finding.of(
                                FileRules.NEWER_VERSION, 1, "The archive's layout is newer than that of Alembic 1.8."));
            }
            for (ByteBuffer in = file.data(root[4]); in.hasRemaining(); ) {
                samplings.add(sampling(in, root[4]));
            }
            if (samplings.isEmpty()) {
                samplings.add(TimeSampling.IDENTITY);
            }
            for (ByteBuffer in = file.data(root[5]); in.hasRemaining() && sharedMetadata.size() < INLINE_METADATA; ) {
                sharedMetadata.add(metadata(text(in, in.get() & 0xFF)));
            }
            ByteBuffer own = file.data(root[3]);
            return new Archive(
                    file.data(root[1]).getInt(),
                    metadata(text(own, own.remaining())),
                    object("", Map.of(), root[2], 1));
        } catch (BufferUnderflowException e) {
            throw new Ogawa.Malformed(link, "the archive's headers end early");
        }
    }

    static void report(Ogawa.Malformed fault, String objectName, ReadContext context) {
        context.findings()
                .add(
                        fault.reason,
                        Finding.of(
                                        FileRules.DAMAGED,
                                        1,
                                        Words.quoted(objectName) + " cannot be read: " + fault.reason
                                                + ". Export the file again.")
                                .at(Location.atOffset(context.file(), fault.offset)));
    }

    private static TimeSampling sampling(ByteBuffer in, long link) throws Ogawa.Malformed {
        in.getInt();
        double cycle = in.getDouble();
        int count = in.getInt();
        double[] times = new double[count < 0 || count > in.remaining() / Double.BYTES ? 0 : count];
        Arrays.setAll(times, unused -> in.getDouble());
        TimeSampling sampling = new TimeSampling(cycle, times);
        if (!sampling.isValid()) {
            throw new Ogawa.Malformed(link, "a time sampling has no usable times");
        }
        return sampling;
    }

    private AbcObject object(String name, Map<String, String> metadata, long link, int depth) throws IOException {
        Limits.check("the nesting of objects", depth, context.limits().nesting());
        context.progress().checkCancelled();
        long[] parts = group(link);
        Compound properties =
                parts.length > 0 && parts[0] > 0 ? compound("", Map.of(), parts[0], depth) : Compound.EMPTY;
        List<AbcObject> children = new ArrayList<>();
        ByteBuffer in = headers(parts);
        in.limit(Math.max(0, in.limit() - HASH_BYTES));
        for (int index = 1; in.hasRemaining(); index++) {
            String childName;
            Map<String, String> childMetadata;
            try {
                childName = text(in, in.getInt());
                int shared = in.get() & 0xFF;
                childMetadata = shared == INLINE_METADATA ? metadata(text(in, in.getInt())) : shared(shared, link);
            } catch (BufferUnderflowException e) {
                throw new Ogawa.Malformed(link, "the list of children ends early");
            }
            long child = member(parts, index, link);
            try {
                children.add(object(childName, childMetadata, child, depth + 1));
            } catch (Ogawa.Malformed fault) {
                report(fault, childName, context);
            }
        }
        return new AbcObject(name, link, metadata, properties, children);
    }

    private Compound compound(String name, Map<String, String> metadata, long link, int depth) throws IOException {
        Limits.check("the nesting of properties", depth, context.limits().nesting());
        long[] parts = group(link);
        Compound compound = new Compound(name, link, metadata, new LinkedHashMap<>(), new LinkedHashMap<>());
        ByteBuffer in = headers(parts);
        try {
            for (int index = 0; in.hasRemaining(); index++) {
                addProperty(in, member(parts, index, link), compound, depth);
            }
        } catch (BufferUnderflowException e) {
            throw new Ogawa.Malformed(link, "the list of properties ends early");
        }
        return compound;
    }

    private void addProperty(ByteBuffer in, long link, Compound owner, int depth) throws IOException {
        int info = in.getInt();
        boolean isCompound = (info & 3) == 0;
        int count = isCompound ? 0 : number(in, info);
        boolean ranged = !isCompound && (info & HAS_CHANGED_RANGE) != 0;
        boolean constant = (info & IS_CONSTANT) != 0;
        int first = ranged ? number(in, info) : constant ? 0 : 1;
        int last = ranged ? number(in, info) : constant ? 0 : count - 1;
        int sampling = !isCompound && (info & HAS_SAMPLING) != 0 ? number(in, info) : 0;
        String name = text(in, number(in, info));
        int shared = info >> 20 & 0xFF;
        Map<String, String> metadata =
                shared == INLINE_METADATA ? metadata(text(in, number(in, info))) : shared(shared, owner.offset());
        if (isCompound) {
            owner.compounds().put(name, compound(name, metadata, link, depth + 1));
            return;
        }
        boolean isArray = (info & 3) != 1;
        int pod = info >> 4 & 0xF;
        // An array's data alternates with its dimensions, which follow from the data's size.
        int stride = isArray ? 2 : 1;
        long stored = count == 0 ? 0 : first == 0 || last < first ? 1 : last - (long) first + 2;
        long[] parts = group(link);
        if (pod >= Pod.values().length
                || count < 0
                || first < 0
                || (count > 0 && last >= count)
                || sampling < 0
                || sampling >= samplings.size()
                || stored * stride > parts.length) {
            throw new Ogawa.Malformed(
                    owner.offset(), "the header of the property " + Words.quoted(name) + " does not fit its samples");
        }
        long[] links = new long[(int) stored];
        Arrays.setAll(links, sample -> parts[stride * sample]);
        owner.values()
                .put(
                        name,
                        new Sampled(
                                name,
                                link,
                                metadata,
                                isArray,
                                Pod.values()[pod],
                                Math.max(1, info >> 12 & 0xFF),
                                count,
                                stored > 1 ? first : 0,
                                samplings.get(sampling),
                                links));
    }

    private long[] group(long link) throws IOException {
        return file.group(unvisited(link));
    }

    /** A group's last part describes the others. */
    private ByteBuffer headers(long[] parts) throws IOException {
        return parts.length == 0 || parts[parts.length - 1] >= 0
                ? ByteBuffer.allocate(0)
                : file.data(unvisited(parts[parts.length - 1]));
    }

    private long unvisited(long link) throws Ogawa.Malformed {
        if (Ogawa.offset(link) != 0 && !visited.add(link)) {
            throw new Ogawa.Malformed(link, "a part of the hierarchy is used twice");
        }
        return link;
    }

    private static long member(long[] parts, int index, long owner) throws Ogawa.Malformed {
        if (index >= parts.length - 1) {
            throw new Ogawa.Malformed(owner, "a group has fewer members than it names");
        }
        return parts[index];
    }

    private Map<String, String> shared(int index, long owner) throws Ogawa.Malformed {
        if (index >= sharedMetadata.size()) {
            throw new Ogawa.Malformed(owner, "it names metadata that the file lacks");
        }
        return sharedMetadata.get(index);
    }

    /** A number as wide as the property's header says. */
    private static int number(ByteBuffer in, int info) {
        return switch (info >> 2 & 3) {
            case 0 -> in.get() & 0xFF;
            case 1 -> in.getChar();
            default -> in.getInt();
        };
    }

    private static String text(ByteBuffer in, int length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private static Map<String, String> metadata(String text) {
        Map<String, String> pairs = new LinkedHashMap<>();
        for (String pair : text.split(";", -1)) {
            int equals = pair.indexOf('=');
            if (equals > 0) {
                pairs.put(pair.substring(0, equals), pair.substring(equals + 1));
            }
        }
        return pairs;
    }
}
