package scenelens.ui.inspector;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.PrimitivePlace;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.ShapeInspector;
import scenelens.ui.inspector.content.TableSource;
import scenelens.ui.inspector.properties.MeshFacts;
import scenelens.ui.inspector.table.MeshTables;
import scenelens.util.Words;
import scenelens.work.Lazy;
import scenelens.work.Progress;

/** A mesh's rows in the tree: its attributes, its primitive sets and their runs. */
@AutoService(ShapeInspector.class)
public final class MeshInspector implements ShapeInspector {
    @Override
    public boolean handles(Shape shape) {
        return shape instanceof Mesh;
    }

    @Override
    public Ikon icon() {
        return MaterialDesignC.CUBE_OUTLINE;
    }

    @Override
    public String summary(Shape shape) {
        Mesh mesh = (Mesh) shape;
        String counts = Arrays.stream(Elements.Kind.values())
                .filter(kind -> mesh.elements(kind).count() > 0)
                .map(kind ->
                        Words.count(mesh.elements(kind).count(), kind.name().toLowerCase(Locale.ROOT)))
                .collect(Collectors.joining(", "));
        return counts.isEmpty() ? "empty" : counts;
    }

    @Override
    public Children children(Shape shape, ShapePath path) {
        Mesh mesh = (Mesh) shape;
        Reference owner = new Reference.ToShape(path);
        Children attributes = new Children(
                mesh.attributes().size(),
                index -> attribute(mesh, path, index),
                reference -> attributeIndex(mesh, path, reference));
        Children sets = new Children(
                mesh.sets().size(), index -> set(mesh, path, index), reference -> setIndex(mesh, path, reference));
        boolean indexed = mesh.positions().indices() != null;
        return Children.of(List.of(
                Entry.folder(
                        indexed ? MeshTables.INDEX_ARRAYS : MeshTables.VERTEX_ARRAYS,
                        MaterialDesignF.FOLDER_TABLE_OUTLINE,
                        owner,
                        attributes),
                Entry.folder(MeshTables.SETS, MaterialDesignF.FOLDER_OUTLINE, owner, sets)));
    }

    @Override
    public List<Section> properties(Instance instance, Reference reference, Progress progress) {
        return new MeshFacts(instance, progress).of(reference);
    }

    @Override
    public List<TableSource> tables(Instance instance, Reference reference, Progress progress) {
        return new MeshTables(instance).of(reference);
    }

    private static Entry attribute(Mesh mesh, ShapePath path, int index) {
        Attribute attribute = mesh.attributes().get(index);
        return Entry.of(
                Words.printable(attribute.label()),
                attribute.binding() + ", " + Words.grouped(attribute.length()),
                MaterialDesignF.FORMAT_LIST_NUMBERED,
                new Reference.ToAttribute(path, index));
    }

    private static int attributeIndex(Mesh mesh, ShapePath path, Reference reference) {
        if (!path.equals(Reference.shapePath(reference))) {
            return -1;
        } else if (reference instanceof Reference.ToAttribute attribute) {
            return attribute.attribute();
        }
        return reference instanceof Reference.ToParts parts && parts.domain() == Domain.VERTEX
                ? mesh.attributes().indexOf(mesh.positions())
                : -1;
    }

    private static Entry set(Mesh mesh, ShapePath path, int index) {
        PrimitiveSet set = mesh.sets().get(index);
        Entry entry = Entry.of(
                set.mode().name(),
                set.type() + ", " + Words.grouped(set.length()),
                MaterialDesignV.VECTOR_POLYGON,
                Reference.parts(path, Domain.PRIMITIVE_SET, index));
        return set.runCount() > 1 ? entry.with(runs(set, mesh.faces().firstPrimitiveOfSet(index), path)) : entry;
    }

    private static int setIndex(Mesh mesh, ShapePath path, Reference reference) {
        if (!(reference instanceof Reference.ToParts parts)
                || !parts.path().equals(path)
                || parts.indices().size() == 0) {
            return -1;
        }
        return switch (parts.domain()) {
            case PRIMITIVE_SET -> parts.indices().get(0);
            case VERTEX, STRAND -> -1;
            default -> PrimitivePlace.setOf(mesh, parts.firstPrimitive(mesh));
        };
    }

    private static Children runs(PrimitiveSet set, int firstPrimitive, ShapePath path) {
        // In the list modes a run holds many primitives; in the others it is one.
        Lazy<int[]> listStarts = new Lazy<>();
        boolean list = set.mode().listSize() > 0;
        IntUnaryOperator start = run -> firstPrimitive + (list ? listStarts.get(() -> primitiveStarts(set))[run] : run);
        IntFunction<Entry> entry = run -> Entry.of(
                runName(set.mode()) + " " + run,
                Words.count(set.runLength(run), "vertex", "vertices"),
                MaterialDesignV.VECTOR_POLYLINE,
                Reference.parts(
                        path,
                        Domain.PRIMITIVE,
                        IntStream.range(start.applyAsInt(run), start.applyAsInt(run + 1))
                                .toArray()));
        return new Children(
                set.runCount(),
                entry,
                reference -> !list && reference instanceof Reference.ToParts parts && parts.domain() == Domain.PRIMITIVE
                        ? parts.indices().get(0) - firstPrimitive
                        : -1);
    }

    private static String runName(Mode mode) {
        return switch (mode) {
            case TRIANGLE_STRIP, QUAD_STRIP, LINE_STRIP -> "Strip";
            case TRIANGLE_FAN -> "Fan";
            case POLYGON -> "Polygon";
            default -> "Run";
        };
    }

    private static int[] primitiveStarts(PrimitiveSet set) {
        int[] starts = new int[set.runCount() + 1];
        for (int run = 0; run < set.runCount(); run++) {
            starts[run + 1] = starts[run] + set.mode().primitives(set.runLength(run));
        }
        return starts;
    }
}
