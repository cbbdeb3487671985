package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.format.osg.object.ArrayType;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Malformed;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Places;
import scenelens.format.osg.object.Scalar;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.util.Words;

/** The values of a {@code .osgt} or {@code .osg}. A block's mark is the number of braces open inside it. */
public final class TextInput implements Input {
    private static final int FIRST_CAPACITY = 4096;

    /** From this many values on, an array is read on all cores. */
    private static final int MANY = 50_000;

    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w{}.:+|#-]*");

    private final Tokens tokens;
    private final ReadContext context;
    private final boolean old;
    private final @Nullable Places places;

    /** {@code old} is for a {@code .osg}, whose counts are mere hints. */
    public TextInput(ByteSource source, ReadContext context, boolean old, @Nullable Places places) {
        this.places = places;
        this.tokens = new Tokens(source, context, old);
        this.context = context;
        this.old = old;
    }

    public Tokens tokens() {
        return tokens;
    }

    @Override
    public long place() {
        return tokens.line;
    }

    @Override
    public @Nullable Places places() {
        return places;
    }

    @Override
    public long offset() {
        return tokens.position();
    }

    @Override
    public long nextValue() {
        tokens.peek();
        return offset();
    }

    @Override
    public Location location(long place) {
        return Location.atLine(context.file(), place);
    }

    @Override
    public boolean flag() throws IOException {
        if (tokens.take("TRUE") || tokens.take("ON")) {
            return true;
        }
        return !tokens.take("FALSE") && !tokens.take("OFF") && integer() != 0;
    }

    @Override
    public int integer() throws IOException {
        expectValue("a whole number");
        int value = tokens.integer();
        if (!tokens.wasNumber()) {
            throw malformed("a whole number is missing");
        }
        return value;
    }

    @Override
    public double real(boolean wide) throws IOException {
        expectValue("a number");
        double value = tokens.real(wide);
        if (!tokens.wasNumber()) {
            throw malformed("a number is missing");
        }
        return value;
    }

    @Override
    public String string() throws IOException {
        expectValue("a name");
        return placed(offset(), tokens.string());
    }

    @Override
    public String word() throws IOException {
        expectValue("a word");
        return tokens.next();
    }

    @Override
    public String constant(Constants constants) throws IOException {
        return constants.usual(word());
    }

    @Override
    public void label(String word) {
        tokens.take(word);
    }

    @Override
    public long enter() throws IOException {
        if (tokens.peek() != '{') {
            throw missing("an opening brace");
        }
        tokens.next();
        return tokens.depth();
    }

    @Override
    public void leave(long mark) throws IOException {
        while (tokens.depth() >= mark) {
            if (tokens.peek() == TextScanner.END) {
                throw Malformed.endsEarly(location(place()));
            }
            tokens.next();
        }
    }

    @Override
    public boolean canSkip() {
        return true;
    }

    @Override
    public boolean isSpent(long mark) throws IOException {
        int next = tokens.peek();
        if (next == TextScanner.END) {
            throw Malformed.endsEarly(location(place()));
        }
        return next == '}' && tokens.depth() <= mark;
    }

    /** The count before a list, or -1 if there is none. */
    int count() throws IOException {
        return tokens.atDigits() ? integer() : -1;
    }

    /** Reads a list's count and braces, and has {@code row} read each entry. */
    void rows(IORunnable row) throws IOException {
        rows(count(), row);
    }

    /** The same, after the count. */
    void rows(int count, IORunnable row) throws IOException {
        long line = place();
        if (hasBlock(count)) {
            long mark = enter();
            int found = 0;
            for (; !isSpent(mark); found++) {
                row.run();
            }
            leave(mark);
            compare(count, found, line);
        }
    }

    /** Whether a list of that count has braces. An empty one may have none. */
    private boolean hasBlock(int count) {
        return count != 0 || tokens.peek() == '{';
    }

    /** Reports a count that is wrong. The braces decide, but OpenSceneGraph would trust the count. */
    private void compare(int stated, int found, long line) {
        if (!old && stated != found) {
            new Malformed(
                            location(line),
                            "a list says that it has " + Words.count(stated, "entry", "entries") + " and has "
                                    + Words.grouped(found))
                    .report(context.findings(), "Those that it has are read.");
        }
    }

    @Override
    public OsgArray array(ArrayType type, boolean block) throws IOException {
        long from = nextValue();
        return placed(from, elements(type, count()));
    }

