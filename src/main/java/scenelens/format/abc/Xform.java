package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Property;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.rig.Trs;

/** A transform: a stack of operations, which take their numbers from one list. */
final class Xform {
    /** The ordinal is the high nibble of an operation's byte. */
    private enum Op {
        SCALE("Scale", 3),
        TRANSLATE("Translate", 3),
        ROTATE("Rotate about an axis", 4),
        MATRIX("Matrix", 16),
        ROTATE_X("Rotate X", 1),
        ROTATE_Y("Rotate Y", 1),
        ROTATE_Z("Rotate Z", 1);

        final String title;
        final int channels;

        Op(String title, int channels) {
            this.title = title;
            this.channels = channels;
        }
    }

    private final List<Op> ops = new ArrayList<>();
    private final @Nullable Series channels;
    private final @Nullable Series inherits;

    Xform(Compound schema, Samples samples) throws IOException {
        for (int code : samples.ints(schema.find(".ops"), Sampled.START)) {
            if (code < 0 || code >> 4 >= Op.values().length) {
                throw new Ogawa.Malformed(schema.offset(), "its transform has an unknown operation");
            }
            ops.add(Op.values()[code >> 4]);
        }
        channels = ops.isEmpty()
                ? null
                : Series.of(
                        schema.find(".vals"),
                        ops.stream().mapToInt(op -> op.channels).sum(),
                        samples);
        inherits = Series.of(schema.find(".inherits"), 1, samples);
    }

    List<Series> varying() {
        return Stream.of(channels, inherits)
                .filter(Objects::nonNull)
                .filter(series -> series.property().varies())
                .toList();
    }

    boolean inherits(double seconds) {
        return inherits == null || inherits.at(seconds) != 0;
    }

    /** The operations at the first sample. */
    List<Property> properties() {
        List<Property> properties = new ArrayList<>();
        for (int i = 0, at = 0; channels != null && i < ops.size(); at += ops.get(i++).channels) {
            properties.add(Property.numbers(
                    ops.get(i).title, Arrays.copyOfRange(channels.values()[0], at, at + ops.get(i).channels)));
        }
        if (!inherits(Sampled.START)) {
            properties.add(new Property("Inherits", "no: it ignores the transforms above"));
        }
        return properties;
    }

    Matrix4dc matrix(double seconds) {
        if (channels == null) {
            return AssetNode.IDENTITY;
        }
        Sampled.Between at = channels.property().at(seconds);
        Matrix4d from = matrix(channels.values()[at.from()]);
        return at.fraction() == 0 ? from : blend(from, matrix(channels.values()[at.to()]), at.fraction());
    }

    private Matrix4d matrix(double[] numbers) {
        Matrix4d matrix = new Matrix4d();
        int at = 0;
        for (Op op : ops) {
            double[] own = Arrays.copyOfRange(numbers, at, at + op.channels);
            at += op.channels;
            switch (op) {
                case SCALE -> matrix.scale(own[0], own[1], own[2]);
                case TRANSLATE -> matrix.translate(own[0], own[1], own[2]);
                case ROTATE -> {
                    Vector3d axis = new Vector3d(own).normalize();
                    if (axis.isFinite()) {
                        matrix.rotate(Math.toRadians(own[3]), axis);
                    }
                }
                // Rows for row vectors are the same numbers as columns for column vectors.
                case MATRIX -> matrix.mul(new Matrix4d().set(own));
                case ROTATE_X -> matrix.rotateX(Math.toRadians(own[0]));
                case ROTATE_Y -> matrix.rotateY(Math.toRadians(own[0]));
                case ROTATE_Z -> matrix.rotateZ(Math.toRadians(own[0]));
            }
        }
        return matrix;
    }

    /** Turns the short way and blends the rest, since exporters let angles jump between 180 and -180 degrees. */
    private static Matrix4d blend(Matrix4d from, Matrix4d to, double fraction) {
        Quaterniond start = new Quaterniond(Trs.of(from).rotation()).normalize();
        Quaterniond end = new Quaterniond(Trs.of(to).rotation()).normalize();
        Matrix4d stretch = new Matrix4d()
                .rotation(start)
                .transpose()
                .mul(from)
                .lerp(new Matrix4d().rotation(end).transpose().mul(to), fraction);
        return new Matrix4d()
                .rotation(start.slerp(end, fraction))
                .mul(stretch)
                .setTranslation(from.getTranslation(new Vector3d()).lerp(to.getTranslation(new Vector3d()), fraction));
    }
}
