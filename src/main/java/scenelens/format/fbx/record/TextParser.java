package scenelens.format.fbx.record;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.TextScanner;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;

/** Parses the text form: {@code Name: values { children }}, with arrays as {@code *3 { a: 1,2,3 }}. */
final class TextParser extends TextScanner {
    /** Of a file that does not say. */
    private static final int USUAL_VERSION = 7400;

    /** Of a 64-bit integer. */
    private static final int MOST_DIGITS = 19;

    private final ByteSource source;
    private final ReadContext context;
    private final ValueList values = new ValueList();
    private final Map<String, String> names = new HashMap<>();
    private boolean whole = true;

    /** Of the last value or brace. */
    private long lastLine;

    TextParser(ByteSource source, ReadContext context) {
        super(source, context);
        this.source = source;
        this.context = context;
    }

    RecordFile parse() throws IOException {
        FbxRecord root = new FbxRecord("", List.of(), records(1), 1, line);
        FbxRecord version = root.child("FBXHeaderExtension").child("FBXVersion");
        if (!version.exists() && !root.child("Objects").exists()) {
            throw new FileException("this is no FBX of version 6 or later: it has neither a header nor objects");
        }
        return new RecordFile(context.file(), source, root, (int) version.number(USUAL_VERSION), false, whole);
    }

    private List<FbxRecord> records(int depth) throws IOException {
        Limits.check("the nesting of records", depth, context.limits().nesting());
        List<FbxRecord> records = new ArrayList<>();
        while (whole) {
            int next = next();
            if (next == (depth > 1 ? '}' : END)) {
                at += depth > 1 ? 1 : 0;
                lastLine = line;
                break;
            } else if (next == END) {
                stop("the file ends early");
            } else if (isName()) {
                records.add(record(depth));
            } else {
                stop("a record's name is missing");
            }
        }
        return List.copyOf(records);
    }

    private FbxRecord record(int depth) throws IOException {
        long start = line;
        lastLine = line;
        int end = wordEnd();
        String name = names.computeIfAbsent(decode(at, end), same -> same);
        at = afterBlanks(end) + 1;
        boolean isArray = next() == '*';
        // A list may begin and end with a comma, and some exporters leave commas out at the ends of lines.
        for (int next = next(); whole && next != END && next != '{' && next != '}' && !isName(); next = next()) {
            lastLine = line;
            if (next == ',') {
                at++;
            } else if (next == '"') {
                values.add(string());
            } else {
                bareValue();
            }
        }
        List<Value> own = values.take();
        List<FbxRecord> children = List.of();
        if (whole && next() == '{') {
            at++;
            children = records(depth + 1);
        }
        return isArray
                ? new FbxRecord(
                        name,
                        List.of(
                                children.isEmpty()
                                        ? Numbers.NONE
                                        : children.get(0).numbers()),
                        List.of(),
                        start,
                        lastLine)
                : new FbxRecord(name, own, children, start, lastLine);
    }

    private void bareValue() {
        int end = wordEnd();
        int first = text[at] == '-' ? at + 1 : at;
        int digit = first;
        long magnitude = 0;
        while (digit < end && text[digit] >= '0' && text[digit] <= '9') {
            magnitude = 10 * magnitude + text[digit++] - '0';
        }
        if (end == at) {
            stop("a colon follows no name");
        } else if (digit == end && end > first && end - first <= MOST_DIGITS) {
            values.add(first > at ? -magnitude : magnitude);
        } else if (end == at + 1 && Character.isLetter(text[at])) {
            values.add(text[at]);
        } else {
            realOrWord(end);
        }
        at = end;
    }

    private void realOrWord(int end) {
        // The scanner of numbers would take the comma for a decimal one.
        byte after = text[end];
        int failures = numbers.failures();
        text[end] = ' ';
        double number = numbers.parseDouble(text, at);
        text[end] = after;
        if (numbers.failures() == failures && numbers.end() == end) {
            values.add(number);
        } else if (text[at] == '*' || Character.isLetter(text[at])) {
            values.add(new Value.Text(decode(at, end)));
        } else {
            values.add(Double.NaN);
            report("", line, Finding.of(FileRules.BAD_STATEMENT, 1, "A number cannot be read, and counts as NaN."));
        }
    }

    private Value.Text string() {
        long first = line;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (at++; hasMore() && text[at] != '"'; ) {
            int from = at;
            do {
                at++;
            } while (text[at] != '"' && text[at] != '\n');
            line += text[from] == '\n' ? 1 : 0;
            bytes.write(text, from, at - from);
        }
        if (hasMore()) {
            at++;
        } else {
            line = first;
            stop("a text has no closing quote");
        }
        byte[] stored = bytes.toByteArray();
        checkEncoding(stored, first);
        return Value.Text.of(
                new String(stored, StandardCharsets.UTF_8)
                        .replace("&quot;", "\"")
                        .replace("&cr;", "\r")
                        .replace("&lf;", "\n"),
                stored);
    }

    /** Moves past blanks and comments. */
    private int next() {
        while (peek() == ';') {
            skipLine();
        }
        return peek();
    }

    private boolean isName() {
        return text[at] > '9' && wordEnd() > at && text[afterBlanks(wordEnd())] == ':';
    }

    private int afterBlanks(int from) {
        int i = from;
        while (isBlank(text[i])) {
            i++;
        }
        return i;
    }

    private int wordEnd() {
        for (int i = at; ; i++) {
            int c = text[i] & 0xFF;
            if (c <= ' ' || c == ',' || c == ':' || c == ';' || c == '{' || c == '}' || c == '"') {
                return i;
            }
        }
    }

    private void stop(String cause) {
        whole = false;
        lastLine = line;
        context.findings().add(RecordFile.stopped(cause, location(line)));
    }
}
