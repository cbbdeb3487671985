package scenelens.ui.inspector.properties;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import scenelens.geometry.spatial.Totals;
import scenelens.geometry.topology.Edges;
import scenelens.geometry.topology.FaceNormals;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.Reference.Domain;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.rig.Rig;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.PrimitivePlace;
import scenelens.ui.inspector.content.Section;
import scenelens.ui.inspector.table.ElementTable;
import scenelens.ui.inspector.table.SetTables;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The properties of a placed mesh and of its parts. */
public final class MeshFacts {
    private final Instance instance;
    private final Asset asset;
    private final ShapePath path;
    private final Mesh mesh;
    private final Progress progress;

    public MeshFacts(Instance instance, Progress progress) {
        this.progress = progress;
        this.instance = instance;
        asset = instance.asset();
        path = instance.path();
        mesh = (Mesh) instance.shape();
    }

    public List<Section> of(Reference reference) {
        if (reference instanceof Reference.ToAttribute attribute) {
            return List.of(attribute(mesh.attributes().get(attribute.attribute())));
        }
        if (!(reference instanceof Reference.ToParts parts) || parts.indices().size() == 0) {
            return List.of(counts(), attributes(), materials());
        }
        if (parts.indices().size() == 1) {
            return part(parts.domain(), parts.indices().get(0));
        }
        List<Section> sections = new ArrayList<>(List.of(new Section(Names.of(asset, parts))
                .add("Indices", Facts.sampled(parts.indices().size(), i -> Names.number(asset, parts, i)))));
        sections.addAll(part(parts.domain(), parts.indices().get(0)));
        return sections;
    }

    private List<Section> part(Domain domain, int index) {
        Section section = new Section(Names.of(asset, Reference.parts(path, domain, index)));
        return switch (domain) {
            case PRIMITIVE_SET -> List.of(set(section, index));
            case PRIMITIVE -> List.of(primitive(section, index));
            case FACE -> element(section, Elements.Kind.FACE, index);
            case SEGMENT -> element(section, Elements.Kind.SEGMENT, index);
            case POINT -> element(section, Elements.Kind.POINT, index);
            case VERTEX -> vertex(section, index);
            case EDGE -> edge(section, index);
            case STRAND -> List.of();
        };
    }

    private Section counts() {
        Elements faces = mesh.faces();
        long[] bySize = new long[3];
        for (int face = 0; face < faces.count(); face++) {
            bySize[Math.min(faces.size(face), 5) - 3]++;
        }
        Totals totals = Totals.of(instance);
        return new Section("Contents")
                .addUnlessZero("Faces", faces.count())
                .addUnlessZero("   3 corners", bySize[0])
                .addUnlessZero("   4 corners", bySize[1])
                .addUnlessZero("   5 or more", bySize[2])
                .addUnlessZero("Triangles", totals.triangles())
                .addUnlessZero("Segments", mesh.segments().count())
                .addUnlessZero("Points", mesh.points().count())
                .add(
                        Names.listsCorners(asset) ? "Corners" : "Vertices",
                        mesh.positions().length())
                .add("Primitive sets", mesh.sets().size())
                .add("Area", faces.count() == 0 ? "" : Words.number(totals.area()));
    }

    private Section attributes() {
        Section section = new Section("Attributes");
        for (int i = 0; i < mesh.attributes().size(); i++) {
            Attribute attribute = mesh.attributes().get(i);
            section.addLink(
                    attribute.label(),
                    attribute.array().storedType() + ", " + attribute.binding(),
                    new Reference.ToAttribute(path, i));
        }
        return section;
    }

    private Section materials() {
        IntRuns runs = mesh.materials();
        int primitives = mesh.faces().firstPrimitiveOfSet(mesh.sets().size());
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        for (int run = 0; run < runs.runCount() && runs.runStart(run) < primitives; run++) {
            int end = run + 1 < runs.runCount() ? Math.min(primitives, runs.runStart(run + 1)) : primitives;
            counts.merge(runs.runValue(run), end - runs.runStart(run), Integer::sum);
        }
        Section section = new Section("Materials");
        counts.forEach((material, count) -> addMaterial(
                section,
                counts.size() == 1 ? "All" : Words.count(count, Names.listsCorners(asset) ? "face" : "primitive"),
                material));
        return section;
    }

