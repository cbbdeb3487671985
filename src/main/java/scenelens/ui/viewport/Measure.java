package scenelens.ui.viewport;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.spatial.Circle;
import scenelens.geometry.spatial.Enclosure;
import scenelens.ui.viewport.display.Marks;
import scenelens.util.Units;
import scenelens.util.Words;

/** What the {@link Ruler} measures, and the clicks that this takes. */
enum Measure {
    DISTANCE("Distance", "the first point. Near a vertex, it snaps", "the second point"),
    ANGLE("Angle", "a point on one leg", "the corner", "a point on the other leg"),
    RADIUS("Radius", "three points on the arc", "the second point", "the third point"),
    VOLUME("Volume", "a closed surface");

    private static final int CIRCLE_PIECES = 96;

    private final String title;
    private final List<String> clicks;

    /** Words for the note, and marks for the picture. */
    record Reading(String text, Marks marks) {}

    Measure(String title, String... clicks) {
        this.title = title;
        this.clicks = List.of(clicks);
    }

    String title() {
        return title;
    }

    int clicks() {
        return clicks.size();
    }

    String prompt(int clicked) {
        return title + ": click " + clicks.get(clicked);
    }

    static Reading distance(List<Vector3dc> ends, Units units) {
        Vector3d step = ends.get(1).sub(ends.get(0), new Vector3d());
        String length = units.length(step.length());
        return new Reading(
                "Distance " + length + "   (x " + units.length(step.x) + ", y " + units.length(step.y) + ", z "
                        + units.length(step.z) + ")",
                new Marks(ends, ends, List.of(new Marks.Tag(step.mul(0.5).add(ends.get(0)), length))));
    }

    static Reading angle(List<Vector3dc> points) {
        Vector3dc corner = points.get(1);
        Vector3d first = points.get(0).sub(corner, new Vector3d());
        Vector3d second = points.get(2).sub(corner, new Vector3d());
        if (first.lengthSquared() == 0 || second.lengthSquared() == 0) {
            return new Reading("No angle: a leg has no length", new Marks(List.of(), points, List.of()));
        }
        double radians = Math.atan2(first.cross(second, new Vector3d()).length(), first.dot(second));
        String degrees = Words.number(Math.round(Math.toDegrees(radians) * 100) / 100.0) + "°";
        return new Reading(
                "Angle " + degrees,
                new Marks(
                        List.of(points.get(0), corner, corner, points.get(2)),
                        points,
                        List.of(new Marks.Tag(corner, degrees))));
    }

    static Reading radius(List<Vector3dc> points, Units units) {
        Vector3dc start = points.get(0);
        Circle circle = Circle.through(start, points.get(1), points.get(2));
        if (circle == null) {
            return new Reading("No radius: the three points lie on a line", new Marks(List.of(), points, List.of()));
        }
        List<Vector3dc> lines = new ArrayList<>(List.of(circle.center(), start));
        // Two ends for each piece of the circle: 0 and 1, 1 and 2, and so on.
        for (int end = 1; end <= 2 * CIRCLE_PIECES; end++) {
            lines.add(circle.turned(start, 2 * Math.PI * Math.floorDiv(end, 2) / CIRCLE_PIECES));
        }
        String radius = units.length(circle.radius());
        return new Reading(
                "Radius " + radius + "   (diameter " + units.length(2 * circle.radius()) + ")",
                new Marks(lines, points, List.of(new Marks.Tag(circle.center(), radius))));
    }

    static Reading volume(Enclosure piece, Units units) {
        List<Vector3dc> lines = new ArrayList<>();
        Marks.edgesOf(piece.bounds(), (from, to) -> lines.addAll(List.of(from, to)));
        String area = "   (surface " + units.area(piece.area()) + ")";
        if (piece.openEdges() > 0) {
            return new Reading(
                    "No volume: " + Words.count(piece.openEdges(), "edge is", "edges are") + " open or wound wrongly"
                            + area,
                    new Marks(lines, List.of(), List.of()));
        }
        String volume = units.volume(piece.volume());
        return new Reading(
                "Volume " + volume + area,
                new Marks(lines, List.of(), List.of(new Marks.Tag(piece.bounds().center(), volume))));
    }
}
