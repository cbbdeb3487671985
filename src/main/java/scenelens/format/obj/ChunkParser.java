package scenelens.format.obj;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FindingLog;
import scenelens.format.io.TextScanner;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.util.IntList;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Parses stretches of an OBJ, one after another, with the same buffers. For one thread at a time. */
final class ChunkParser {
    private static final float FAR = DataArray.FAR_FOR_FLOATS;

    private static final Set<String> STATE_KEYWORDS = Set.of("o", "g", "s", "usemtl", "mtllib", "t");

    private final Path file;
    private final Vertices vertices = new Vertices();
    private final Corners faces = new Corners();
    private final Corners polylines = new Corners();
    private final Corners points = new Corners();
    private final float[] values = new float[7];
    private byte[] buffer = new byte[TextScanner.PADDING];
    private Statements in;
    private int[] counts = new int[Item.COUNT];
    private List<Chunk.Statement> statements = new ArrayList<>();
    private @Nullable List<IntList> itemLines;
    private int statementLine;
    private boolean exact;
    private boolean needsExact;

    ChunkParser(Path file) {
        this.file = file;
        this.in = new Statements(buffer, 0, 0, file, new FindingLog());
    }

    /**
     * Parses the bytes {@code from} to {@code to}. Positions are also kept as doubles if {@code exactPositions}, or if
     * floats would round them visibly.
     */
    Chunk parse(ByteSource source, long from, long to, boolean exactPositions) throws IOException {
        int length = (int) (to - from);
        if (buffer.length < length + TextScanner.PADDING) {
            buffer = new byte[length + length / 8 + TextScanner.PADDING];
        }
        source.read(from, buffer, 0, length);
        Chunk chunk = parse(from, length, exactPositions);
        return needsExact && !exactPositions ? parse(from, length, true) : chunk;
    }

    /** For each {@link Item}, the line of each one in the stretch, from 1. */
    List<IntList> trace(ByteSource source, long from, long to) throws IOException {
        List<IntList> lines = Stream.generate(IntList::new).limit(Item.COUNT).toList();
        itemLines = lines;
        parse(source, from, to, true);
        itemLines = null;
        return lines;
    }

    private Chunk parse(long offset, int length, boolean exactPositions) {
        FindingLog findings = new FindingLog();
        in = new Statements(buffer, length, offset, file, findings);
        counts = new int[Item.COUNT];
        statements = new ArrayList<>();
        exact = exactPositions;
        needsExact = false;
        while (in.hasMore()) {
            if (exact || !plainLines()) {
                statement();
            }
        }
        return new Chunk(
                (int) in.line - 1,
                counts,
                vertices.take(),
                List.of(faces.take(), polylines.take(), points.take()),
                statements,
                findings);
    }

    private boolean plainLines() {
        if (buffer[in.at] == 'f') {
            return add(Item.FACE, PlainLines.faces(in, faces));
        }
        return switch (buffer[in.at + 1]) {
            case ' ' -> add(Item.POSITION, PlainLines.rows(in, 1, 3, vertices.positions));
            case 't' -> add(Item.TEXCOORD, PlainLines.rows(in, 2, 2, vertices.texcoords));
            case 'n' -> add(Item.NORMAL, PlainLines.rows(in, 2, 3, vertices.normals));
            default -> false;
        };
    }

    private boolean add(Item item, int lines) {
        counts[item.ordinal()] += lines;
        return lines > 0;
    }

    private void statement() {
        if (in.toTerm()) {
            statementLine = (int) in.line;
            byte[] text = buffer;
            int at = in.at;
            int first = text[at] | 0x20;
            int second = text[at + 1] | 0x20;
            if (first == 'f' && in.endsTerm(at + 1)) {
                in.at++;
                primitive(Item.FACE, faces, 3);
            } else if (first == 'v' && in.endsTerm(at + 1)) {
                in.at++;
                position();
            } else if (first == 'v' && second == 'n' && in.endsTerm(at + 2)) {
                in.at += 2;
                normal();
            } else if (first == 'v' && second == 't' && in.endsTerm(at + 2)) {
                in.at += 2;
                texcoord();
            } else {
                other();
            }
        }
        in.skipLine();
    }

    private void position() {
        int from = in.at;
        int found = numbers(Item.POSITION, 3, 7);
        vertices.positions.add(values[0], values[1], values[2]);
        if (exact
                || (!needsExact
                        && (Math.abs(values[0]) >= FAR || Math.abs(values[1]) >= FAR || Math.abs(values[2]) >= FAR))) {
            exactPosition(from);
        }
        int row = count(Item.POSITION);
        if (found >= 6) {
            vertices.colors.rows.add(row);
            vertices.colors.values.add(values[3], values[4], values[5]);
            vertices.colors.values.add(found == 7 ? values[6] : Float.NaN);
        } else if (found == 4) {
            vertices.weights.rows.add(row);
            vertices.weights.values.add(values[3]);
        } else if (found == 5) {
            surplus("v5", "\"v\" has five numbers, which is neither a weight nor a colour. The first three are used.");
        }
    }

    /** Reads the coordinates again as doubles. */
    private void exactPosition(int from) {
        int resumeAt = in.at;
        long resumeLine = in.line;
        in.at = from;
        for (int i = 0; i < 3; i++) {
            double value = in.toTerm() ? in.nextDouble() : Double.NaN;
            needsExact |= Math.abs(value) >= FAR && value != values[i];
            if (exact) {
                vertices.addExact(value);
            }
        }
        in.at = resumeAt;
        in.line = resumeLine;
    }

