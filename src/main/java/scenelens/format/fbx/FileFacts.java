package scenelens.format.fbx;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import scenelens.format.fbx.object.FbxDocument;
import scenelens.format.fbx.object.Properties;
import scenelens.scene.Conventions;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.UpAxis;
import scenelens.util.Words;

/** What a file says of itself. */
record FileFacts(int version, String form, String exporter, String application, double frameRate, Properties settings)
        implements Stated {
    private static final Map<Double, String> UNITS = Map.of(
            0.1, "millimetres", 1.0, "centimetres", 2.54, "inches", 30.48, "feet", 100.0, "metres", 1e5, "kilometres");

    static FileFacts of(FbxDocument document) {
        return new FileFacts(
                document.file().version(),
                document.file().binary() ? "binary" : "text",
                document.exporter(),
                document.application(),
                document.frameRate(),
                document.settings());
    }

    double centimetresPerUnit() {
        double stated = settings.number("UnitScaleFactor", 1);
        return stated > 0 && Double.isFinite(stated)
                ? new BigDecimal(stated).round(MathContext.DECIMAL32).doubleValue()
                : 1;
    }

    /** Such as "inches". */
    String unit() {
        return UNITS.getOrDefault(centimetresPerUnit(), "steps of " + Words.number(centimetresPerUnit()) + " cm");
    }

    /** From the file's axes to right, up and front; the identity where they make no sense. */
    private Matrix4d axes() {
        Matrix4d axes = new Matrix4d().scaling(0);
        List<String> names = List.of("CoordAxis", "UpAxis", "FrontAxis");
        for (int row = 0; row < 3; row++) {
            axes.setRowColumn(
                    row,
                    Math.floorMod((int) settings.number(names.get(row), row), 3),
                    settings.number(names.get(row) + "Sign", 1) < 0 ? -1 : 1);
        }
        return axes.determinant3x3() == 0 ? new Matrix4d() : axes.determineProperties();
    }

    Conventions conventions() {
        UpAxis up = axes().getRowColumn(1, 2) != 0 ? UpAxis.Z : UpAxis.Y;
        return new Conventions(
                up,
                centimetresPerUnit() / 100,
                0,
                Conventions.UvOrigin.BOTTOM_LEFT,
                false,
                true,
                UpAxis.Y.turnTo(up).mul(axes()));
    }

    private String direction(int row) {
        Vector3d along = axes().getRow(row, new Vector3d());
        return (along.get(along.maxComponent()) < 0 ? "-" : "+") + "XYZ".charAt(along.maxComponent());
    }

    @Override
    public List<Property> properties() {
        return Stream.of(
                        new Property("Version", version + ", " + form),
                        new Property("Exporter", exporter),
                        new Property("Application", application),
                        new Property("UnitScaleFactor", Words.number(centimetresPerUnit()) + ": " + unit()),
                        new Property(
                                "Axes", direction(1) + " up, " + direction(2) + " front, " + direction(0) + " right"),
                        Property.numbers("Frame rate", frameRate))
                .filter(property -> !property.text().isEmpty())
                .toList();
    }
}
