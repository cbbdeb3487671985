package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Schema;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;

/** Reads the keywords of state in a {@code .osg} whose values differ in layout from the newer forms'. */
final class OldState {
    static final List<String> HINTS = List.of("DEFAULT_BIN", "OPAQUE_BIN", "TRANSPARENT_BIN");

    private final TextInput in;
    private final Tokens tokens;
    private final Schema schema;

    OldState(TextInput in, Schema schema) {
        this.in = in;
        this.tokens = in.tokens();
        this.schema = schema;
    }

    /** Reads what follows a keyword, and tells whether it is one of these. */
    boolean field(OsgObject object, String word) throws IOException {
        if (object.is("StateSet") && word.equals("rendering_hint")) {
            object.put(
                    "RenderingHint",
                    Value.of(tokens.atDigits() ? in.integer() : Math.max(0, HINTS.indexOf(in.word()))));
        } else if (object.is("StateSet")) {
            return mode(object, word.startsWith("GL_TEXTURE_") ? 0 : States.NO_UNIT, word);
        } else if (object.is("Material")) {
            return material(object, word);
        } else if (object.is("Texture") && (word.equals("file") || word.equals("image"))) {
            OsgObject image = new OsgObject(schema.get("Object"), in.place());
            object.put("Image", Value.of(image.put(StoredImage.FILE, Value.of(in.imageName()))));
        } else if (object.is("TexMat") && !object.has("Matrix") && word.matches("-?\\d*\\.?\\d+([eE][-+]?\\d+)?")) {
            Value matrix = Value.of(Double.parseDouble(word));
            while (matrix.items().size() < 16) {
                matrix.add(in.real(true));
            }
            object.put("Matrix", matrix);
        } else if (object.is("PolygonMode") && word.equals("mode")) {
            String side = in.word();
            String fill = in.word();
            String front = side.equals("BACK") && object.has("Mode")
                    ? object.get("Mode").text()
                    : fill;
            object.put("Mode", Value.of(side.equals("FRONT_AND_BACK"), front, fill));
        } else {
            return false;
        }
        return true;
    }

    /** Reads the value of an OpenGL mode, if the word names one. */
    boolean mode(OsgObject stateSet, int unit, String word) throws IOException {
        boolean isMode = (word.startsWith("GL_") || word.startsWith("0x")) && "OPI".indexOf(tokens.peek()) >= 0;
        if (isMode) {
            States.addMode(stateSet, unit, Constants.MODE.usual(word), in.constant(Constants.STATE));
        }
        return isMode;
    }

    private boolean material(OsgObject material, String word) throws IOException {
        if (word.equals("transparency")) {
            material.put(
                    "Diffuse",
                    Value.of(
                            true,
                            Arrays.copyOfRange(material.get("Diffuse").numbers(1, 0.8, 0.8, 0.8), 1, 4),
                            1 - in.real(false)));
            return true;
        }
        List<Field> fields = material.type().after(word);
        if (fields.isEmpty() || !fields.get(0).optional()) {
            return false;
        }
        boolean back = tokens.take("BACK");
        Value value = Value.of(!back && !tokens.take("FRONT"));
        for (int i = 0; i < (word.equals("shininess") ? 1 : 4); i++) {
            value.add(i == 3 && !tokens.atDigits() ? 1.0 : in.real(false));
        }
        String name = fields.get(0).name();
        if (!back) {
            material.put(name, value);
        } else if (material.has(name)) {
            value.items().stream().skip(1).forEach(material.edit(name)::add);
        }
        return true;
    }
}
