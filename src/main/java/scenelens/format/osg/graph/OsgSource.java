package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.LineFinder;
import scenelens.format.LineTable;
import scenelens.format.ListingBuilder;
import scenelens.format.osg.object.OsgArray;
import scenelens.format.osg.object.OsgObject;
import scenelens.scene.Location;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.SourceIndex;
import scenelens.scene.material.Material;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.Reference;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.Mesh;
import scenelens.util.Sorted;
import scenelens.util.Words;

/** The lines of a text's nodes, geometries, primitive sets, arrays and state; or their offsets in a binary file. */
final class OsgSource {
    private static final int[] NONE = {};

    /**
     * The lines of one thing.
     *
     * @param rowsFrom the line of an array's first row where each row has a line of its own, and otherwise 0
     * @param sets the line of each of a mesh's primitive sets
     */
    private record Span(long first, long last, long rowsFrom, int[] sets) {
        static final Span UNKNOWN = new Span(0, -1, 0, NONE);

        boolean holds(long line) {
            return line >= first && line <= last;
        }
    }

    private final Map<Object, Span> spans = new HashMap<>();
    private final List<Span> materials = new ArrayList<>();

    void add(AssetNode node, OsgObject object) {
        spans.put(node, new Span(object.start(), object.end(), 0, NONE));
    }

    void add(Mesh mesh, OsgObject geometry, int[] setLines) {
        spans.put(mesh, new Span(geometry.start(), geometry.end(), 0, setLines));
    }

    void add(DataArray array, OsgObject object, OsgArray values) {
        boolean rowPerLine = values.lastLine() - values.firstLine() + 1 == values.rows();
        spans.put(array, new Span(object.start(), values.lastLine(), rowPerLine ? values.firstLine() : 0, NONE));
    }

    void addMaterial(OsgObject stateSet) {
        materials.add(new Span(stateSet.start(), stateSet.end(), 0, NONE));
    }

    SourceIndex of(Asset asset) {
        return new Index(asset);
    }

    /** For a binary file. */
    SourceIndex listed(Asset asset) {
        return ListingBuilder.source(
                asset, out -> outline(asset, out.links()).list(asset.stated().properties(), out));
    }

    private OsgOutline outline(Asset asset, LineTable links) {
        OsgOutline outline = new OsgOutline();
        for (AssetNode node : asset.root().distinctNodes()) {
            // A geometry that stands in a node's place is listed as a geometry.
            if (node.stated() instanceof OsgFields) {
                outline.add(span(node).first(), span(node).last(), node.kind(), node.name(), "", links.to(node));
            }
        }
        for (Mesh mesh : asset.meshes()) {
            outline.add(
                    span(mesh).first(),
                    span(mesh).last(),
                    "Geometry",
                    mesh.name(),
                    Words.count(mesh.sets().size(), "primitive set"),
                    links.to(mesh));
        }
        for (DataArray array : asset.arrays()) {
            outline.add(
                    span(array).first(),
                    0,
                    array.storedType(),
                    array.name(),
                    Words.count(array.rows(), "row"),
                    links.to(array));
        }
        for (int m = 0; m < materials.size(); m++) {
            Material material = asset.materials().get(m);
            outline.add(
                    materials.get(m).first(),
                    materials.get(m).last(),
                    "StateSet",
                    material.name(),
                    "",
                    new Reference.ToMaterial(m));
            for (int map = 0; map < material.maps().size(); map++) {
                TextureMap texture = material.maps().get(map);
                Location where = texture.location();
                outline.add(
                        where == null ? 0 : where.offset(),
                        0,
                        "Texture2D",
                        texture.image().name(),
                        "",
                        new Reference.ToMap(m, map));
            }
        }
        return outline;
    }

    private Span span(@Nullable Object thing) {
        return spans.getOrDefault(thing, Span.UNKNOWN);
    }

    private final class Index implements SourceIndex, LineFinder {
        private final Asset asset;

        Index(Asset asset) {
            this.asset = asset;
        }

