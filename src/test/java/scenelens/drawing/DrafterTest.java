package scenelens.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import scenelens.drawing.lines.PenRoute;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.Grouping;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.model.Spline;
import scenelens.drawing.planar.Splines;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.work.Progress;

class DrafterTest {
    private static final double TOLERANCE = 0.25;

    private static Drawing draw(RayCaster scene, boolean filled) {
        Look look = new Look(
                filled
                        ? new Look.Fills(
                                null, (instance, face) -> RayCaster.color(face), 2, 2, 0, new Look.Paint(false))
                        : null,
                filled ? Map.of() : Map.of(LineKind.EDGE, new Look.Pen(1, 0xFF000000, true)),
                40,
                false,
                TOLERANCE,
                Grouping.NONE,
                new Look.Cleaning(0, 0, true),
                new Look.CutFaces(null, 6));
        return Drafter.draw(
                scene.instances(),
                null,
                PageProjection.of(scene.camera(), RayCaster.SIZE, RayCaster.SIZE),
                look,
                Progress.NONE);
    }

    @Property(tries = 300, seed = "3", shrinking = ShrinkingMode.OFF)
    void everyPointHasTheColourThatARayFindsWithinTheTolerance(@ForAll long seed) {
        RayCaster scene = RayCaster.random(seed);
        List<Drawing.Region> regions = draw(scene, true).regions();
        List<Path2D> outlines = regions.stream().map(DrafterTest::outline).toList();
        Random random = new Random(seed);
        for (int i = 0; i < 400; i++) {
            double x = random.nextDouble(RayCaster.SIZE);
            double y = random.nextDouble(RayCaster.SIZE);
            int drawn = IntStream.range(0, regions.size())
                    .filter(r -> outlines.get(r).contains(x, y))
                    .map(r -> regions.get(r).argb())
                    .findFirst()
                    .orElse(0);
            assertThat(drawn == scene.colorAt(x, y)
                            || IntStream.range(0, 41 * 41)
                                    .anyMatch(near -> drawn
                                            == scene.colorAt(
                                                    x + (near % 41 - 20) * TOLERANCE / 20,
                                                    y + (Math.floorDiv(near, 41) - 20) * TOLERANCE / 20)))
                    .as("colour %x at %s, %s", drawn, x, y)
                    .isTrue();
        }
    }

    @Property(tries = 100, seed = "4", shrinking = ShrinkingMode.OFF)
    void edgesAreDrawnWhereARayReachesThemAndNowhereElse(@ForAll long seed) {
        RayCaster scene = RayCaster.random(seed & ~1L).inPerspective();
        List<Line2D> lines = segments(draw(scene, false));

        for (int corner = 0; corner < scene.corners().size(); corner++) {
            for (double t = 0.01; t < 1; t += 0.02) {
                Vector3d pixel = scene.projection()
                        .project(scene.corners()
                                .get(corner)
                                .lerp(scene.corners().get(ViewMesh.next(corner)), t, new Vector3d()));
                if (pixel == null
                        || pixel.z < 0
                        || Math.min(pixel.x, pixel.y) < 1
                        || Math.max(pixel.x, pixel.y) > RayCaster.SIZE - 1) {
                    continue;
                }
                double distance = lines.stream()
                        .mapToDouble(line -> line.ptSegDist(pixel.x, pixel.y))
                        .min()
                        .orElse(1e9);
                if (scene.depthAt(pixel.x, pixel.y) > pixel.z - 1e-9) {
                    assertThat(distance)
                            .as("distance from the visible %s to a line", pixel)
                            .isLessThanOrEqualTo(TOLERANCE);

                } else if (distance < TOLERANCE) {
                    assertThat(colorsAround(scene, pixel) > 1 || edgesAround(scene, pixel) > 1)
                            .as("the line at the hidden %s is another edge", pixel)
                            .isTrue();
                }
            }
        }
    }

    @Property(tries = 100, seed = "5")
    void noStretchIsDrawnTwice(@ForAll long seed) {
        List<Line2D> lines = segments(draw(RayCaster.random(seed | 1), false));
        for (Line2D line : lines) {
            for (Line2D other : lines) {
                boolean inside = other.ptSegDist(line.getP1()) < 1e-6 && other.ptSegDist(line.getP2()) < 1e-6;
                assertThat(line != other && inside && line.getP1().distance(line.getP2()) > 2)
                        .isFalse();
            }
        }
    }

    @Test
    void aPenTravelsLittleBetweenLines() {
        Random random = new Random(1);
        List<Spline> dashes = Stream.generate(() -> {
                    int x = random.nextInt(10_000);
                    int y = random.nextInt(10_000);
                    return Spline.through(x, y, x + 1, y);
                })
                .limit(2500)
                .toList();
        List<Spline> route = PenRoute.of(dashes);
        assertThat(route.stream().map(line -> Math.min(line.startX(), line.endX()) + " " + line.startY()))
                .containsExactlyInAnyOrderElementsOf(dashes.stream()
                        .map(line -> line.startX() + " " + line.startY())
                        .toList());
        // The shortest tour through n random points of a square is about 0.71 times its side times the root of n.
        assertThat(IntStream.range(1, route.size())
                        .mapToDouble(i -> Math.hypot(
                                route.get(i).startX() - route.get(i - 1).endX(),
                                route.get(i).startY() - route.get(i - 1).endY()))
                        .sum())
                .isLessThan(1.5 * 0.71 * 10_000 * 50);
    }

    /** A visible edge of loose triangles has different triangles on its two sides. */
    private static long colorsAround(RayCaster scene, Vector3d pixel) {
        return IntStream.range(0, 41 * 41)
                .map(near -> scene.colorAt(
                        pixel.x + (near % 41 - 20) / 30.0, pixel.y + (Math.floorDiv(near, 41) - 20) / 30.0))
                .distinct()
                .count();
    }

    /** Finds the edges of triangles that are seen too nearly edge on to show a colour. */
    private static long edgesAround(RayCaster scene, Vector3d pixel) {
        Vector3d ray = scene.projection()
                .unproject(pixel.x, pixel.y, 1)
                .sub(scene.camera().eye())
                .normalize();
        return IntStream.range(0, scene.corners().size())
                .filter(corner -> {
                    Vector3d from =
                            scene.corners().get(corner).sub(scene.camera().eye(), new Vector3d());
                    Vector3d plane = from.cross(scene.corners()
                                    .get(ViewMesh.next(corner))
                                    .sub(scene.camera().eye(), new Vector3d()))
                            .normalize();
                    return Math.abs(plane.dot(ray))
                            < 2 * TOLERANCE * scene.projection().pixelSize(1);
                })
                .count();
    }

    private static Path2D outline(Drawing.Region region) {
        Path2D path = new Path2D.Double();
        for (Spline ring : region.rings()) {
            path.moveTo(ring.startX() / 10.0, ring.startY() / 10.0);
            Splines.flattened(ring, 10).forEach(piece -> path.lineTo(piece.getX2(), piece.getY2()));
            path.closePath();
        }
        return path;
    }

    private static List<Line2D> segments(Drawing drawing) {
        return drawing.strokes().stream()
                .flatMap(strokes -> strokes.lines().stream())
                .flatMap(line -> Splines.flattened(line, 10).stream())
                .toList();
    }
}
