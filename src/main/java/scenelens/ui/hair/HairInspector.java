package scenelens.ui.hair;

import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import scenelens.geometry.hair.HairLook;
import scenelens.geometry.hair.Strands;
import scenelens.scene.graph.Instance;
import scenelens.scene.material.Material;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Hair;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.content.ShapeInspector;
import scenelens.ui.inspector.content.TableSource;
import scenelens.util.Words;
import scenelens.work.Progress;

/** Describes hair, its strands and their vertices. */
@AutoService(ShapeInspector.class)
public final class HairInspector implements ShapeInspector {
    static final Ikon ICON = MaterialDesignW.WAVES;

    @Override
    public boolean handles(Shape shape) {
        return shape instanceof Hair;
    }

    @Override
    public Ikon icon() {
        return ICON;
    }

    @Override
    public String summary(Shape shape) {
        return Words.count(((Hair) shape).strandCount(), "strand");
    }

    @Override
    public Children children(Shape shape, ShapePath path) {
        Hair hair = (Hair) shape;
        Children strands = new Children(
                hair.strandCount(),
                strand -> Entry.of(
                        "Strand " + strand,
                        Words.count(hair.size(strand), "vertex", "vertices"),
                        MaterialDesignV.VECTOR_POLYLINE,
                        Reference.parts(path, Reference.Domain.STRAND, strand)),
                reference ->
                        new HairParts(hair, path).strands(reference).findFirst().orElse(-1));
        return Children.of(List.of(Entry.folder("Strands", ICON, new Reference.ToShape(path), strands)));
    }

    @Override
    public List<Section> properties(Instance instance, Reference reference, Progress progress) {
        Hair hair = (Hair) instance.shape();
        if (!(reference instanceof Reference.ToParts parts)) {
            return List.of(
                    strands("Hair", hair, IntStream.range(0, hair.strandCount()).toArray()), look(hair));
        }
        int[] strands =
                new HairParts(hair, instance.path()).strands(parts).distinct().toArray();
        Section owners = strands(strands.length == 1 ? "Strand " + strands[0] : "Strands", hair, strands);
        return parts.domain() == Reference.Domain.VERTEX
                ? List.of(vertices(instance, parts.indices()), owners)
                : List.of(owners);
    }

    @Override
    public List<TableSource> tables(Instance instance, Reference reference, Progress progress) {
        HairParts parts = new HairParts((Hair) instance.shape(), instance.path());
        return reference instanceof Reference.ToParts some && some.domain() == Reference.Domain.VERTEX
                ? List.of(parts.vertexTable(), parts.strandTable())
                : List.of(parts.strandTable(), parts.vertexTable());
    }

    private static Section strands(String title, Hair hair, int[] strands) {
        long vertices = Arrays.stream(strands).mapToLong(hair::size).sum();
        Section section = new Section(title)
                .addUnlessZero("Strands", strands.length == 1 ? 0 : strands.length)
                .add("Vertices", vertices)
                .add("Segments", vertices - strands.length);
        if (strands.length == 1) {
            return section.add("Length", Words.number(Strands.length(hair, strands[0])))
                    .add("Root", point(hair, hair.starts()[strands[0]]))
                    .add("Tip", point(hair, hair.starts()[strands[0] + 1] - 1));
        }
        DoubleSummaryStatistics lengths = Arrays.stream(strands)
                .mapToDouble(strand -> Strands.length(hair, strand))
                .summaryStatistics();
        return lengths.getCount() == 0
                ? section
                : section.add("Shortest", Words.number(lengths.getMin()))
                        .add("Mean length", Words.number(lengths.getAverage()))
                        .add("Longest", Words.number(lengths.getMax()))
                        .add("Total length", Words.number(lengths.getSum()));
    }

    private static Section look(Hair hair) {
        Section section = new Section("Look").add("Curves", curves(hair));
        hair.attributes()
                .forEach(attribute -> section.add(
                        attribute.array().name(),
                        attribute.array().storedType() + (attribute.perStrand() ? " per strand" : " per vertex")));
        DataArray radii = hair.radii();
        section.add("Mean radius", radii == null ? "not in the file" : Words.number(HairLook.mean(radii, 0)));
        return hair.colors() == null ? section : section.add("Mean colour", HairLook.meanColor(hair, Material.DEFAULT));
    }

    private static String curves(Hair hair) {
        String basis =
                switch (hair.basis()) {
                    case LINEAR -> "polylines";
                    case B_SPLINE -> "cubic B-splines";
                    case PINNED_B_SPLINE -> "pinned cubic B-splines";
                    case BEZIER -> "cubic Bézier curves";
                    case PINNED_CATMULL_ROM -> "pinned Catmull-Rom splines";
                    case CATMULL_ROM -> "Catmull-Rom splines";
                };
        return hair.isPeriodic() ? basis + ", closed" : basis;
    }

    private static Section vertices(Instance instance, Reference.Indices rows) {
        if (rows.size() != 1) {
            return new Section("Vertices").add("Count", rows.size());
        }
        Hair hair = (Hair) instance.shape();
        int row = rows.get(0);
        int strand = hair.strandAt(row);
        DataArray radii = hair.radii();
        DataArray colors = hair.colors();
        Section section = new Section("Vertex " + row)
                .addLink(
                        "Strand",
                        Integer.toString(strand),
                        Reference.parts(instance.path(), Reference.Domain.STRAND, strand))
                .add("From the root", row - hair.starts()[strand])
                .add("Position", point(hair, row))
                .add("Radius", radii == null ? "" : Words.number(radii.get(row, 0)));
        return colors == null ? section : section.add("Colour", HairLook.colorAt(colors, row));
    }

    private static String point(Hair hair, int row) {
        return Names.vector(hair.points().get(row, new Vector3d()));
    }
}
