package scenelens.format.osg.stream;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.WriteContext;
import scenelens.format.osg.object.Constants;
import scenelens.format.osg.object.Field;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.SetList;
import scenelens.format.osg.object.States;
import scenelens.format.osg.object.Value;
import scenelens.scene.shape.PrimitiveSet;

/** Writes objects as a {@code .osg}. OpenSceneGraph wants a node's own keywords before its children. */
public final class OldWriter {
    private final TextFile out;
    private final WriteContext context;
    private final Runnable afterGeometry;
    private final ValueWriter values;
    private final Map<OsgObject, String> identities = new HashMap<>();

    public OldWriter(TextFile out, WriteContext context, Runnable afterGeometry) {
        this.out = out;
        this.context = context;
        this.afterGeometry = afterGeometry;
        this.values = new ValueWriter(out);
    }

    public void object(OsgObject object) throws IOException {
        if (reuse(object)) {
            return;
        }
        out.word(object.type().shortName());
        out.openBlock();
        identify(object);
        out.endLine();
        if (object.is("Material")) {
            material(object);
        } else if (object.is("StateSet")) {
            stateSet(object);
        }
        keywords(object);
        extras(object);
        for (String field : List.of("StateSet", "Light")) {
            OsgObject part = object.get(field).object();
            if (part != null) {
                object(part);
            }
        }
        if (object.is("Geometry")) {
            geometry(object);
        }
        children(object, "Children", "num_children");
        children(object, "Drawables", "num_drawables");
        out.closeBlock();
    }

    private boolean reuse(OsgObject object) throws IOException {
        String id = identities.get(object);
        if (id != null) {
            line("Use " + id);
        }
        return id != null;
    }

    private void identify(OsgObject object) throws IOException {
        String id = object.type().shortName() + "_" + identities.size();
        identities.put(object, id);
        out.word("UniqueID " + id);
    }

    private void line(String words) throws IOException {
        out.word(words);
        out.endLine();
    }

    private void quoted(String keyword, String text) throws IOException {
        out.label(keyword);
        out.string(text);
        out.endLine();
    }

    private void children(OsgObject object, String field, String keyword) throws IOException {
        if (object.has(field)) {
            line(keyword + " " + object.get(field).rowCount());
        }
        for (OsgObject child : object.objects(field)) {
            object(child);
        }
    }

    /** The fields that differ from the newer forms' only by name. */
    private void keywords(OsgObject object) throws IOException {
        for (Field field : object.type().fields()) {
            List<Field> group = field.oldName().isEmpty()
                            || field.oldName().equals(Field.FOLLOWS)
                            || (object.is("Material") && field.optional())
                    ? List.of()
                    : object.type().after(field.oldName());
            // OpenSceneGraph crashes on a keyword with an empty name, which says no more than none does.
            if (group.stream()
                    .anyMatch(each -> object.has(each.name())
                            && !object.get(each.name()).items().equals(List.of("")))) {
                out.label(field.oldName());
                for (Field each : group) {
                    value(each, ListedFields.orDefault(object, each));
                }
                out.endLine();
            }
        }
    }

    private void value(Field field, Value value) throws IOException {
        if (field.name().equals("RenderBinMode")) {
            out.word(value.text().replace("_RENDERBIN_DETAILS", ""));
        } else if (field.name().equals("ValueList")) {
            out.openBlock();
            for (Value row : value.rows()) {
                out.integer((int) row.number(0));
            }
            out.closeBlock();
        } else if (field.isList()) {
            values.rows(field.layout().get(0), value.rows());
        } else {
            values.write(field.layout(), value);
        }
    }

    /** The fields that have a layout of their own here. */
    private void extras(OsgObject object) throws IOException {
        OsgObject container = object.get("UserDataContainer").object();
        for (Value row : container == null
                ? List.<Value>of()
                : container.get("UDC_Descriptions").rows()) {
            quoted("description", row.text());
        }
        if (object.has("UserCenter")) {
            double[] sphere = object.get("UserCenter").numbers(0, 0, 0, -1);
            numbers("Center", Arrays.copyOf(sphere, 3), true);
            numbers("Radius", new double[] {sphere[3]}, true);
        }
        if (object.has(Nodes.fileField(object))) {
            List<Value> names = object.get(Nodes.fileField(object)).rows();
            out.word("FileNameList " + names.size());
            out.openBlock();
            for (Value name : names) {
                out.string(name.text());
                out.endLine();
            }
            out.closeBlock();
        }
        OsgObject image = object.get("Image").object();
        if (image != null) {
            quoted("file", image.get(StoredImage.FILE).text());
        }
        if (object.is("TexMat")) {
            numbers("", Nodes.matrix(object.get("Matrix")).get(new double[16]), true);
        }
        if (object.is("PolygonMode") && object.has("Mode")) {
            line("mode FRONT " + object.get("Mode").text());
            line("mode BACK " + object.get("Mode").lastText());
        }
    }

