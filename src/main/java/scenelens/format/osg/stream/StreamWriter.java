package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.Layout;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.SetList;
import scenelens.scene.material.TextureImage;
import scenelens.scene.shape.PrimitiveSet;

/** Writes objects as a {@code .osgt} or {@code .osgb} of the current version has them, after the header. */
public final class StreamWriter {
    private static final int STORE_INLINE = 1;
    private static final int EXTERNAL_FILE = 2;

    private final FileOutput out;
    private final Schema schema;
    private final Runnable afterGeometry;
    private final ValueWriter values;
    private final Map<OsgObject, Integer> identities = new HashMap<>();
    private int lastId;

    public StreamWriter(FileOutput out, Schema schema, Runnable afterGeometry) {
        this.out = out;
        this.schema = schema;
        this.afterGeometry = afterGeometry;
        this.values = new ValueWriter(out, this::part);
    }

    public void object(OsgObject object) throws IOException {
        out.word(object.type().name());
        out.openBlock();
        if (identify(object)) {
            fields(object);
            if (object.is("Geometry")) {
                afterGeometry.run();
            }
        }
        out.closeBlock();
    }

    /** Writes the object's number, and tells whether this is its first use. */
    private boolean identify(OsgObject object) throws IOException {
        boolean first = !identities.containsKey(object);
        id(identities.computeIfAbsent(object, unused -> ++lastId));
        return first;
    }

    private void id(int id) throws IOException {
        number("UniqueID", id);
    }

    private void number(String label, int value) throws IOException {
        out.label(label);
        out.integer(value);
        out.endLine();
    }

    /** A text leaves out what is not stated. A binary file has every field but an optional one. */
    private void fields(OsgObject object) throws IOException {
        boolean binary = out instanceof BinaryFile;
        for (Field field : object.type().fields()) {
            boolean stated = object.has(field.name());
            if (binary && field.optional()) {
                out.flag(stated);
            }
            if (stated || (binary && !field.optional())) {
                out.label(field.name());
                values.write(field.layout(), ListedFields.orDefault(object, field));
                out.endLine();
            }
        }
    }

    private void part(Layout.Kind kind, @Nullable Object item) throws IOException {
        if (item instanceof OsgArray array) {
            vector(array);
        } else if (item instanceof SetList list) {
            out.integer(list.sets().size());
            if (!list.sets().isEmpty()) {
                sets(list.sets());
            }
        } else if (item instanceof OsgObject object) {
            if (kind == Layout.Kind.IMAGE) {
                image(object);
            } else {
                object(object);
            }
        } else {
            out.word("NULL");
        }
    }

    private void vector(OsgArray array) throws IOException {
        out.integer(array.rows());
        if (array.rows() > 0) {
            out.elements(array);
        }
    }

    private void sets(List<PrimitiveSet> sets) throws IOException {
        out.openBlock();
        for (PrimitiveSet set : sets) {
            out.word("osg::" + set.type());
            out.openBlock();
            id(++lastId);
            if (out instanceof BinaryFile) {
                // No name, no stated variance, no user data; no buffer object, and no instances.
                out.string("");
                out.constant(Constants.VARIANCE, "UNSPECIFIED");
                out.flag(false);
                out.flag(false);
                out.integer(0);
            }
            out.label("Mode");
            out.constant(Constants.PRIMITIVE, set.mode().name());
            out.endLine();
            if (!(set instanceof PrimitiveSet.Indexed)) {
                number("First", set.vertex(0));
            }
            OsgArray list = Sets.list(set);
            if (list == null) {
                number("Count", set.length());
            } else {
                out.label("vector");
                vector(list);
            }
            out.closeBlock();
        }
        out.closeBlock();
    }

    private void image(OsgObject image) throws IOException {
        out.label("ClassName");
        out.word("osg::Image");
        out.endLine();
        if (identify(image)) {
            TextureImage.Encoded inline = image.get(StoredImage.INLINE).first(TextureImage.Encoded.class);
            out.label(StoredImage.FILE);
            out.string(image.get(StoredImage.FILE).text());
            out.endLine();
            out.label("WriteHint");
            out.integer(inline == null ? EXTERNAL_FILE : STORE_INLINE);
            out.integer(inline == null ? StoredImage.EXTERNAL : StoredImage.WHOLE_FILE);
            if (inline != null) {
                ((BinaryFile) out).bytes(inline.bytes());
            }
            fields(schema.create("Object"));
        }
    }
}