    /** The braces of an array, and what is between them. A file that ends there gives the elements so far. */
    OsgArray elements(ArrayType type, int count) throws IOException {
        long line = place();
        long expected = Math.max(0, (long) count * type.components());
        int capacity = (int) Math.min(expected, FIRST_CAPACITY);
        Object values = resized(type.scalar(), null, capacity);
        if (!hasBlock(count)) {
            return new OsgArray(type, values, line, line);
        }
        long mark = enter();
        tokens.peek();
        long firstLine = place();
        int size = 0;

        long lastLine = place();
        for (int next = tokens.peek(); next != '}' && next != TextScanner.END; next = tokens.peek()) {
            if (size == FIRST_CAPACITY && size == capacity && expected >= MANY && values instanceof float[] floats) {
                float[] more = tokens.manyFloats(floats, expected);
                values = more;
                size = more.length;
                capacity = size;
                lastLine = place();
                if (size > FIRST_CAPACITY) {
                    continue;
                }
            }
            if (size == capacity) {
                // The count is trusted only as far as the values bear it out.
                Limits.check(
                        "the number of values in an array",
                        size + 1L,
                        context.limits().arrayEntries());
                capacity = (int) Math.min(
                        4L * size + 16,
                        size < expected
                                ? Math.min(expected, context.limits().arrayEntries())
                                : context.limits().arrayEntries());
                values = resized(type.scalar(), values, capacity);
            }
            size = fill(values, size, Math.min(capacity - size, FIRST_CAPACITY) + size);
            lastLine = place();
        }
        if (tokens.peek() != TextScanner.END) {
            leave(mark);
            compare(count, size / type.components(), line);
        }
        if (size % type.components() != 0 && tokens.peek() != TextScanner.END) {
            new Malformed(location(line), "an array ends within an element")
                    .report(context.findings(), "That element is left out.");
        }
        size -= size % type.components();
        return new OsgArray(
                type, size == capacity ? values : resized(type.scalar(), values, size), firstLine, lastLine);
    }

    /** Reads values up to a closing brace or the index {@code to}, and returns the index reached. */
    private int fill(Object values, int from, int to) throws IOException {
        int size = from;
        for (int next; size < to && (next = tokens.peek()) != '}' && next != TextScanner.END; size++) {
            if (values instanceof float[] floats) {
                floats[size] = (float) tokens.real(false);
            } else if (values instanceof double[] doubles) {
                doubles[size] = tokens.real(true);
            } else {
                int value = tokens.integer();
                // No index is that large, so what cannot be read draws nothing.
                ((int[]) values)[size] = tokens.wasNumber() ? value : Integer.MAX_VALUE;
            }
            if (!tokens.wasNumber()) {
                passBadValue(next);
            }
        }
        return size;
    }

    private void passBadValue(int first) throws IOException {
        if (first == '{') {
            throw malformed("an array has no closing brace");
        }
        Location where = location(place());
        context.findings()
                .add(Finding.of(
                                FileRules.BAD_STATEMENT,
                                1,
                                Words.quoted(tokens.next())
                                        + " stands where an array needs a number. The element keeps its place.")
                        .at(where));
    }

    private static Object resized(Scalar scalar, @Nullable Object values, int length) {
        Object copy = scalar == Scalar.FLOAT
                ? new float[length]
                : scalar == Scalar.DOUBLE ? new double[length] : new int[length];
        if (values != null) {
            System.arraycopy(values, 0, copy, 0, Math.min(length, java.lang.reflect.Array.getLength(values)));
        }
        return copy;
    }

    /** Passes over an unknown word. One that no program writes, such as with a no-break space, may hide a keyword. */
    void pass(String word, long line) {
        if (!PLAIN_WORD.matcher(word).matches()) {
            String message = Words.quoted(word)
                    + " is skipped: it has a character that no keyword or number has, perhaps a no-break space.";
            context.findings()
                    .add(Finding.of(FileRules.BAD_STATEMENT, 1, message).at(location(line)));
        }
    }

    /** Reports a fault in a field and moves on to the next field of the object whose block has this mark. */
    void recover(Malformed fault, String field, long mark) throws IOException {
        if (tokens.peek() == TextScanner.END) {
            throw fault;
        }
        fault.report(context.findings(), "The rest of " + Words.quoted(field) + " is skipped.");
        leave(mark + 1);
    }

    private void expectValue(String what) throws IOException {
        int next = tokens.peek();
        if (next == '{' || next == '}' || next == TextScanner.END) {
            throw missing(what);
        }
    }

    private Malformed missing(String what) {
        return tokens.peek() == TextScanner.END
                ? Malformed.endsEarly(location(place()))
                : malformed(what + " is missing");
    }
}
