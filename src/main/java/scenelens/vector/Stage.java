package scenelens.vector;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.Edges;
import scenelens.scene.Attribute;
import scenelens.scene.DataArray;
import scenelens.scene.Instance;
import scenelens.scene.Mesh;
import scenelens.scene.Mode;
import scenelens.scene.PrimitiveSet;
import scenelens.work.Lazy;
import scenelens.work.Parallel;
import scenelens.work.Progress;

/** All that is worked out about a scene before anything is traced. Safe to read on any thread. */
final class Stage {
    final Look look;
    final Soup soup;
    final Inks inks;
    final Coats coats;
    final ScreenBoxes screen;
    final BoxTree tree;
    final Edges edges;
    final Fans fans;

    /** Null where nothing is filled. */
    final @Nullable Shader shader;

    Stage(List<Instance> instances, Lens lens, Look look, Progress progress) {
        this.look = look;
        soup = new Soup(instances, lens, progress.part(0, 0.4));
        inks = new Inks(look);
        coats = new Coats(soup, look, inks, progress);
        screen = new ScreenBoxes(soup, progress.part(0.4, 0.5));
        Mesh whole = new Mesh(
                "",
                List.of(Attribute.perVertex(Attribute.Semantic.POSITION, DataArray.of("", 3, soup.points), null)),
                List.of(new PrimitiveSet.Indexed(Mode.TRIANGLES, soup.vertices, Integer.BYTES)));
        Lazy<BoxTree> built = new Lazy<>();
        Lazy<Edges> linked = new Lazy<>();
        Supplier<BoxTree> build = () -> new BoxTree(soup, screen, progress);
        Supplier<Edges> link = () -> new Edges(whole.faces(), soup.vertices, soup.points.length / 3, progress);
        Parallel.each(2, progress.part(0.5, 0.9), i -> {
            if (i == 0) {
                built.get(build);
            } else {
                linked.get(link);
            }
        });
        tree = built.get(build);
        edges = linked.get(link);
        fans = new Fans(soup, edges);
        Look.Fills fills = look.fills();
        shader = fills == null ? null : new Shader(soup, edges, screen, coats, look, fills, progress.part(0.9, 1));
    }

    Tracer newTracer() {
        return new Tracer(new Sight(soup, tree, coats), inks);
    }
}
