package scenelens.ui.viewport.display;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.spatial.StandIn;
import scenelens.geometry.topology.Triangles;
import scenelens.scene.shape.Elements;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * The picture of a selection. Faces are tinted, and more faintly where something hides them. Outlines, edges and
 * vertices are never hidden: a few become bold {@link Marks}, and many become thin lines.
 */
public final class Highlight {
    private static final int MAX_BOLD_LINES = 1200;
    private static final int MAX_LINES = 100_000;
    private static final int MAX_DOTS = 2000;
    private static final int MAX_TRIANGLES = Detail.DIRECT;

    /** A region of up to this many faces is outlined as if each were named. */
    private static final int FEW_FACES = 24;

    private static final double TINT = 0.42;
    private static final double HIDDEN_TINT = 0.13;

    private final Selected selected;
    private final int argb;
    private final Batches batches;
    private final Progress progress;
    private final Marks marks = new Marks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    private final Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};

    /** In a large scene the tint ignores depth, since a stand-in would cut it into patches. */
    private final boolean deep;

    private final Sample lines;
    private final Sample dots;

    /** Takes every nth of what is offered. */
    private static final class Sample {
        final long total;
        final long step;
        private long offered;

        Sample(long total, int limit) {
            this.total = total;
            step = 1 + Math.max(0, total - 1) / limit;
        }

        boolean takes() {
            return offered++ % step == 0;
        }
    }

    /** Adds the tints and thin lines to the batches. */
    public Highlight(ShownScene scene, Selected selected, int argb, Batches batches, Progress progress) {
        this.selected = selected;
        this.argb = argb;
        this.batches = batches;
        this.progress = progress;
        deep = scene.count(Elements.Kind.FACE) <= Detail.DIRECT;
        boolean few = sum(part -> part.elements(Elements.Kind.FACE).cardinality()) <= FEW_FACES;
        Predicate<Selected.Part> outlined = part -> !part.whole && (few || part.itemised);
        lines = new Sample(
                sum(part -> (outlined.test(part) ? cornersOfFaces(part) : 0)
                        + part.edges.cardinality()
                        + chosen(part, Elements.Kind.SEGMENT).cardinality()),
                MAX_LINES);
        dots = new Sample(
                selected.loosePoints().size()
                        + sum(part -> part.vertices.cardinality()
                                + part.elements(Elements.Kind.POINT).cardinality()),
                MAX_DOTS);
        boolean heavy = sum(Highlight::triangles) > MAX_TRIANGLES;
        for (Selected.Part part : selected.parts()) {
            progress.checkCancelled();
            if (part.placed.isMesh()) {
                addTint(part, heavy ? scene.standIn(progress).of(part.placed) : null);
                addLines(part, outlined.test(part));
                addDots(part);
            }
        }
        selected.loosePoints().forEach(this::addDot);
        Marks.edgesOf(selected.wholeBounds(), (from, to) -> batches.line(Pass.THROUGH, argb, from, to));
    }

    public Marks marks() {
        return marks;
    }

    /** Says so if only a sample is marked; otherwise empty. */
    public String note() {
        long step = Math.max(lines.step, dots.step);
        return step == 1 ? "" : "Marking 1 in " + Words.grouped(step) + " of the selection";
    }

    private long sum(ToLongFunction<Selected.Part> count) {
        return selected.parts().stream()
                .filter(part -> part.placed.isMesh())
                .mapToLong(count)
                .sum();
    }

    private static long triangles(Selected.Part part) {
        return part.whole
                ? Triangles.of(part.placed.mesh()).count()
                : cornersOfFaces(part) - 2L * part.elements(Elements.Kind.FACE).cardinality();
    }

    private static long cornersOfFaces(Selected.Part part) {
        return part.elements(Elements.Kind.FACE).stream()
                .mapToLong(part.placed.mesh().faces()::size)
                .sum();
    }

    private static BitSet chosen(Selected.Part part, Elements.Kind kind) {
        if (!part.whole) {
            return part.elements(kind);
        }
        BitSet all = new BitSet();
        all.set(0, part.placed.mesh().elements(kind).count());
        return all;
    }

    private void addTint(Selected.Part part, @Nullable StandIn standIn) {
        Triangles triangles = Triangles.of(part.placed.mesh());
        Matrix4dc world = part.placed.instance().world();
        BitSet faces = chosen(part, Elements.Kind.FACE);
        if (standIn == null) {
            faces.stream().forEach(face -> {
                progress.checkCancelled();
                for (int t = triangles.firstOfFace(face), end = triangles.firstOfFace(face + 1); t < end; t++) {
                    for (int k = 0; k < 3; k++) {
                        world.transformPosition(triangles.position(t, k, corners[k]));
                    }
                    addTint();
                }
            });
            return;
        }
        for (int t = 0; t < standIn.count(); t++) {
            if (faces.get(triangles.face(standIn.sources()[t]))) {
                for (int k = 0; k < 3; k++) {
                    world.transformPosition(standIn.point(standIn.corners()[3 * t + k], corners[k]));
                }
                addTint();
            }
        }
    }

    private void addTint() {
        if (deep) {
            batches.triangle(Pass.TINT, Argb.faded(argb, TINT), corners[0], corners[1], corners[2]);
        }
        batches.triangle(
                Pass.THROUGH,
                Argb.faded(argb, deep ? HIDDEN_TINT : 2 * HIDDEN_TINT),
                corners[0],
                corners[1],
                corners[2]);
    }

    private void addLines(Selected.Part part, boolean outlined) {
        Elements faces = part.placed.mesh().faces();
        Elements segments = part.placed.mesh().segments();
        IntConsumer edge = corner -> addLine(part, faces.vertex(corner), faces.vertex(faces.nextCorner(corner)));
        part.edges.stream().forEach(edge);
        if (outlined) {
            part.elements(Elements.Kind.FACE).stream()
                    .flatMap(face -> IntStream.range(faces.start(face), faces.start(face + 1)))
                    .forEach(edge);
        }
        chosen(part, Elements.Kind.SEGMENT).stream()
                .forEach(s -> addLine(part, segments.vertex(2 * s), segments.vertex(2 * s + 1)));
    }

    /** Of a line with a broken end, the sound end is marked. */
    private void addLine(Selected.Part part, int fromVertex, int toVertex) {
        if (!lines.takes()) {
            return;
        }
        Vector3d from = part.placed.position(fromVertex, new Vector3d());
        Vector3d to = part.placed.position(toVertex, new Vector3d());
        if (lines.total > MAX_BOLD_LINES || part.whole) {
            batches.line(Pass.THROUGH, argb, from, to);
        } else if (from.isFinite() && to.isFinite() && !from.equals(to)) {
            marks.lines().addAll(List.of(from, to));
        } else {
            Stream.of(from, to).filter(Vector3d::isFinite).limit(1).forEach(marks.dots()::add);
        }
    }

    private void addDots(Selected.Part part) {
        IntStream.concat(
                        part.vertices.stream(),
                        part.elements(Elements.Kind.POINT).stream()
                                .map(part.placed.mesh().points()::vertex))
                .forEach(vertex -> addDot(part.placed.position(vertex, corners[0])));
    }

    private void addDot(Vector3dc point) {
        if (dots.takes() && point.isFinite()) {
            marks.dots().add(new Vector3d(point));
        }
    }
}
