package scenelens.drawing.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import scenelens.drawing.model.Drawing;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.planar.Hatcher;
import scenelens.drawing.planar.Segments;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.section.Section;
import scenelens.scene.shape.Mesh;

/** Traces a section's cut lines, and hatches its caps so that parts which touch differ. */
public final class SectionLines {
    /** Patterns lean left and right in turn, and each pair has one of these multiples of the spacing. */
    private static final double[] SPACINGS = {1, 0.6, 1.5, 0.8};

    private static final int MOST_LINES = 5000;
    private static final int NEIGHBOURS = 200;

    private SectionLines() {}

    public static List<Consumer<Tracer>> tasks(Section section, ViewMesh viewMesh, LineStyles styles, Look look) {
        List<Consumer<Tracer>> tasks = new ArrayList<>();
        Matrix4d toView = viewMesh.projection.toView();
        for (Section.Cut cut : section.cuts()) {
            Drawing.Ink ink = styles.of(
                    LineKind.CUT,
                    styles.layer(
                            cut.instance(),
                            cut.instance().material(((Mesh) cut.instance().shape()).faceMaterial(0))));
            tasks.add(tracer -> cut.forEachSegment((a, b) -> {
                tracer.edge(toView.transformPosition(a), toView.transformPosition(b), null, false, ink);
                if (look.fills() != null) {
                    tracer.looseBorder(a, b, null, null);
                }
            }));
        }
        List<Section.Cap> caps = section.caps();
        int[] patterns = patterns(caps);
        for (int i = 0; look.cutFaces().argb() == null && i < caps.size(); i++) {
            Section.Cap cap = caps.get(i);
            int pattern = patterns[i];
            int first =
                    viewMesh.parts.get(viewMesh.parts.size() - caps.size() + i).first();
            Drawing.Ink ink = styles.of(
                    LineKind.HATCH, styles.layer(cap.instance(), cap.instance().material(-1)));
            if (ink != null) {
                tasks.add(tracer -> hatch(
                        cap,
                        pattern,
                        look,
                        viewMesh.projection,
                        (a, b) -> tracer.hatch(a, b, other -> viewMesh.isCap(other) && other < first, ink)));
            }
        }
        return tasks;
    }

    /** Each cap gets the first pattern that the fewest of the caps near it have. */
    public static int[] patterns(List<Section.Cap> caps) {
        int[] patterns = new int[caps.size()];
        for (int i = 0; i < patterns.length; i++) {
            Envelope around = caps.get(i).outline().getEnvelopeInternal();
            around.expandBy(around.getDiameter() / 100);
            int[] uses = new int[2 * SPACINGS.length];
            for (int j = Math.max(0, i - NEIGHBOURS); j < i; j++) {
                uses[patterns[j]] += around.intersects(caps.get(j).outline().getEnvelopeInternal()) ? 1 : 0;
            }
            for (int pattern = 1; pattern < uses.length; pattern++) {
                patterns[i] = uses[pattern] < uses[patterns[i]] ? pattern : patterns[i];
            }
        }
        return patterns;
    }

    private static void hatch(
            Section.Cap cap, int pattern, Look look, PageProjection projection, BiConsumer<Vector3d, Vector3d> lines) {
        Matrix4d toView = projection.toView(cap.instance());
        Envelope box = cap.outline().getEnvelopeInternal();
        Vector3d middle = toView.transformPosition(new Vector3d(box.centre().x, box.centre().y, 0));

        Vector3d along = toView.transformDirection(new Vector3d(1, lean(pattern), 0).normalize());
        Vector3d sight = projection.perspective() ? middle.normalize(new Vector3d()) : new Vector3d(0, 0, 1);
        // How much closer the lines look than they are. Seen nearly edge on, they would only thicken the cut line.
        double squeeze =
                Math.abs(toView.transformDirection(new Vector3d(0, 0, 1)).dot(sight))
                        / along.cross(sight).length();
        if (!(squeeze > 0.02)) {
            return;
        }
        double spacing = look.cutFaces().spacing() * Math.abs(projection.pixelAt(middle.z)) / squeeze;
        hatch(cap, pattern, spacing, (a, b) -> lines.accept(toView.transformPosition(a), toView.transformPosition(b)));
    }

    /** Hands over a cap's hatching in the cap's own space, as new points. {@code spacing} is the first pattern's. */
    public static void hatch(Section.Cap cap, int pattern, double spacing, BiConsumer<Vector3d, Vector3d> lines) {
        Segments borders = new Segments();
        Geometry rings = cap.outline().getBoundary();
        for (int ring = 0; ring < rings.getNumGeometries(); ring++) {
            Coordinate[] points = rings.getGeometryN(ring).getCoordinates();
            for (int i = 1; i < points.length; i++) {
                borders.add(points[i - 1].x, points[i - 1].y, points[i].x, points[i].y, 0);
            }
        }
        double least = cap.outline().getEnvelopeInternal().getDiameter() / MOST_LINES;
        Segments hatch = Hatcher.hatch(
                borders, lean(pattern) * Math.PI / 4, Math.max(spacing * SPACINGS[pattern / 2], least), 0.37);
        for (int at = 0; at < 4 * hatch.count(); at += 4) {
            lines.accept(
                    new Vector3d(hatch.ends[at], hatch.ends[at + 1], 0),
                    new Vector3d(hatch.ends[at + 2], hatch.ends[at + 3], 0));
        }
    }

    private static int lean(int pattern) {
        return pattern % 2 == 0 ? 1 : -1;
    }
}
