package scenelens.format.usd.layer;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.util.IntList;
import scenelens.util.Words;

/** The tokens of a {@code .usda}. Line ends count as spaces, and comments are passed over. */
final class Lexer extends TextScanner {
    private static final int LONGEST_WORD = WHOLE_BYTES - 2 * PADDING;

    /** Text that breaks the grammar. */
    static final class Mistake extends RuntimeException {
        private static final long serialVersionUID = 1;
        final long line;

        Mistake(long line, String message) {
            super(message, null, false, false);
            this.line = line;
        }
    }

    private final Limits limits;
    /** Names repeat from prim to prim, and are kept once. */
    private final Map<String, String> names = new HashMap<>();

    private final ByteArrayOutputStream collected = new ByteArrayOutputStream();
    /** The brackets that are open, as those that will close them. */
    private final IntList open = new IntList();

    Lexer(ByteSource source, ReadContext context) {
        super(source, context);
        limits = context.limits();
    }

    /** The first byte of the next token, or {@link #END}. */
    int next() {
        while (true) {
            int c = peek();
            if (c == '#' || (c == '/' && text[at + 1] == '/')) {
                skipLine();
            } else if (c == '/' && text[at + 1] == '*') {
                at += 2;
                while ((c = peek()) != END && !(c == '*' && text[at + 1] == '/')) {
                    at++;
                }
                at += c == END ? 0 : 2;
            } else {
                return c;
            }
        }
    }

    /** Passes a sign if it comes next. */
    boolean take(char sign) {
        if (next() != sign) {
            return false;
        }
        at++;
        if (sign == '(' || sign == '[' || sign == '{') {
            open.add(sign == '(' ? ')' : sign == '[' ? ']' : '}');
            if (open.size() > limits.nesting()) {
                Uncheck.run(() ->
                        Limits.check("line " + line + ": the nesting of brackets", open.size(), limits.nesting()));
            }
        } else if (sign == ')' || sign == ']' || sign == '}') {
            int match = open.size() - 1;
            while (match >= 0 && open.get(match) != sign && open.get(match) != '}') {
                match--;
            }
            open.truncate(match >= 0 && open.get(match) == sign ? match : open.size());
        }
        return true;
    }

    void expect(char sign) {
        if (!take(sign)) {
            throw expected("'" + sign + "'");
        }
    }

    /** Whether an item of a list follows. If not, this passes the closing bracket. */
    boolean hasItem(char closing, boolean first) {
        if (first || take(',')) {
            return !take(closing);
        } else if (!take(closing)) {
            throw expected("',' or '" + closing + "'");
        }
        return false;
    }

    /** The number of open brackets. */
    int depth() {
        return open.size();
    }

    /** Gives up on the closing of all but the outermost {@code level} brackets. */
    void abandon(int level) {
        open.truncate(Math.min(level, depth()));
    }

    Mistake expected(String what) {
        return new Mistake(
                line,
                next() == END
                        ? "the file ends where " + what + " should follow"
                        : what + " should stand where "
                                + Words.quoted(excerpt(at, 24).strip()) + " does");
    }

    boolean atName() {
        int c = next();
        return c != END && UsdPath.isNamePart(c) && (c < '0' || c > '9');
    }

    boolean atString() {
        int c = next();
        return c == '"' || c == '\'';
    }

    /** A keyword, type or name, with its namespaces. */
    String name() {
        if (!atName()) {
            throw expected("a name");
        }
        int from = at;
        while (UsdPath.isNamePart(text[at] & 0xFF) || text[at] == ':') {
            at++;
        }
        if (at - from > LONGEST_WORD) {
            throw new Mistake(line, "a name is longer than " + Words.grouped(LONGEST_WORD) + " bytes");
        }
        return shared(decode(from, at));
    }

    /** Passes a keyword if it comes next. */
    boolean take(String keyword) {
        if (next() != keyword.charAt(0)) {
            return false;
        }
        for (int i = 1; i < keyword.length(); i++) {
            if (text[at + i] != keyword.charAt(i)) {
                return false;
            }
        }
        int after = text[at + keyword.length()] & 0xFF;
        boolean whole = !UsdPath.isNamePart(after) && after != ':';
        at += whole ? keyword.length() : 0;
        return whole;
    }

    double number() {
        if ("tTfF".indexOf(next()) >= 0) {
            return truth();
        }
        int end = numberEnd();
        byte after = text[end];
        int failures = numbers.failures();
        // The scanner's numbers end at a space, and these mostly at a comma or a bracket.
        text[end] = ' ';
        double value = end == at ? 0 : numbers.parseDouble(text, at);
        text[end] = after;
        if (end == at || numbers.failures() > failures) {
            return truth();
        }
        at = end;
        return value;
    }

