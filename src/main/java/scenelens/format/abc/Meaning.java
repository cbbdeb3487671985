package scenelens.format.abc;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ReadContext;
import scenelens.scene.ColorSpace;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.finding.Finding;
import scenelens.scene.rig.Lens;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Noun;
import scenelens.util.Words;

/**
 * What an object is, wherever instances place it.
 *
 * @param visible 0 for hidden, -1 for as the parent, and else shown
 * @param shape that of the first samples; null also where it is empty at all times
 */
record Meaning(
        @Nullable Xform xform,
        @Nullable Series visible,
        @Nullable ShapeSource source,
        @Nullable Shape shape,
        @Nullable Lens lens,
        Stated stated) {
    static final Meaning NONE = new Meaning(null, null, null, null, null, Stated.NONE);

    private static final int CAMERA_NUMBERS = 16;

    static Meaning of(
            AbcObject object,
            Samples samples,
            ColorSpace colorSpace,
            ToIntFunction<String> materialNamed,
            ReadContext context)
            throws IOException {
        Series visible = Series.of(object.properties.find("visible"), 1, samples);
        ShapeSource source =
                switch (object.kind) {
                    case "PolyMesh", "SubD", "Points" -> new MeshSource(object, colorSpace, materialNamed);
                    case "Curve" -> new CurveSource(object, colorSpace);
                    default -> null;
                };
        if (source != null) {
            Shape shape = source.first(samples, context);
            boolean empty = shape instanceof Hair hair
                    ? hair.strandCount() == 0
                    : ((Mesh) shape).positions().array().rows() == 0;
            return new Meaning(
                    null, visible, source, empty && source.varying().isEmpty() ? null : shape, null, Stated.NONE);
        }
        List<Property> properties = new ArrayList<>();
        Xform xform = null;
        Lens lens = null;
        Sampled core = object.schema().find(".core");
        if (object.kind.equals("Xform")) {
            xform = new Xform(object.schema(), samples);
            properties.addAll(xform.properties());
        } else if (object.kind.equals("Camera") && core != null) {
            lens = lens(object.name, samples.all(core, CAMERA_NUMBERS)[0], properties);
            if (core.varies()) {
                skip(
                        object,
                        new Noun("change of a camera's lens over time", "changes of cameras' lenses over time"),
                        "The lens of %s changes over time. Its first sample is used.",
                        context);
            }
        } else if (object.kind.equals("NuPatch")) {
            skip(
                    object,
                    Noun.of("NURBS surface"),
                    "%s is a NURBS surface, which is not drawn. Export it as polygons.",
                    context);
        } else if (!object.kind.isEmpty()) {
            skip(
                    object,
                    Noun.of(Words.printable(object.kind) + " object"),
                    "%s is of the schema " + Words.quoted(object.kind) + ", which is not read.",
                    context);
        }
        properties.addAll(samples.shown(object.schema().compound(".arbGeomParams")));
        return new Meaning(
                xform,
                visible,
                null,
                null,
                lens,
                AbcStated.of(properties, List.of(), object.schema().compound(".userProperties"), samples));
    }

    /** The focal length is in millimetres, and the film back in centimetres. */
    private static Lens lens(String name, double[] core, List<Property> properties) {
        properties.add(Property.numbers("Focal length (mm)", core[0]));
        properties.add(Property.numbers("Aperture (cm)", core[1], core[3]));
        properties.add(Property.numbers("Film offset (cm)", core[2], core[4]));
        properties.add(Property.numbers("F-stop", core[10]));
        properties.add(Property.numbers("Focus distance", core[11]));
        return new Lens(
                name,
                false,
                2 * Math.atan2(10 * core[3] / 2, core[0]),
                core[3] > 0 ? core[1] * core[5] / core[3] : 0,
                core[14],
                core[15]);
    }

    private static void skip(AbcObject object, Noun what, String sentence, ReadContext context) {
        String message = sentence.replaceFirst("%s", Matcher.quoteReplacement(Words.quoted(object.name)));
        context.findings()
                .add(
                        object.kind,
                        Finding.skipped(1, what, message).at(Location.atOffset(context.file(), object.offset)));
    }

    /** The small properties that change over time. */
    List<Series> varying() {
        return Stream.concat(
                        Stream.ofNullable(xform).flatMap(own -> own.varying().stream()),
                        Stream.ofNullable(visible).filter(own -> own.property().varies()))
                .toList();
    }
}
