package scenelens.format.osg.stream;

import java.io.IOException;
import scenelens.format.osg.object.Constants;
import scenelens.util.Words;

/** Writes values as words, with spaces between them and blocks indented. */
class TextOutput implements Output {
    /** Deeper blocks are not indented further, so that a file grows no faster than its content. */
    private static final int DEEPEST_INDENT = 24;

    /** Takes the text piece by piece. */
    @FunctionalInterface
    interface Sink {
        void put(String text) throws IOException;
    }

    private final Sink sink;
    private int depth;
    private boolean inLine;

    TextOutput(Sink sink) {
        this.sink = sink;
    }

    @Override
    public void flag(boolean value) throws IOException {
        word(value ? "TRUE" : "FALSE");
    }

    @Override
    public void integer(int value) throws IOException {
        word(Integer.toString(value));
    }

    @Override
    public void mask(int value) throws IOException {
        word("0x" + Integer.toHexString(value));
    }

    @Override
    public void real(double value, boolean wide) throws IOException {
        word(wide ? Words.exact(value) : Words.exact((float) value));
    }

    @Override
    public void string(String value) throws IOException {
        word('"' + value.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
    }

    @Override
    public void word(String value) throws IOException {
        separate();
        sink.put(value);
    }

    @Override
    public void constant(Constants constants, String word) throws IOException {
        word(word);
    }

    @Override
    public void label(String word) throws IOException {
        word(word);
    }

    @Override
    public void openBlock() throws IOException {
        word("{");
        endLine();
        depth++;
    }

    @Override
    public void closeBlock() throws IOException {
        endLine();
        depth--;
        word("}");
        endLine();
    }

    @Override
    public void endLine() throws IOException {
        if (inLine) {
            sink.put("\n");
        }
        inLine = false;
    }

    /** Writes what goes before a word. */
    final void separate() throws IOException {
        sink.put(inLine ? " " : "  ".repeat(Math.min(depth, DEEPEST_INDENT)));
        inLine = true;
    }
}
