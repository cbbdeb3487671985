package scenelens.format;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;

/** A source index that is filled in thing by thing. A shared node or shape stands for its first placement. */
public final class LineTable implements SourceIndex, LineFinder {
    private final Asset asset;

    /** By node, shape or array. */
    private final Map<Object, Reference> references = new HashMap<>();

    /** By {@link #key}. */
    private final Map<Object, Long> firstLines = new HashMap<>();

    /** What the lines from each key up to the next one lead to. */
    private final TreeMap<Long, Optional<Reference>> stretches = new TreeMap<>(Map.of(0L, Optional.empty()));

    private @Nullable Run run;

    private record Run(Shape shape, long first, int count) {}

    private record AttributeOf(@Nullable Shape shape, int attribute) {}

    public LineTable(Asset asset) {
        this.asset = asset;
        place(asset.root(), NodePath.ROOT);
        for (int array = 0; array < asset.arrays().size(); array++) {
            references.put(asset.arrays().get(array), new Reference.ToArray(array));
        }
    }

    private void place(AssetNode node, NodePath path) {
        if (references.putIfAbsent(node, new Reference.ToNode(path)) == null) {
            for (int s = 0; s < node.shapes().size(); s++) {
                references.putIfAbsent(
                        node.shapes().get(s), new Reference.ToShape(new ShapePath(path, node.shapeId(s))));
            }
            for (int c = 0; c < node.children().size(); c++) {
                place(node.children().get(c), path.down(node.childId(c)));
            }
        }
    }

    public Reference to(AssetNode node) {
        return Objects.requireNonNull(references.get(node));
    }

    public Reference.ToShape to(Shape shape) {
        return (Reference.ToShape) Objects.requireNonNull(references.get(shape));
    }

    public Reference to(DataArray array) {
        return Objects.requireNonNull(references.get(array));
    }

    public void define(Reference reference, long line) {
        define(reference, line, line);
    }

    /** Links lines and a thing both ways. Define a whole before its parts. Line 0 is none. */
    public void define(Reference reference, long first, long last) {
        if (first > 0) {
            firstLines.putIfAbsent(key(reference), first);
            mention(reference, first, last);
        }
    }

    /** Has lines lead to a thing that is defined elsewhere. */
    public void mention(Reference reference, long first, long last) {
        if (first > 0) {
            stretches.put(last + 1, stretches.floorEntry(last + 1).getValue());
            stretches.subMap(first, last + 1).clear();
            stretches.put(first, Optional.of(reference));
        }
    }

    /** Has each primitive or strand of a shape stand on a line of its own. */
    void eachPart(Shape shape, long first, int count) {
        run = new Run(shape, first, count);
    }

    private Object key(Reference reference) {
        Object key = null;
        if (reference instanceof Reference.ToNode to) {
            key = asset.node(to.path());
        } else if (reference instanceof Reference.ToShape to) {
            key = asset.shape(to.path());
        } else if (reference instanceof Reference.ToAttribute to) {
            key = new AttributeOf(asset.shape(to.path()), to.attribute());
        }
        return key == null ? reference : key;
    }

    private long first(Reference reference) {
        return firstLines.getOrDefault(key(reference), 0L);
    }

    private long firstOf(Reference wanted, Reference otherwise) {
        return first(wanted) > 0 ? first(wanted) : first(otherwise);
    }

    @Override
    public long line(Reference reference) {
        return reference.accept(this);
    }

    @Override
    public @Nullable Reference at(long line) {
        if (run != null && line >= run.first && line < run.first + run.count) {
            return Reference.parts(
                    to(run.shape).path(),
                    run.shape instanceof Hair ? Reference.Domain.STRAND : Reference.Domain.FACE,
                    (int) (line - run.first));
        }
        return stretches.floorEntry(Math.max(0, line)).getValue().orElse(null);
    }

    @Override
    public Long node(Reference.ToNode to) {
        return first(to);
    }

    @Override
    public Long shape(Reference.ToShape to) {
        return first(to);
    }

    @Override
    public Long attribute(Reference.ToAttribute to) {
        long line = asset.shape(to.path()) instanceof Mesh mesh
                        && to.attribute() < mesh.attributes().size()
                ? firstOf(to, to(mesh.attributes().get(to.attribute()).array()))
                : 0;
        return line > 0 ? line : first(new Reference.ToShape(to.path()));
    }

    @Override
    public Long material(Reference.ToMaterial to) {
        return first(to);
    }

    @Override
    public Long map(Reference.ToMap to) {
        return firstOf(to, new Reference.ToMaterial(to.material()));
    }

    @Override
    public Long array(Reference.ToArray to) {
        return first(to);
    }

    @Override
    public Long rows(Reference.ToRows to) {
        return first(new Reference.ToArray(to.array()));
    }

    @Override
    public Long grid(Reference.ToGrid to) {
        return first(to);
    }

    @Override
    public Long voxels(Reference.ToVoxels to) {
        return first(new Reference.ToGrid(to.path(), to.grid()));
    }

    @Override
    public Long clip(Reference.ToClip to) {
        return first(to);
    }

    @Override
    public Long track(Reference.ToTrack to) {
        return firstOf(to, new Reference.ToClip(to.clip()));
    }

    @Override
    public Long keys(Reference.ToKeys to) {
        return track(to.track());
    }

    @Override
    public Long parts(Reference.ToParts to) {
        Shape shape = asset.shape(to.path());
        Reference whole = new Reference.ToShape(to.path());
        if (run != null && run.shape == shape && to.indices().size() > 0) {
            int part = firstPart(run.shape, to);
            return part < 0 ? first(whole) : run.first + part;
        }
        return to.domain() == Reference.Domain.VERTEX && shape instanceof Mesh mesh
                ? firstOf(to(mesh.positions().array()), whole)
                : first(whole);
    }

    /** The primitive or strand that holds the first of the parts. */
    private static int firstPart(Shape shape, Reference.ToParts parts) {
        if (shape instanceof Mesh mesh) {
            return parts.firstPrimitive(mesh);
        }
        int index = parts.indices().get(0);
        return shape instanceof Hair hair && parts.domain() != Reference.Domain.STRAND ? hair.strandAt(index) : index;
    }
}