    private void numbers(String keyword, double[] numbers, boolean wide) throws IOException {
        out.label(keyword);
        for (double number : numbers) {
            out.real(number, wide);
        }
        out.endLine();
    }

    private void material(OsgObject material) throws IOException {
        for (Field field : material.type().fields()) {
            if (field.optional() && material.has(field.name())) {
                int size = field.name().equals("Shininess") ? 1 : 4;
                double[] stored = material.get(field.name()).numbers(new double[1 + 2 * size]);
                boolean bothSides = stored[0] != 0;
                numbers(field.oldName() + (bothSides ? "" : " FRONT"), Arrays.copyOfRange(stored, 1, 1 + size), false);
                if (!bothSides) {
                    numbers(field.oldName() + " BACK", Arrays.copyOfRange(stored, 1 + size, stored.length), false);
                }
            }
        }
    }

    private void stateSet(OsgObject stateSet) throws IOException {
        int hint = (int) stateSet.get("RenderingHint").number(0);
        line("rendering_hint "
                + (hint >= 0 && hint < OldState.HINTS.size() ? OldState.HINTS.get(hint) : Integer.toString(hint)));
        state(stateSet, States.NO_UNIT);
        for (int unit = 0; unit < States.units(stateSet); unit++) {
            out.word("textureUnit " + unit);
            out.openBlock();
            state(stateSet, unit);
            out.closeBlock();
        }
    }

    private void state(OsgObject stateSet, int unit) throws IOException {
        for (Value mode : States.modes(stateSet, unit)) {

            Integer digits = Constants.whole(mode.text());
            line((digits == null ? mode.text() : "0x" + Integer.toHexString(digits)) + " "
                    + (mode.lastText().contains("INHERIT")
                            ? "INHERIT"
                            : (States.isProtected(mode.lastText()) ? "PROTECTED|" : "")
                                    + (States.overrides(mode.lastText()) ? "OVERRIDE|" : "")
                                    + (States.isOn(mode.lastText()) ? "ON" : "OFF")));
        }
        for (Value attribute : States.attributes(stateSet, unit)) {
            if (States.overrides(attribute.lastText()) || States.isProtected(attribute.lastText())) {
                context.lose(
                        "OVERRIDE and PROTECTED on materials, textures and other attributes, which only .osgt and .osgb hold.");
            }
            object(Objects.requireNonNull(attribute.object()));
        }
    }

    private void geometry(OsgObject geometry) throws IOException {
        List<PrimitiveSet> sets = Objects.requireNonNull(
                        geometry.get("PrimitiveSetList").first(SetList.class))
                .sets();
        out.word("PrimitiveSets " + sets.size());
        out.openBlock();
        for (PrimitiveSet set : sets) {
            OsgArray list = Sets.list(set);
            out.word(set.type() + " " + set.mode() + (set instanceof PrimitiveSet.Indexed ? "" : " " + set.vertex(0)));
            out.integer(list == null ? set.length() : list.rows());
            if (list != null) {
                out.elements(list);
            }
            out.endLine();
        }
        out.closeBlock();
        for (String what : List.of("Vertex", "Normal", "Color", "SecondaryColor", "FogCoord")) {
            array(what, "", geometry.get(what + "Array").object());
        }
        for (String what : List.of("TexCoord", "VertexAttrib")) {
            List<Value> units = geometry.get(what + "ArrayList").rows();
            for (int unit = 0; unit < units.size(); unit++) {
                array(what, " " + unit, units.get(unit).object());
            }
        }
        afterGeometry.run();
    }

    private void array(String what, String unit, @Nullable OsgObject array) throws IOException {
        if (array == null) {
            return;
        }
        if (!what.equals("Vertex") && !what.equals("TexCoord")) {
            line(what + "Binding" + unit + " " + array.get("Binding").text().substring("BIND_".length()));
        }
        out.word(what + "Array" + unit);
        if (!reuse(array)) {
            OsgArray elements = Objects.requireNonNull(array.get("vector").first(OsgArray.class));
            identify(array);
            out.word(elements.type().name() + " " + elements.rows());
            out.elements(elements);
        }
    }
}
