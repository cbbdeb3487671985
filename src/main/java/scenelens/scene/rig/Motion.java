package scenelens.scene.rig;

import java.util.Set;

/** A clip as its format works it out, where keys of translation, rotation and scale cannot say it. For any thread. */
public interface Motion {
    /** In seconds, as is {@link #end}. */
    double start();

    double end();

    /** The file's frames in a second. */
    double rate();

    /** Every node that a frame may name. */
    Set<NodeKey> moved();

    /** It may cost the nodes, but not the vertices: the window asks on the UI thread. */
    Frame at(double seconds);
}
