package scenelens.format.osg.object;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import scenelens.scene.shape.Mesh;

/** Where a file's arrays, primitive sets and file names lie, in bytes. It is filled only when a file is read for a save. */
public final class Places {
    /** By the very object that was read. */
    private final IdentityHashMap<Object, Span> spans = new IdentityHashMap<>();

    private final IdentityHashMap<Object, OsgArray> arrays = new IdentityHashMap<>();
    private final IdentityHashMap<SetList, List<StoredSet>> sets = new IdentityHashMap<>();
    private final Map<Mesh, OsgObject> geometries = new HashMap<>();
    private final List<String> imageNames = new ArrayList<>();

    private final List<Span> blocks = new ArrayList<>();
    private @Nullable Form form;

    public record Span(long from, long to) {}

    /**
     * How a file stores its values.
     *
     * @param order null for a text
     * @param compressor where a binary file names that; its body follows
     */
    public record Form(
            boolean old,
            int version,
            @Nullable ByteOrder order,
            int blockSizeBytes,
            Span compressor,
            String compression) {}

    /**
     * One entry of a geometry's list of primitive sets.
     *
     * @param name of its class
     * @param values its mode and its range or list; null where the entry only refers to a set
     * @param definesObjects whether objects are defined inside it, which others may refer to
     */
    public record StoredSet(Span whole, Span name, @Nullable Span values, int instances, boolean definesObjects) {}

    public void put(Object read, long from, long to) {
        spans.put(read, new Span(from, to));
    }

    /** Of a string, of a set list's count, or of an array with its count. */
    public Span of(Object read) {
        return Objects.requireNonNull(spans.get(read));
    }

    /** Tells which array of the file an array or a list of indices of the model was made from. */
    public void link(Object ofModel, OsgArray stored) {
        arrays.put(ofModel, stored);
    }

    public @Nullable OsgArray array(Object ofModel) {
        return arrays.get(ofModel);
    }

    public List<StoredSet> sets(SetList list) {
        return sets.computeIfAbsent(list, unused -> new ArrayList<>());
    }

    public Map<Mesh, OsgObject> geometries() {
        return geometries;
    }

    /** The very strings that name image files. */
    public List<String> imageNames() {
        return imageNames;
    }

    /** Of a binary file: each block, with its size at its start. */
    public List<Span> blocks() {
        return blocks;
    }

    public Form form() {
        return Objects.requireNonNull(form);
    }

    public void setForm(Form value) {
        form = value;
    }
}