        @Override
        public long line(Reference reference) {
            return reference.accept(this);
        }

        @Override
        public Long node(Reference.ToNode to) {
            return span(asset.node(to.path())).first();
        }

        @Override
        public Long shape(Reference.ToShape to) {
            return span(asset.shape(to.path())).first();
        }

        @Override
        public Long attribute(Reference.ToAttribute to) {
            return asset.shape(to.path()) instanceof Mesh mesh
                    ? span(mesh.attributes().get(to.attribute()).array()).first()
                    : 0L;
        }

        @Override
        public Long material(Reference.ToMaterial to) {
            return materials.get(to.material()).first();
        }

        @Override
        public Long map(Reference.ToMap to) {
            Location where =
                    asset.materials().get(to.material()).maps().get(to.map()).location();
            return where == null ? 0L : where.line();
        }

        @Override
        public Long array(Reference.ToArray to) {
            return span(asset.arrays().get(to.array())).first();
        }

        @Override
        public Long rows(Reference.ToRows to) {
            return to.rows().size() > 0
                    ? row(asset.arrays().get(to.array()), to.rows().get(0))
                    : 0L;
        }

        @Override
        public Long parts(Reference.ToParts to) {
            return to.indices().size() > 0 && asset.shape(to.path()) instanceof Mesh mesh ? part(mesh, to) : 0L;
        }

        private long row(DataArray array, int row) {
            Span span = span(array);
            return span.rowsFrom() > 0 && row >= 0 ? span.rowsFrom() + row : span.first();
        }

        private long part(Mesh mesh, Reference.ToParts parts) {
            int index = parts.indices().get(0);
            if (parts.domain() == Reference.Domain.VERTEX) {
                return row(mesh.positions().array(), mesh.positions().row(index));
            }
            int set =
                    parts.domain() == Reference.Domain.PRIMITIVE_SET ? index : setOf(mesh, parts.firstPrimitive(mesh));
            int[] lines = span(mesh).sets();
            return set < lines.length ? lines[set] : span(mesh).first();
        }

        private int setOf(Mesh mesh, int primitive) {
            int set = 0;
            while (set + 1 < mesh.sets().size() && mesh.faces().firstPrimitiveOfSet(set + 1) <= primitive) {
                set++;
            }
            return set;
        }

        @Override
        public @Nullable Reference at(long line) {
            for (int a = 0; a < asset.arrays().size(); a++) {
                Span span = span(asset.arrays().get(a));
                if (span.holds(line)) {
                    return span.rowsFrom() > 0 && line >= span.rowsFrom()
                            ? Reference.rows(a, (int) (line - span.rowsFrom()))
                            : new Reference.ToArray(a);
                }
            }
            for (int m = 0; m < materials.size(); m++) {
                if (materials.get(m).holds(line)) {
                    return new Reference.ToMaterial(m);
                }
            }
            return within(asset.root(), NodePath.ROOT, line);
        }

        /** A shared thing is defined where it is first used, so only the nodes around the line need a look. */
        private @Nullable Reference within(AssetNode node, NodePath path, long line) {
            for (int s = 0; s < node.shapes().size(); s++) {
                Span span = span(node.shapes().get(s));
                if (span.holds(line)) {
                    return inMesh(span.sets(), new ShapePath(path, node.shapeId(s)), line);
                }
            }
            for (int c = 0; c < node.children().size(); c++) {
                AssetNode child = node.children().get(c);
                Reference found = !spans.containsKey(child) || span(child).holds(line)
                        ? within(child, path.down(node.childId(c)), line)
                        : null;
                if (found != null) {
                    return found;
                }
            }
            return span(node).holds(line) ? new Reference.ToNode(path) : null;
        }

        private Reference inMesh(int[] sets, ShapePath path, long line) {
            int set = Sorted.floor(sets, (int) line);
            return set >= 0 && (set < sets.length - 1 || sets[set] == line)
                    ? Reference.parts(path, Reference.Domain.PRIMITIVE_SET, set)
                    : new Reference.ToShape(path);
        }
    }
}
