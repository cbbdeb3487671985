package scenelens.format.osg.stream;

import java.io.IOException;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.Scalar;

/** A {@code .osgt} or {@code .osg} that is being written. */
public final class TextFile extends TextOutput implements FileOutput {
    private static final int INTEGERS_PER_LINE = 12;

    private final NumberWriter out;
    private final WriteContext context;

    public TextFile(NumberWriter out, WriteContext context) {
        super(out::text);
        this.out = out;
        this.context = context;
    }

    @Override
    public void real(double value, boolean wide) throws IOException {
        separate();
        number(value, wide);
    }

    @Override
    public void elements(OsgArray array) throws IOException {
        int components = array.type().components();
        int[] indices = array.indices();
        openBlock();
        for (int row = 0, rows = array.rows(); row < rows; row++) {
            if (indices != null) {
                separate();
                out.integer(indices[row]);
            } else {
                for (int c = 0; c < components; c++) {
                    real(array.get(row, c), array.type().scalar() == Scalar.DOUBLE);
                }
            }
            if (indices == null || (row + 1) % INTEGERS_PER_LINE == 0) {
                endLine();
            }
            if ((row & 0xFFF) == 0) {
                context.progress().checkCancelled();
            }
        }
        closeBlock();
    }

    private void number(double value, boolean wide) throws IOException {
        if (!Double.isFinite(value)) {
            context.lose("NaN and infinity, which OpenSceneGraph cannot read from a text: they are written as 0.");
            out.ascii('0');
        } else if (wide) {
            out.number(value);
        } else {
            out.number((float) value);
        }
    }
}