    /** Exact, where a double would not be. */
    long integer() {
        boolean negative = next() == '-';
        int from = negative ? at + 1 : at;
        int end = from;
        long value = 0;
        for (int digit; (digit = text[end] - '0') >= 0 && digit <= 9; end++) {
            value = value * 10 + digit;
        }
        if (end == from || end - from > 20 || text[end] == '.' || UsdPath.isNamePart(text[end] & 0xFF)) {
            return (long) number();
        }
        at = end;
        return negative ? -value : value;
    }

    private int numberEnd() {
        int end = at;
        for (int c; (c = text[end]) > ',' ? c == '-' || c == '.' || UsdPath.isNamePart(c) : c == '+'; ) {
            end++;
        }
        return end;
    }

    private int truth() {
        if (take("true") || take("True")) {
            return 1;
        } else if (take("false") || take("False")) {
            return 0;
        }
        throw expected("a number");
    }

    /** In single or double quotes, one or three of them. */
    String string() {
        if (!atString()) {
            throw expected("a quoted text");
        }
        return delimited(text[at], true);
    }

    String asset() {
        if (next() != '@') {
            throw expected("an asset between @ signs");
        }
        return delimited(text[at], false);
    }

    /** What stands between angle brackets. */
    String path() {
        if (next() != '<') {
            throw expected("a path between < and >");
        }
        return delimited((byte) '>', false);
    }

    private String delimited(byte closing, boolean escapes) {
        long first = line;
        boolean triple = tripled(at, closing);
        at += triple ? 3 : 1;
        collected.reset();
        while (true) {
            if (!hasMore() || (isLineEnd(text[at]) && !(triple && escapes))) {
                throw new Mistake(first, "a text or path is not closed by " + (char) closing);
            } else if (collected.size() > limits.lineBytes()) {
                throw new Mistake(first, "a text is longer than " + Words.bytes(limits.lineBytes()));
            }
            byte c = text[at];
            // An asset's name may end in @ signs of its own.
            if (c == closing && (!triple || (tripled(at, closing) && (escapes || text[at + 3] != closing)))) {
                at += triple ? 3 : 1;
                byte[] bytes = collected.toByteArray();
                checkEncoding(bytes, first);
                return shared(new String(bytes, StandardCharsets.UTF_8));
            } else if (c == '\\' && escapes && !isLineEnd(text[at + 1])) {
                at++;
                collected.write(escaped());
            } else if (c == '\\' && triple && tripled(at + 1, closing)) {
                collected.write(text, at + 1, 3);
                at += 4;
            } else if (isLineEnd(c)) {
                skipLine();
                collected.write('\n');
            } else {
                collected.write(text[at++]);
            }
        }
    }

    private boolean tripled(int from, byte sign) {
        return text[from] == sign && text[from + 1] == sign && text[from + 2] == sign;
    }

    private int escaped() {
        int radix = text[at] == 'x' ? 16 : Character.digit(text[at], 8) >= 0 ? 8 : 0;
        if (radix == 0) {
            int known = "abfnrtv".indexOf(text[at++]);
            return known < 0 ? text[at - 1] : "\007\b\f\n\r\t\013".charAt(known);
        }
        int end = at + 3;
        int value = 0;
        for (at += radix == 16 ? 1 : 0; at < end && Character.digit(text[at], radix) >= 0; at++) {
            value = value * radix + Character.digit(text[at], radix);
        }
        return value;
    }

    private String shared(String name) {
        return name.length() > 64 ? name : Objects.requireNonNullElse(names.putIfAbsent(name, name), name);
    }

    /** Passes a bracket and all up to the one that closes it. */
    void skipGroup() {
        int outside = depth();
        do {
            if (next() == END) {
                throw expected("a closing bracket");
            }
            skipToken();
        } while (depth() > outside);
    }

    /** After a mistake, moves to the next statement of the body whose brackets are {@code level} deep. */
    void recover(int level, long startedOn) {
        for (long last = startedOn; next() != END; ) {
            if (depth() <= level && line > last) {
                return;
            } else if (next() == '}'
                    && level > 0
                    && IntStream.range(level, depth()).noneMatch(i -> open.get(i) == '}')) {
                abandon(level);
                return;
            }
            try {
                skipToken();
            } catch (Mistake unclosed) {
                skipLine();
                continue;
            }
            last = line;
        }
    }

    private void skipToken() {
        int c = next();
        if (atString()) {
            string();
        } else if (c == '@') {
            asset();
        } else {
            take((char) c);
        }
    }
}