    /** The primitive's own material, or else the nearest one above. */
    private void addMaterial(Section section, String name, int own) {
        int material = asset.materialIndex(path.node(), own);
        if (material < 0) {
            section.add(name, "no material");
        }
        MaterialFacts.addLink(section, name, asset, material);
    }

    private Section attribute(Attribute attribute) {
        DataArray array = attribute.array();
        Section section = new Section("Attribute")
                .add("Meaning", attribute.label())
                .add("Binding", attribute.binding().name())
                .add("Type", array.storedType())
                .add("Rows", array.rows());
        int index = asset.arrays().indexOf(array);
        section.addLink("Array", Names.array(asset, index), new Reference.ToArray(index));
        int[] indices = attribute.indices();
        return indices == null
                ? section
                : section.add("Indices", indices.length)
                        .addUnlessZero(
                                "Unused (-1)",
                                Arrays.stream(indices)
                                        .filter(row -> row == Attribute.ABSENT)
                                        .count())
                        .addUnlessZero(
                                "Out of range",
                                Arrays.stream(indices)
                                        .filter(row -> row < Attribute.ABSENT || row >= array.rows())
                                        .count());
    }

    private Section set(Section section, int index) {
        PrimitiveSet set = mesh.sets().get(index);
        Elements elements = mesh.elements(set.mode().kind());
        section.add("Type", set.type()).add("Mode", set.mode().name());
        if (set instanceof PrimitiveSet.Indexed indexed) {
            section.add("Indices", set.length()).add("Index width", Words.count(indexed.indexBytes(), "byte"));
        } else {
            section.add(Names.listsCorners(asset) ? "First corner" : "First vertex", Integer.toString(set.vertex(0)))
                    .add(Names.listsCorners(asset) ? "Corners" : "Vertices", set.length())
                    .add("Index width", "no indices");
        }
        return section.add("Bytes", SetTables.bytes(set))
                .add("Runs", set.runCount())
                .add("Primitives", set.primitiveCount())
                .add(
                        Names.sentence(set.mode().kind()) + "s",
                        elements.firstOfSet(index + 1) - elements.firstOfSet(index));
    }

    private Section primitive(Section section, int primitive) {
        PrimitivePlace place = PrimitivePlace.of(mesh, primitive);
        PrimitiveSet set = mesh.sets().get(place.set());
        return withPrimitive(section, primitive)
                .add("Offset in set", Integer.toString(place.offset()))
                .add("Length", place.length())
                .add("Vertices", Facts.listed(place.length(), i -> number(set.vertex(place.offset() + i))));
    }

    private Section withPrimitive(Section section, int primitive) {
        PrimitivePlace place = PrimitivePlace.of(mesh, primitive);
        PrimitiveSet set = mesh.sets().get(place.set());
        section.addLink(
                "Primitive set",
                place.set() + ": " + set.mode() + (Names.listsCorners(asset) ? "" : ", " + set.type()),
                Reference.parts(path, Domain.PRIMITIVE_SET, place.set()));
        if (set.mode().listSize() == 0 && set.mode() != Mode.POLYGON) {
            section.addLink("Run", Integer.toString(place.run()), Reference.parts(path, Domain.PRIMITIVE, primitive));
        }
        addMaterial(section, "Material", mesh.materials().get(primitive));
        IntRuns groups = mesh.smoothingGroups();
        return section.add(
                "Smoothing",
                groups == null ? "" : groups.get(primitive) == 0 ? "off" : "group " + groups.get(primitive));
    }

    private List<Section> element(Section section, Elements.Kind kind, int element) {
        Elements elements = mesh.elements(kind);
        int start = elements.start(element);
        int size = elements.size(element);
        withPrimitive(section, elements.primitive(element));
        if (Names.listsCorners(asset)) {
            section.add("In the file", ElementTable.asListed(mesh, elements, element));
        } else {
            section.add(
                    "Index in set",
                    Facts.listed(size, corner -> PrimitivePlace.offsetOfCorner(mesh, elements, element, corner)));
        }
        section.add("Vertices", Facts.listed(size, corner -> number(elements.vertex(start + corner))));
        if (kind == Elements.Kind.FACE && !Undrawable.of(mesh).skipped(kind).get(element)) {
            Vector3d area = FaceNormals.areaVector(elements, mesh.positions(), element, new Vector3d());
            section.add("Area", Words.number(area.length() / 2))
                    .add("Face normal", area.length() > 0 ? Names.vector(area.normalize()) : "");
        }
        List<Section> sections = new ArrayList<>(List.of(section));
        for (int corner = 0; corner < Math.min(size, Facts.MAX_LISTED); corner++) {
            sections.add(corner("Corner " + corner, elements, element, elements.vertex(start + corner)));
        }
        return sections;
    }

