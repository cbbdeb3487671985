package scenelens.ui.hair;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.StringProperty;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import scenelens.geometry.hair.Splines;
import scenelens.geometry.hair.Strands;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Hair;
import scenelens.ui.model.Selection;
import scenelens.ui.viewport.Drawing;
import scenelens.ui.viewport.Sketch;
import scenelens.ui.viewport.Viewport;
import scenelens.ui.viewport.display.Argb;
import scenelens.ui.viewport.display.Marks;
import scenelens.ui.viewport.display.Pass;
import scenelens.ui.viewport.display.Placed;
import scenelens.ui.viewport.display.ShownScene;

/** Lights up selected strands and vertices, also those that thinning left out of the picture. */
final class StrandMarks {
    private static final int MOST_BOLD_SEGMENTS = 1200;
    private static final int MOST_SEGMENTS = 60_000;
    private static final int MOST_DOTS = 2000;

    private final Viewport viewport;
    private final Drawing drawing;
    private final Sketch sketch;
    private final StringProperty note;

    private record Shown(Marks marks, boolean thinned) {}

    StrandMarks(Viewport viewport) {
        this.viewport = viewport;
        drawing = viewport.drawing("Marking strands");
        sketch = new Sketch(viewport);
        note = viewport.note();
        Viewport.onChange(
                this::rebuild,
                viewport.host().workspace().selectionProperty(),
                viewport.sceneProperty(),
                viewport.clipProperty());
        viewport.host().holdScreenshot(() -> !drawing.isBusy());
    }

    static List<Placed> groomsOf(ShownScene scene, Selection selection) {
        return Thinning.of(scene).grooms().stream()
                .filter(groom -> groom.document() == selection.document())
                .toList();
    }

    private void rebuild() {
        Selection selection = viewport.host().workspace().selection();
        List<Placed> grooms = selection == null ? List.of() : groomsOf(viewport.scene(), selection);
        if (selection == null || grooms.isEmpty()) {
            drawing.clear();
            show(new Shown(Marks.NONE, false));
            return;
        }
        int argb = Argb.of(viewport.ink(Viewport.Ink.SELECTION).getValue());
        drawing.rebuild(
                viewport.scene().space(),
                viewport.clipProperty().getValue(),
                (batches, progress) -> {
                    Marks marks = new Marks(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
                    boolean thinned = false;
                    for (Placed groom : grooms) {
                        progress.checkCancelled();
                        thinned |= markStrands(
                                groom,
                                selection.reference(),
                                marks,
                                (from, to) -> batches.line(Pass.THROUGH, argb, from, to));
                        thinned |= markVertices(groom, selection.reference(), marks);
                    }
                    return new Shown(marks, thinned);
                },
                this::show);
    }

    private void show(Shown shown) {
        sketch.show(shown.marks);
        note.set(shown.thinned ? "Marking only a part of the selection" : "");
    }

    /** Tells whether some were left out. */
    private static boolean markStrands(
            Placed groom, Reference reference, Marks marks, BiConsumer<Vector3dc, Vector3dc> thinLine) {
        Hair hair = Thinning.hair(groom);
        int[] strands = new HairParts(hair, groom.instance().path())
                .named(reference, Reference.Domain.STRAND)
                .toArray();
        double segments = Arrays.stream(strands).mapToLong(hair::size).sum();
        int[] marked =
                Strands.sample(strands.length, (int) Math.ceil(strands.length * Math.min(1, MOST_SEGMENTS / segments)));
        if (marked.length == 0) {
            return false;
        }
        Hair curves = Splines.inSteps(
                Strands.select(
                        hair,
                        Arrays.stream(marked).map(i -> strands[i]).sorted().toArray()),
                Splines.steps((long) segments, MOST_SEGMENTS));
        Matrix4dc world = groom.instance().world();
        for (int strand = 0; strand < curves.strandCount(); strand++) {
            Vector3d root = world.transformPosition(curves.points().get(curves.starts()[strand], new Vector3d()));
            Vector3d from = root;
            for (int row = curves.starts()[strand] + 1; row < curves.starts()[strand + 1]; row++) {
                Vector3d to = world.transformPosition(curves.points().get(row, new Vector3d()));
                if (segments > MOST_BOLD_SEGMENTS) {
                    thinLine.accept(from, to);
                } else if (from.isFinite() && to.isFinite()) {
                    marks.lines().addAll(List.of(from, to));
                }
                from = to;
            }
            if (segments <= MOST_BOLD_SEGMENTS && root.isFinite()) {
                marks.dots().add(root);
                if (strands.length == 1) {
                    marks.tags().add(new Marks.Tag(root, "root"));
                }
            }
        }
        return marked.length < strands.length;
    }

    /** A vertex that is not finite is marked at the nearest sound one of its strand. */
    private static boolean markVertices(Placed groom, Reference reference, Marks marks) {
        Hair hair = Thinning.hair(groom);
        int[] rows = new HairParts(hair, groom.instance().path())
                .named(reference, Reference.Domain.VERTEX)
                .toArray();
        BitSet unsound = hair.points().nonFiniteRows();
        for (int i : Strands.sample(rows.length, MOST_DOTS)) {
            IntStream.of(unsound.previousClearBit(rows[i]), unsound.nextClearBit(rows[i]))
                    .filter(row ->
                            row >= 0 && row < hair.points().rows() && hair.strandAt(row) == hair.strandAt(rows[i]))
                    .limit(1)
                    .forEach(row -> marks.dots().add(point(groom, row)));
        }
        return rows.length > MOST_DOTS;
    }

    private static Vector3d point(Placed groom, int row) {
        return groom.instance()
                .world()
                .transformPosition(Thinning.hair(groom).points().get(row, new Vector3d()));
    }
}
