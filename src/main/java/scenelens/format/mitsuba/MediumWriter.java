package scenelens.format.mitsuba;

import java.io.IOException;
import java.util.List;
import scenelens.format.io.FileNames;
import scenelens.format.io.OutputFiles;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Volume;

/** Adds volumes to a Mitsuba scene as participating media. Mark an implementation {@code @AutoService(MediumWriter.class)}. */
public interface MediumWriter {
    /** These become flags of {@code convert}. */
    List<Option<?>> options();

    /**
     * Writes one volume's grid files beside the scene, and adds a shape with its medium for each placement. The scene
     * is then rendered with the {@code volpath} integrator.
     *
     * @param placements every shown instance of one {@link Volume}
     * @param names gives the names for {@link OutputFiles#openBeside}
     */
    void add(List<Instance> placements, SceneElement scene, FileNames names, WriteContext context) throws IOException;
}