    private List<Section> edge(Section section, int corner) {
        Elements faces = mesh.faces();
        int face = faces.elementAt(corner);
        int from = faces.vertex(corner);
        int to = faces.vertex(faces.nextCorner(corner));

        Attribute positions = mesh.positions();
        if (positions.row(from) >= 0 && positions.row(to) >= 0) {
            section.add("Length", Words.number(position(from).distance(position(to))));
        }
        return List.of(section, facesOn(corner), corner("From", faces, face, from), corner("To", faces, face, to));
    }

    /** Every face of this mesh that has the edge, which is what tells a boundary from a non-manifold edge. */
    private Section facesOn(int edge) {
        Edges edges = Edges.of(mesh, progress);
        int count = Math.max(1, edges.faceCount(edge));
        Section section = new Section("Edge of " + Words.count(count, "face") + " in this shape");
        IntStream.iterate(edge, edges::neighbour)
                .limit(Math.min(count, Facts.MAX_LISTED))
                .forEach(corner -> {
                    Reference.ToParts face =
                            Reference.parts(path, Domain.FACE, mesh.faces().elementAt(corner));
                    long line = asset.source().line(face);
                    section.addLink(Names.of(asset, face), line > 0 ? "line " + line : "select", face);
                });
        return section;
    }

    private Section corner(String title, Elements elements, int element, int vertex) {
        Section section = new Section(title);
        if (mesh.positions().length() > vertex && vertex >= 0) {
            section.addLink("Vertex", Integer.toString(number(vertex)), Reference.parts(path, Domain.VERTEX, vertex));
        } else {
            section.add("Vertex", vertex + " (out of range)");
        }
        section.add("In the file", Names.listsCorners(asset) ? ElementTable.asListed(mesh, vertex) : "");
        for (Attribute attribute : mesh.attributes()) {
            int row = attribute.row(elements, element, vertex);
            section.add(attribute.label(), row < 0 ? "" : Names.values(attribute.array(), row));
        }
        return section;
    }

    private List<Section> vertex(Section section, int vertex) {
        Section rows = new Section("Array rows");
        for (Attribute attribute : mesh.attributes()) {
            int row = attribute.row(vertex);
            if (attribute.binding() == Attribute.Binding.PER_VERTEX) {
                section.add(attribute.label(), row < 0 ? "absent" : Names.values(attribute.array(), row));
                if (row >= 0) {
                    rows.addLink(
                            attribute.label(),
                            Names.row(asset, row),
                            Reference.rows(asset.arrays().indexOf(attribute.array()), row));
                }
            }
        }
        // Where the file can move, RigFacts gives the place in the pose shown.
        if (asset.root().rigs().stream().allMatch(Rig::isEmpty)
                && mesh.positions().row(vertex) >= 0
                && !instance.world().equals(AssetNode.IDENTITY, 0)) {
            section.add("In the world", Names.vector(instance.world().transformPosition(position(vertex))));
        }
        int primitive = mesh.firstPrimitiveWith(vertex);
        Section use = new Section("First use");
        return List.of(
                section,
                rows,
                primitive < 0
                        ? use.add("Primitive", "none")
                        : withPrimitive(use, primitive)
                                .add("Index in set", Integer.toString(offsetOf(vertex, primitive))));
    }

    private int offsetOf(int vertex, int primitive) {
        PrimitivePlace place = PrimitivePlace.of(mesh, primitive);
        PrimitiveSet set = mesh.sets().get(place.set());
        return IntStream.range(place.offset(), place.offset() + place.length())
                .filter(offset -> set.vertex(offset) == vertex)
                .findFirst()
                .orElseThrow();
    }

    private int number(int vertex) {
        return Names.vertex(asset, mesh, vertex);
    }

    private Vector3d position(int vertex) {
        return mesh.positions().array().get(mesh.positions().row(vertex), new Vector3d());
    }
}
