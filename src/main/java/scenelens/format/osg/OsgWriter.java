package scenelens.format.osg;

import java.io.IOException;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import scenelens.format.Formats;
import scenelens.format.io.NumberWriter;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.graph.NodeObjects;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.stream.BinaryFile;
import scenelens.format.osg.stream.OldWriter;
import scenelens.format.osg.stream.StreamWriter;
import scenelens.format.osg.stream.TextFile;
import scenelens.scene.graph.Asset;

/** Writes the form that the target's extension names, as OpenSceneGraph 3.6 reads it. */
final class OsgWriter {
    private static final int SCENE = 1;

    private final Schema schema = new Schema(Schema.CURRENT);
    private final WriteContext context;
    private final OsgObject root;
    private final int geometries;
    private int written;

    private OsgWriter(Asset asset, WriteContext context) throws IOException {
        this.context = context;
        NodeObjects objects = new NodeObjects(asset, schema, context);
        root = objects.root(context.progress().part(0, 0.5));
        geometries = objects.geometryCount();
    }

    static void write(Asset asset, WriteContext context) throws IOException {

        OsgWriter writer = new OsgWriter(asset, context);
        String form = Formats.extension(context.target());
        try (OutputStream out = context.files().open()) {
            if (form.equals("osgb")) {
                writer.binary(out);
            } else {
                writer.text(out, form.equals("osg"));
            }
        }
    }

    private void afterGeometry() {
        context.progress().part(0.5, 1).step(++written, geometries);
    }

    private void text(OutputStream out, boolean old) throws IOException {
        if (context.settings().get(OsgFormat.COMPRESS)) {
            context.note("Only a .osgb can be compressed.");
        }
        try (NumberWriter numbers = new NumberWriter(out)) {
            TextFile text = new TextFile(numbers, context);
            if (old) {
                new OldWriter(text, context, this::afterGeometry).object(root);
            } else {
                numbers.text(
                        OsgFormat.TEXT_MAGIC + " Scene\n#Version " + Schema.CURRENT + "\n#Generator Scenelens 1\n\n");
                new StreamWriter(text, schema, this::afterGeometry).object(root);
            }
        }
    }

    private void binary(OutputStream out) throws IOException {
        boolean compress = context.settings().get(OsgFormat.COMPRESS);
        BinaryFile header = new BinaryFile(out, context.progress());
        // No flags: the file has neither domains, nor a schema, nor block sizes.
        for (int value : new int[] {OsgFormat.MAGIC_LOW, OsgFormat.MAGIC_HIGH, SCENE, Schema.CURRENT, 0}) {
            header.integer(value);
        }
        header.string(compress ? OsgFormat.ZLIB : "0");
        header.flush();
        try (OutputStream rest = compress ? new GZIPOutputStream(out, 1 << 16) : out) {
            BinaryFile body = new BinaryFile(rest, context.progress());
            new StreamWriter(body, schema, this::afterGeometry).object(root);
            body.flush();
        }
    }
}
