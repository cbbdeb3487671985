package scenelens.format.ply;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import scenelens.format.TextForm;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Writes a PLY's header lines and rows in the chosen form. */
final class PlyOutput implements Closeable {
    static final Option<Boolean> BIG_ENDIAN =
            Option.flag("big-endian", "Big-endian", "Writes a binary PLY with its most significant bytes first.");

    private final NumberWriter out;
    private final Progress progress;
    private final boolean text;
    private final ByteBuffer scratch = ByteBuffer.allocate(Double.BYTES);
    private boolean rowStarted;

    PlyOutput(WriteContext context) throws IOException {
        out = new NumberWriter(context.files().open());
        progress = context.progress();
        text = context.settings().get(TextForm.ASCII);
        Form binary = context.settings().get(BIG_ENDIAN) ? Form.BINARY_BIG_ENDIAN : Form.BINARY_LITTLE_ENDIAN;
        scratch.order(binary.order());
        header("ply");
        header("format " + (text ? Form.ASCII : binary).word() + " 1.0");
    }

    void header(String line) throws IOException {
        out.text(Words.printable(line)).ascii('\n');
    }

    void value(Scalar type, double value) throws IOException {
        if (!text) {
            type.put(scratch.clear(), value);
            for (int i = 0; i < type.bytes; i++) {
                out.ascii((char) scratch.get(i));
            }
            return;
        }
        if (rowStarted) {
            out.ascii(' ');
        }
        rowStarted = true;
        if (type.isWhole()) {
            out.integer((long) value);
        } else if (type == Scalar.FLOAT) {
            out.number((float) value);
        } else {
            out.number(value);
        }
    }

    void endRow() throws IOException {
        progress.checkCancelled();
        rowStarted = false;
        if (text) {
            out.ascii('\n');
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
