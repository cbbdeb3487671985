package scenelens.format.io;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;

/** Turns a file's bytes into text for people, and reports those that its encoding does not allow. */
public record TextDecoder(Charset charset, FindingLog findings) {
    /** For the names in a binary file, which has no byte order mark. */
    public static TextDecoder of(ReadContext context) {
        return new TextDecoder(context.encoding(), context.findings());
    }

    /** All of {@code bytes}, which lie at {@code where}. */
    public String decode(byte[] bytes, Location where) {
        String text = new String(bytes, charset);
        if (text.indexOf('\uFFFD') >= 0 && isMalformed(bytes, 0, bytes.length, true)) {
            report(where);
        }
        return text;
    }

    /** A field of fixed size, whose text ends at its first zero byte. */
    public String decodeTerminated(byte[] field, Location where) {
        int length = 0;
        while (length < field.length && field[length] != 0) {
            length++;
        }
        return decode(Arrays.copyOf(field, length), where);
    }

    /** Unless the bytes are {@code whole}, they may end within a character. */
    boolean isMalformed(byte[] bytes, int from, int to, boolean whole) {
        return charset.newDecoder()
                .decode(ByteBuffer.wrap(bytes, from, to - from), CharBuffer.allocate(to - from), whole)
                .isError();
    }

    void report(Location where) {
        String message = "The text is not " + charset.name()
                + ", so names may look wrong. Give its encoding, as in --encoding windows-1252.";
        findings.add(Finding.of(FileRules.NOT_UTF8, 1, message).at(where));
    }
}