    private void normal() {
        numbers(Item.NORMAL, 3, 3);
        vertices.normals.add(values[0], values[1], values[2]);
        count(Item.NORMAL);
    }

    private void texcoord() {
        int found = numbers(Item.TEXCOORD, 1, 3);
        vertices.texcoords.add(values[0]);
        vertices.texcoords.add(found > 1 ? values[1] : 0);
        int row = count(Item.TEXCOORD);
        if (found == 3 && values[2] != 0) {
            vertices.texcoordDepths.rows.add(row);
            vertices.texcoordDepths.values.add(values[2]);
        }
    }

    /** Reads up to {@code most} numbers into {@link #values}, with NaN for any of the first {@code least} that lack. */
    private int numbers(Item item, int least, int most) {
        int failures = in.numbers.failures();
        int commas = in.numbers.decimalCommas();
        int found = 0;
        while (found < most && in.toTerm()) {
            values[found++] = in.nextFloat();
        }
        if (found < least || in.numbers.failures() != failures || in.numbers.decimalCommas() != commas || in.toTerm()) {
            reportNumbers(item, found, least, failures);
            in.reportCommas(commas, statementLine);
        }
        return found;
    }

    private void reportNumbers(Item item, int found, int least, int failuresBefore) {
        String keyword = "\"" + item.keyword + "\"";
        if (in.numbers.failures() != failuresBefore) {
            bad(
                    item.keyword,
                    keyword + " holds a word that is not a number. It keeps its place, with NaN for that value.");
        } else if (found < least) {
            bad(
                    item.keyword,
                    keyword + " has " + Words.count(found, "number") + " and needs " + least
                            + ". It keeps its place, with NaN for the rest.");
        } else if (in.toTerm()) {
            surplus(
                    item.keyword + "+",
                    keyword + " has more than " + found + " values. The rest of the line is left out.");
        }
        Arrays.fill(values, Math.min(found, least), least, Float.NaN);
    }

    private void primitive(Item item, Corners corners, int least) {
        int size = 0;
        for (; in.toTerm(); size++) {
            corner(corners);
        }
        corners.endPrimitive();
        count(item);
        if (size < least) {
            bad(
                    item.keyword,
                    "\"" + item.keyword + "\" has " + Words.count(size, "corner") + " and needs " + least
                            + ", so it draws nothing.");
        }
    }

    private void corner(Corners corners) {
        byte[] text = buffer;
        int position = index(corners, 0);
        int texcoord = Attribute.ABSENT;
        int normal = Attribute.ABSENT;
        if (text[in.at] == '/') {
            in.at++;
            texcoord = index(corners, 1);
            if (text[in.at] == '/') {
                in.at++;
                normal = index(corners, 2);
            }
        }
        corners.add(position, texcoord, normal);
        if (!in.endsTerm(in.at)) {
            corners.breakLast();
            bad(
                    "corner",
                    "A corner holds " + Words.quoted(Statements.readable(in.term()))
                            + " where only whole numbers and slashes belong.");
        }
    }

    /** The index at the cursor, counted from 0; {@link Attribute#ABSENT} where there is none. */
    private int index(Corners corners, int slot) {
        int from = in.at;
        boolean negative = buffer[from] == '-';
        if (negative || buffer[from] == '+') {
            in.at++;
        }
        long value = 0;
        for (; buffer[in.at] >= '0' && buffer[in.at] <= '9'; in.at++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + buffer[in.at] - '0');
        }
        if (value == 0) {
            return in.at == from ? Attribute.ABSENT : Corners.BROKEN;
        } else if (negative) {
            corners.markRelative(slot);
            return (int) (counts[slot] - value);
        }
        return (int) value - 1;
    }

    private void other() {
        String word = in.term();
        String keyword = word.toLowerCase(Locale.ROOT);
        if (keyword.equals("l")) {
            primitive(Item.LINE, polylines, 2);
        } else if (keyword.equals("p")) {
            while (in.toTerm()) {
                corner(points);
                points.endPrimitive();
                count(Item.POINT);
            }
        } else if (STATE_KEYWORDS.contains(keyword)) {
            int[] before = {faces.primitives(), polylines.primitives(), points.primitives()};
            statements.add(new Chunk.Statement(keyword, in.remainder(), statementLine, before));
        } else if (isKeyword(keyword)) {
            in.remainder();
            String message = Words.quoted(keyword)
                    + " statements are skipped. Free-form curves and surfaces must be exported as polygons.";
            in.report(
                    keyword, statementLine, Finding.skipped(1, Noun.of(Words.quoted(keyword) + " statement"), message));
        } else {
            bad(
                    "junk",
                    "The line starts with " + Words.quoted(Statements.readable(word)) + ", which is no OBJ statement.");
        }
    }

    /** A letter and then letters, as in {@code shadow_obj}; {@code curv2} is the one keyword with a digit. */
    private static boolean isKeyword(String word) {
        return word.equals("curv2")
                || (word.length() <= 32 && word.chars().allMatch(c -> (c >= 'a' && c <= 'z') || c == '_'));
    }

    /** Counts one more of the item, and returns its number within the chunk. */
    private int count(Item item) {
        if (itemLines != null) {
            itemLines.get(item.ordinal()).add(statementLine);
        }
        return counts[item.ordinal()]++;
    }

    private void bad(String kind, String message) {
        in.report(kind, statementLine, Finding.of(FileRules.BAD_STATEMENT, 1, message));
    }

    private void surplus(String kind, String message) {
        in.report(
                kind,
                statementLine,
                Finding.of(FileRules.BAD_STATEMENT, 1, message)
                        .leavingOut(new Noun("line's surplus values", "lines' surplus values")));
    }
}
