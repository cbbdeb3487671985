package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import scenelens.format.hair.BinaryHair;
import scenelens.format.hair.Groom;
import scenelens.format.hair.TextHairWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.ColorGroups;
import scenelens.geometry.hair.HairLook;
import scenelens.scene.Rgb;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

/**
 * The strands of a groom that have one colour: a {@code hair} shape with a binary file in Mitsuba 0.6, and a
 * {@code linearcurve} or a {@code bsplinecurve} in Mitsuba 3.
 *
 * @param color null for the material's
 */
record HairPart(Groom groom, @Nullable Rgb color, MitsubaVersion version, String fileName) implements Part {
    /** None if no strand has a segment, since Mitsuba refuses an empty shape. */
    static List<Part> of(
            Hair hair, MitsubaVersion version, UnaryOperator<String> nameWithExtension, WriteContext context) {
        boolean three = version == MitsubaVersion.V3;
        Groom.loseAttributes(hair, context);
        Groom groom = Groom.of(hair, three ? Groom.Target.CURVES : Groom.Target.POLYLINES, context);
        if (groom.hair().strandCount() == 0) {
            return List.of();
        } else if (!three && groom.radiusVaries()) {
            context.lose("Mitsuba 0.6 has one radius for a shape, so each got its mean radius.");
        } else if (three && !groom.isSpline()) {
            context.note(
                    "Up to Mitsuba 3.9.1, highlights follow the strands only on B-splines: give --hair-curve b-spline.");
        }
        String extension = three ? "txt" : "hair";
        if (groom.hair().colors() == null) {
            return List.of(new HairPart(groom, null, version, nameWithExtension.apply(extension)));
        }
        int most = context.settings().get(MitsubaOptions.HAIR_COLORS);
        ColorGroups.Result split = ColorGroups.of(groom.hair(), most);
        if (!split.exact()) {
            context.lose("Mitsuba's hair has no vertex colours, so a groom's were reduced to " + most
                    + ". --hair-colors sets how many.");
        }
        if (split.cutsStrands()) {
            context.note("Strands were cut into pieces where their colour changes.");
        }
        return split.groups().stream()
                .<Part>map(group -> new HairPart(
                        groom.narrowedTo(group.hair()), group.color(), version, nameWithExtension.apply(extension)))
                .toList();
    }

    @Override
    public void write(OutputStream out, Progress progress) throws IOException {
        if (version == MitsubaVersion.V3) {
            TextHairWriter.writeCurves(groom, out, progress);
        } else {
            BinaryHair.write(groom.hair(), out, progress);
        }
    }

    @Override
    public boolean emits(Instance placed) {
        return false;
    }

    @Override
    public String defineBsdf(Instance placed, Bsdfs bsdfs) {
        return bsdfs.hair(Objects.requireNonNullElse(color, HairLook.color(placed.material(-1)))
                .linear());
    }

    @Override
    public SceneElement addShape(SceneElement parent, Instance placed, Bsdfs bsdfs) {
        return version == MitsubaVersion.V3
                ? parent.plugin("shape", groom.isSpline() ? "bsplinecurve" : "linearcurve")
                        .string("filename", fileName)
                : parent.plugin("shape", "hair").string("filename", fileName).number("radius", groom.meanRadius());
    }
}
