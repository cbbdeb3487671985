package scenelens.ui.inspector.content;

import java.io.IOException;
import java.util.List;
import org.kordamp.ikonli.Ikon;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Shape;
import scenelens.work.Progress;

/**
 * Describes one kind of shape to the tree, the properties and the tables. Mark an implementation {@code
 * AutoService(ShapeInspector.class)}. The shape's name, placement, bounds and {@link Shape#stated()} are shown
 * without its help.
 */
public interface ShapeInspector {
    boolean handles(Shape shape);

    Ikon icon();

    /** A few words beside the shape's name, such as "10,000 strands". Runs on the UI thread, so it must be quick. */
    String summary(Shape shape);

    /** The rows below the shape in the tree. Runs on the UI thread. */
    Children children(Shape shape, ShapePath path);

    /** The properties of the shape, or of the part of it that the reference names. Runs in the background. */
    List<Section> properties(Instance instance, Reference reference, Progress progress) throws IOException;

    /**
     * The tables on offer while the shape or that part is selected, the most fitting first. Runs in the background on
     * each selection, so keep what is costly.
     */
    List<TableSource> tables(Instance instance, Reference reference, Progress progress) throws IOException;
}
