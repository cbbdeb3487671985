package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.UnaryOperator;
import scenelens.format.hair.BinaryHair;
import scenelens.format.hair.Groom;
import scenelens.format.hair.TextHairWriter;
import scenelens.format.io.WriteContext;
import scenelens.geometry.hair.HairLook;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Hair;
import scenelens.work.Progress;

/** A groom: a {@code hair} shape with a binary file in Mitsuba 0.6, and a {@code linearcurve} in Mitsuba 3. */
record HairPart(Groom groom, MitsubaVersion version, String fileName) implements Part {
    /** None if no strand has a segment, since Mitsuba refuses an empty shape. */
    static List<Part> of(
            Instance placed, MitsubaVersion version, UnaryOperator<String> nameWithExtension, WriteContext context) {
        Groom groom = Groom.of((Hair) placed.shape(), true, HairLook.scale(placed.world()), context);
        if (groom.hair().strandCount() == 0) {
            return List.of();
        }
        if (groom.colorVaries()) {
            context.lose("Mitsuba's hair has no vertex colours, so each groom got its mean colour.");
        }
        if (version == MitsubaVersion.V0_6 && groom.radiusVaries()) {
            context.lose("Mitsuba 0.6 has one radius for a groom, so each got its mean radius.");
        }
        return List.of(
                new HairPart(groom, version, nameWithExtension.apply(version == MitsubaVersion.V3 ? "txt" : "hair")));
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
        return bsdfs.hair(HairLook.meanColor(groom.hair(), placed.material(-1)).linear());
    }

    @Override
    public SceneElement addShape(SceneElement parent, Instance placed, Bsdfs bsdfs) {
        return version == MitsubaVersion.V3
                ? parent.plugin("shape", "linearcurve").string("filename", fileName)
                : parent.plugin("shape", "hair").string("filename", fileName).number("radius", groom.meanRadius());
    }
}
