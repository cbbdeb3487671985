package scenelens.drawing;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.drawing.lines.Cracks;
import scenelens.drawing.lines.TangentEdges;
import scenelens.drawing.model.LineKind;
import scenelens.drawing.model.LineStyles;
import scenelens.drawing.model.Look;
import scenelens.drawing.model.PageProjection;
import scenelens.drawing.shading.FacePaints;
import scenelens.drawing.shading.Patterns;
import scenelens.drawing.shading.Shader;
import scenelens.drawing.visibility.BoxTree;
import scenelens.drawing.visibility.FoldFreeFans;
import scenelens.drawing.visibility.Occlusion;
import scenelens.drawing.visibility.ScreenBoxes;
import scenelens.drawing.visibility.SegmentVisibility;
import scenelens.drawing.visibility.Tracer;
import scenelens.drawing.visibility.ViewMesh;
import scenelens.geometry.section.Section;
import scenelens.geometry.topology.Edges;
import scenelens.scene.graph.Instance;
import scenelens.work.Parallel;
import scenelens.work.Progress;
import scenelens.work.Unreported;

/** All that is worked out about a scene before anything is traced. Safe to read on any thread. */
final class DrawingScene {
    final Look look;
    final ViewMesh viewMesh;
    final LineStyles styles;
    final FacePaints paints;
    final ScreenBoxes screen;
    final Occlusion occlusion;
    final BoxTree tree;
    final Edges edges;
    final FoldFreeFans fans;

    /** Null where no outlines are drawn. */
    final @Nullable Cracks cracks;

    final @Nullable TangentEdges tangents;

    /** Null where nothing is filled. */
    final @Nullable Shader shader;

    DrawingScene(
            List<Instance> instances,
            @Nullable Section section,
            PageProjection projection,
            Look look,
            Progress progress) {
        this.look = look;
        viewMesh = new ViewMesh(instances, section, projection, progress.part(0, 0.4));
        styles = new LineStyles(look);
        paints = new FacePaints(viewMesh, look, styles, progress);
        Parallel.Both<Edges, ScreenBoxes> surveyed =
                Parallel.both(() -> viewMesh.edges(progress), () -> new ScreenBoxes(viewMesh, progress.part(0.4, 0.5)));
        edges = surveyed.first();
        screen = surveyed.second();
        Look.Fills fills = look.fills();
        // Textures come first, since their holes decide which triangles are solid.
        Patterns patterns = fills == null ? null : new Patterns(viewMesh, screen, paints, look, fills, progress);
        occlusion = styles.draws(LineKind.HIDDEN)
                ? Occlusion.none(viewMesh)
                : Occlusion.of(viewMesh, edges, screen, paints::isSolid, progress.part(0.5, 0.7));
        Parallel.Both<BoxTree, FoldFreeFans> indexed = Parallel.both(
                () -> new BoxTree(viewMesh, screen, occlusion, progress),
                () -> new FoldFreeFans(viewMesh, edges, occlusion));
        tree = indexed.first();
        fans = indexed.second();
        cracks = Arrays.stream(LineKind.values()).anyMatch(kind -> kind.isOutline() && styles.draws(kind))
                ? new Cracks(viewMesh, edges, look.cleaning().crack(), new Unreported(progress))
                : null;
        tangents = styles.draws(LineKind.TANGENT) ? new TangentEdges(viewMesh, edges) : null;
        shader = fills == null || patterns == null
                ? null
                : new Shader(viewMesh, edges, screen, occlusion, paints, patterns, look, fills, progress.part(0.9, 1));
    }

    Tracer newTracer() {
        return new Tracer(
                new SegmentVisibility(viewMesh, tree, paints::isSolid), styles, shader == null ? null : shader.cover());
    }
}
