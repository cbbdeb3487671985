package scenelens.export.svg;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import scenelens.geometry.section.SectionPlane;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** A section's plane, written as a point and a normal: {@code PX,PY,PZ,NX,NY,NZ}. */
public record PlaneSyntax() implements ValueType<SectionPlane> {
    private static final ValueType<Double> NUMBER = new ValueType.Real(-1e30, 1e30);

    @Override
    public SectionPlane parse(String text) {
        String[] words = text.split(",", -1);
        if (words.length != 6) {
            throw new UsageException(Words.quoted(text) + " is not a point and a normal, as in 0,0,0,1,0,0");
        }
        double[] numbers = Arrays.stream(words)
                .mapToDouble(word -> NUMBER.parse(word.strip()))
                .toArray();
        Vector3d normal = new Vector3d(numbers[3], numbers[4], numbers[5]);
        if (!(normal.lengthSquared() > 1e-200)) {
            throw new UsageException("the normal of " + Words.quoted(text) + " has no length");
        }
        return new SectionPlane(new Vector3d(numbers[0], numbers[1], numbers[2]), normal);
    }

    @Override
    public String format(SectionPlane plane) {
        return Stream.of(plane.point(), plane.normal())
                .flatMap(vector -> Stream.of(vector.x(), vector.y(), vector.z()))
                .map(number -> Words.exact(number + 0.0))
                .collect(Collectors.joining(","));
    }

    @Override
    public String hint() {
        return "PX,PY,PZ,NX,NY,NZ";
    }
}
