package scenelens.format.usd.layer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteCursor;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.util.Words;

/** The tokens, strings and paths that the rest of a crate names by number. */
final class CrateTables {
    private static final int HAS_CHILD = 1;
    private static final int HAS_SIBLING = 2;
    private static final int IS_PROPERTY = 4;

    private final CrateFile crate;
    private String[] tokens = {};
    private int[] strings = {};
    private @Nullable UsdPath[] paths = {};

    /** A place in the table of paths that is still to be read, and the parent of the path there. */
    private record Branch(long at, @Nullable UsdPath parent) {}

    CrateTables(CrateFile crate) {
        this.crate = crate;
    }

    String token(int number) throws FileException {
        return tokens[within(number, tokens.length, "token")];
    }

    String string(int number) throws FileException {
        return token(strings[within(number, strings.length, "string")]);
    }

    /** Null for the empty path. */
    @Nullable
    UsdPath path(int number) throws FileException {
        return paths[within(number, paths.length, "path")];
    }

    static int within(int number, int count, String thing) throws FileException {
        if (number < 0 || number >= count) {
            throw new FileException(
                    "the crate names " + thing + " " + number + ", but has only " + Words.grouped(count));
        }
        return number;
    }

    void readTokens(ByteCursor in) throws IOException {
        long count = in.readLong();
        long size = in.readLong();
        Limits.check("the unpacked size of the tokens", size, crate.limits().inflatedBytes());
        byte[] bytes =
                crate.since(4) ? Packing.block(in, size).array() : in.readBytes(in.fitting(size, "bytes of tokens", 1));
        if (count < 0 || count > bytes.length) {
            throw in.damaged("there are fewer tokens than announced");
        }
        tokens = new String[(int) count];
        for (int i = 0, from = 0; i < count; i++) {
            int end = from;
            while (end < bytes.length && bytes[end] != 0) {
                end++;
            }
            if (end == bytes.length) {
                throw in.damaged("there are fewer tokens than announced");
            }
            tokens[i] = new String(bytes, from, end - from, StandardCharsets.UTF_8);
            from = end + 1;
        }
    }

    void readStrings(ByteCursor in) throws IOException {
        strings = new int[in.fitting(in.readLong(), "strings", Integer.BYTES)];
        for (int i = 0; i < strings.length; i++) {
            strings[i] = in.readInt();
        }
    }

    void readPaths(ByteCursor in) throws IOException {
        int count = Packing.count(in, in.readLong(), crate.limits());
        Limits.check(
                "the number of paths in a layer", count, 4L * crate.limits().placements());
        if (crate.since(4)) {
            readPacked(in, count);
        } else {
            paths = new UsdPath[in.fitting(count, "paths", Integer.BYTES)];
            readRecords(in);
        }
    }

    private void readPacked(ByteCursor in, int total) throws IOException {
        int count = Packing.count(in, in.readLong(), crate.limits());
        if (count == 0 || total < count || total > count + 1) {
            throw in.damaged("the two counts of paths disagree");
        }
        int[] numbers = Packing.ints(in, count);
        int[] elements = Packing.ints(in, count);
        int[] jumps = Packing.ints(in, count);
        paths = new UsdPath[total];
        Deque<Branch> left = new ArrayDeque<>(List.of(new Branch(0, null)));
        while (!left.isEmpty()) {
            Branch branch = left.pop();
            int at = within((int) branch.at, count, "path");
            UsdPath path = define(in, numbers[at], branch.parent, Math.abs(elements[at]), elements[at] < 0);
            if (jumps[at] >= 0) {
                left.push(new Branch(at + Math.max(1L, jumps[at]), branch.parent));
            }
            if (jumps[at] > 0 || jumps[at] == -1) {
                left.push(new Branch(at + 1L, path));
            }
        }
    }

    private void readRecords(ByteCursor in) throws IOException {
        Deque<Branch> left = new ArrayDeque<>(List.of(new Branch(in.position(), null)));
        while (!left.isEmpty()) {
            Branch branch = left.pop();
            if (branch.at < 0 || branch.at > in.size()) {
                throw in.damaged("a path lies outside the file");
            }
            in.seek(branch.at).skip(crate.since(1) ? 0 : Integer.BYTES);
            int number = in.readInt();
            int element = in.readInt();
            int bits = in.readInt();
            UsdPath path = define(in, number, branch.parent, element, (bits & IS_PROPERTY) != 0);
            if ((bits & HAS_SIBLING) != 0) {
                left.push(new Branch((bits & HAS_CHILD) != 0 ? in.readLong() : in.position(), branch.parent));
            }
            if ((bits & HAS_CHILD) != 0) {
                left.push(new Branch(in.position(), path));
            }
        }
    }

    private UsdPath define(ByteCursor in, int number, @Nullable UsdPath parent, int element, boolean property)
            throws IOException {
        if (path(number) != null) {
            throw in.damaged("a path is defined twice");
        }
        UsdPath path = parent == null ? UsdPath.ROOT : below(parent, token(element), property);
        Limits.check("the nesting of prims", path.depth(), crate.limits().nesting());
        paths[number] = path;
        return path;
    }

    private static UsdPath below(UsdPath parent, String element, boolean property) {
        int equals = element.indexOf('=');
        if (property) {
            return parent.property(element);
        } else if (element.startsWith("{") && equals > 0 && element.endsWith("}")) {
            return parent.variant(element.substring(1, equals), element.substring(equals + 1, element.length() - 1));
        } else if (element.startsWith("[") && element.endsWith("]")) {
            return parent.target(element.substring(1, element.length() - 1));
        }
        return parent.child(element);
    }
}
