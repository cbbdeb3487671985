package scenelens.format.save;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.output.WriterOutputStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import scenelens.format.Formats;
import scenelens.format.io.ByteSource;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Origin;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Words;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** An asset as it was read and as it is now, with what corresponds to what. */
public final class Revision {
    private final Origin origin;
    private final Asset after;
    private final Matrix4dc transform;
    private final Map<Shape, Shape> shapes = new HashMap<>();
    private final Set<AssetNode> paired = new HashSet<>();
    private final ChangeLog log;

    public Revision(Origin origin, Asset after, ChangeLog log) throws IOException {
        this.origin = origin;
        this.after = after;
        this.log = log;
        if (!origin.stamp().isCurrent()) {
            throw new NotPatchableException("it has changed on disk since it was read");
        }
        Matrix4d added = new Matrix4d();
        AssetNode root = after.root();
        for (;
                root.kind().equals(AssetNode.ADDED_TRANSFORM);
                root = root.children().get(0)) {
            added.mul(root.transform());
        }
        if (!root.transform().equals(before().root().transform(), 0)) {
            added.mul(root.transform()).mul(before().root().transform().invert(new Matrix4d()));
        }
        transform = added.equals(AssetNode.IDENTITY, 0) ? AssetNode.IDENTITY : added;
        pair(before().root(), root);
    }

    private void pair(AssetNode old, AssetNode now) {
        if (paired.add(old)) {
            for (int s = 0; s < now.shapes().size(); s++) {
                shapes.put(
                        old.shapes().get(old.shapeIndex(now.shapeId(s))),
                        now.shapes().get(s));
            }
            for (int c = 0; c < now.children().size(); c++) {
                pair(
                        old.children().get(old.childIndex(now.childId(c))),
                        now.children().get(c));
            }
        }
    }

    public Asset before() {
        return origin.asRead();
    }

    public Asset after() {
        return after;
    }

    /** What the whole scene is turned and scaled by; {@link AssetNode#IDENTITY} itself if by nothing. */
    public Matrix4dc transform() {
        return transform;
    }

    /** What a shape of {@link #before} has become; null if it is gone. */
    public @Nullable Shape now(Shape old) {
        return shapes.get(old);
    }

    public @Nullable Mesh now(Mesh old) {
        return (Mesh) shapes.get(old);
    }

    public boolean changesGeometry() {
        return transform != AssetNode.IDENTITY || before().shapes().stream().anyMatch(shape -> now(shape) != shape);
    }

    /** A format without transforms takes them row by row, which would turn a mirrored scene inside out. */
    public void requireUpright() throws NotPatchableException {
        if (!(transform.determinant3x3() > 0)) {
            throw new NotPatchableException("the scene is mirrored");
        }
    }

    /** A position or a normal of {@link #after}, with the {@link #transform} applied. Other values stay. */
    public Vector3d placed(Attribute.Semantic semantic, Vector3d value) {
        if (transform != AssetNode.IDENTITY && semantic == Attribute.Semantic.POSITION) {
            transform.transformPosition(value);
        } else if (transform != AssetNode.IDENTITY
                && semantic == Attribute.Semantic.NORMAL
                && value.lengthSquared() > 0) {
            double length = value.length();
            transform.normal(new Matrix3d()).transform(value).normalize(length);
        }
        return value;
    }

    /** A number of an edited array as text, at the array's precision. */
    public static String digits(double value, DataArray array) {
        return array.isDouble() ? Words.exact(value + 0.0) : Words.exact((float) value + 0f);
    }

    /** For reading the file once more, to find where its parts lie. */
    public ReadContext reading(Progress progress) {
        return Formats.context(before().file(), origin.encoding(), origin.options(), new Unreported(progress));
    }

    /** Writes the file as it is. */
    public void copy(WriteContext context) throws IOException {
        try (OutputStream out = context.files().open()) {
            Files.copy(before().file(), out);
        }
    }

    /** Patches a text file, seen as UTF-8 without a byte order mark, and writes it in its own encoding and with its mark. */
    public void patchText(Path file, OutputStream out, IOConsumer<Patch> edits) throws IOException {
        try (ByteSource source = ByteSource.ofText(file, origin.encoding(), Limits.DEFAULT);
                Patch patch = new Patch(source, encoding(file, out), file, log)) {
            edits.accept(patch);
        }
    }

    /** Patches UTF-8 text that is part of the file. */
    public byte[] patchText(byte[] text, IOConsumer<Patch> edits) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (Patch patch = new Patch(ByteSource.of(text), out, before().file(), log)) {
            edits.accept(patch);
        }
        return out.toByteArray();
    }

    /** Patches the file's bytes as they are. Of one that {@code isText}, the changed lines are logged. */
    public void patchBytes(WriteContext context, boolean isText, IOConsumer<Patch> edits) throws IOException {
        try (ByteSource source = ByteSource.of(before().file());
                Patch patch = new Patch(source, context.files().open(), isText ? before().file() : null, log)) {
            edits.accept(patch);
        }
    }

    private OutputStream encoding(Path file, OutputStream out) throws IOException {
        Charset charset = origin.encoding();
        try (BOMInputStream in = ByteSource.withMark(file)) {
            if (in.hasBOM()) {
                out.write(in.getBOM().getBytes());
                charset = Charset.forName(in.getBOMCharsetName());
            }
        }
        return charset.equals(StandardCharsets.UTF_8)
                ? out
                : WriterOutputStream.builder()
                        .setWriter(new OutputStreamWriter(out, charset))
                        .setCharset(StandardCharsets.UTF_8)
                        .get();
    }
}
