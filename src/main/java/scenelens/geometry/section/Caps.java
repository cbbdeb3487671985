package scenelens.geometry.section;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.index.intervalrtree.SortedPackedIntervalRTree;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.CoverageUnion;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;

/**
 * Fills the loops in which a plane meets a solid. The segments are noded and polygonised by JTS, and a polygon is inside
 * by its winding number, so that bodies which overlap are one; or by parity, where the faces are not wound alike.
 */
final class Caps {
    private static final GeometryFactory FACTORY = new GeometryFactory();

    /** Loose ends are joined across this share of the cut's size. */
    private static final double WIDEST_CRACK = 0.02;

    private Caps() {}

    /** {@code grid} is the distance below which points are one. Empty where the loops enclose nothing. */
    static Optional<Section.Cap> of(
            List<LineSegment> segments, double grid, Instance part, Material material, SectionPlane plane) {
        Map<Coordinate, Integer> balance = new TreeMap<>();
        for (LineSegment segment : segments) {
            balance.merge(segment.p0, -1, Integer::sum);
            balance.merge(segment.p1, 1, Integer::sum);
        }
        List<LineSegment> closed = new ArrayList<>(segments);
        closed.addAll(bridges(balance));
        boolean wound = balance.values().stream().allMatch(surplus -> Math.abs(surplus) < 2);
        SortedPackedIntervalRTree byHeight = new SortedPackedIntervalRTree();
        closed.forEach(segment -> byHeight.insert(segment.minY(), segment.maxY(), segment));
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.add(OverlayNG.overlay(
                FACTORY.createMultiLineString(closed.stream()
                        .map(segment -> segment.toGeometry(FACTORY))
                        .toArray(LineString[]::new)),
                FACTORY.createLineString(),
                OverlayNG.UNION,
                new PrecisionModel(1 / grid)));
        Geometry faces = polygonizer.getGeometry();
        Polygon[] inside = IntStream.range(0, faces.getNumGeometries())
                .mapToObj(i -> (Polygon) faces.getGeometryN(i))
                .filter(face -> {
                    int winding = winding(face.getInteriorPoint().getCoordinate(), byHeight);
                    return wound ? winding != 0 : winding % 2 != 0;
                })
                .toArray(Polygon[]::new);
        if (inside.length == 0) {
            return Optional.empty();
        }
        Geometry outline = TopologyPreservingSimplifier.simplify(
                CoverageUnion.union(FACTORY.createMultiPolygon(inside)), 2 * grid);
        Instance cap = new Instance(
                part.asset(), part.path(), triangles(part.shape().name(), outline), plane.frame(), material, true);
        return Optional.of(new Section.Cap(cap, outline));
    }

    private static Mesh triangles(String name, Geometry outline) {
        Geometry triangles = PolygonTriangulator.triangulate(outline);
        double[] points = new double[9 * triangles.getNumGeometries()];
        for (int t = 0; t < triangles.getNumGeometries(); t++) {
            Coordinate[] corners = triangles.getGeometryN(t).getCoordinates();
            // JTS winds its triangles clockwise, and a cap faces the removed side.
            for (int k = 0; k < 3; k++) {
                points[9 * t + 3 * k] = corners[2 - k].x;
                points[9 * t + 3 * k + 1] = corners[2 - k].y;
            }
        }
        return new Mesh(
                name,
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, points), null)),
                List.of(PrimitiveSet.Indexed.narrowest(
                        Mode.TRIANGLES, IntStream.range(0, points.length / 3).toArray())));
    }

    /** Joins each loose end to the nearest other one. */
    private static List<LineSegment> bridges(Map<Coordinate, Integer> balance) {
        Envelope all = new Envelope();
        STRtree index = new STRtree();
        Set<Coordinate> loose = new LinkedHashSet<>();
        balance.forEach((end, surplus) -> {
            all.expandToInclude(end);
            if (surplus % 2 != 0) {
                loose.add(end);
                index.insert(new Envelope(end), end);
            }
        });
        List<LineSegment> bridges = new ArrayList<>();
        for (double share = WIDEST_CRACK / 4096; share <= WIDEST_CRACK; share *= 8) {
            for (Coordinate end : List.copyOf(loose)) {
                Envelope around = new Envelope(end);
                around.expandBy(share * all.getDiameter());
                List<Coordinate> near = new ArrayList<>();
                index.query(around, other -> near.add((Coordinate) other));
                near.stream()
                        .filter(other -> !other.equals(end) && loose.contains(other) && loose.contains(end))
                        .min(Comparator.comparingDouble(end::distance))
                        .ifPresent(other -> {
                            loose.removeAll(List.of(end, other));
                            bridges.add(
                                    balance.getOrDefault(end, 0) > 0
                                            ? new LineSegment(end, other)
                                            : new LineSegment(other, end));
                        });
            }
        }
        return bridges;
    }

    private static int winding(Coordinate point, SortedPackedIntervalRTree byHeight) {
        int[] winding = {0};
        byHeight.query(point.y, point.y, item -> {
            LineSegment segment = (LineSegment) item;
            boolean rising = segment.p1.y > point.y;
            if (segment.p0.y > point.y != rising
                    && Orientation.index(segment.p0, segment.p1, point) == (rising ? 1 : -1)) {
                winding[0] += rising ? 1 : -1;
            }
        });
        return winding[0];
    }
}
