package scenelens.format.ply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.scene.Conventions;
import scenelens.scene.UpAxis;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.Channel;
import scenelens.scene.material.Input;
import scenelens.scene.material.Material;
import scenelens.scene.material.Surface;
import scenelens.scene.material.TextureImage;
import scenelens.scene.material.TextureUse;
import scenelens.scene.reference.Reference;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Attribute.Binding;
import scenelens.scene.shape.Attribute.Semantic;
import scenelens.scene.shape.DataArray;
import scenelens.scene.shape.IntRuns;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Mode;
import scenelens.scene.shape.PrimitiveSet;
import scenelens.util.FloatList;
import scenelens.util.IntList;

/** Makes a mesh of a PLY's tables. What has no known meaning becomes an array of its own. */
final class PlyAssembler {
    /** MeshLab's comment that names a texture. */
    static final String TEXTURE_COMMENT = "TextureFile ";

    private static final String[] COLOR_NAMES = {
        "red green blue alpha", "red green blue", "r g b a", "r g b", "diffuse_red diffuse_green diffuse_blue"
    };
    static final String[] INDEX_NAMES = {"vertex_indices", "vertex_index"};

    private final Header header;
    private final List<Table> tables;
    private final ReadContext context;
    private final IntList corners = new IntList();
    private final List<PrimitiveSet> sets = new ArrayList<>();
    private final List<Attribute> attributes = new ArrayList<>();
    private final List<StoredAs.Columns> stored = new ArrayList<>();

    PlyAssembler(Header header, List<Table> tables, ReadContext context) {
        this.header = header;
        this.tables = tables;
        this.context = context;
    }

    Asset asset() throws FileException {
        List<Material> materials = materials();
        Table vertices = table("vertex");
        List<Column> xyz = vertices.takeAll("x y z");
        if (xyz.isEmpty()) {
            throw new FileException("there is no \"vertex\" element with x, y and z");
        }
        Table faces = table("face");
        Column faceIndices = faces.take(true, INDEX_NAMES);
        polygons(faces, faceIndices);
        strips(table("tristrips"));
        edges(table("edge"));
        boolean cloud = header.elements().stream()
                        .noneMatch(element -> element.count() > 0
                                && List.of("face", "tristrips", "edge")
                                        .contains(element.name().toLowerCase(Locale.ROOT)))
                || sets.isEmpty();
        if (cloud && vertices.rows() > 0) {
            sets.add(new PrimitiveSet.Range(Mode.POINTS, 0, vertices.rows()));
        }
        int[] indices = cloud ? null : corners.toArray();
        add(Semantic.POSITION, array(vertices, "positions", xyz, 1), Binding.PER_VERTEX, indices);
        IntRuns faceMaterials = faceMaterials(faces, materials.size());
        cornerTexcoords(faces, faceIndices);
        known(vertices, Binding.PER_VERTEX, indices);
        if (faceIndices != null && faces.rows() > 0 && !cloud) {
            // The faces are the first primitives, so strips and edges have no row.
            known(faces, Binding.PER_PRIMITIVE, null);
        }
        List<Mesh> meshes = sets.isEmpty()
                ? List.of()
                : List.of(new Mesh("", attributes, sets, faceMaterials, null, new StoredAs(stored)));
        List<DataArray> arrays =
                new ArrayList<>(attributes.stream().map(Attribute::array).toList());
        tables.forEach(table -> table.columns()
                .forEach(column ->
                        arrays.add(table.array(table.name() + " " + column.field.name(), List.of(column), 1))));
        AssetNode root =
                AssetNode.builder("", AssetNode.WHOLE_FILE).shapes(meshes).build();
        return Asset.of(context.file(), "ply", root, materials, Conventions.of(UpAxis.Y))
                .withArrays(arrays)
                .withStated(header);
    }

    private Table table(String name) {
        return tables.stream()
                .filter(table -> table.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseGet(() -> new Table(name, 0, new ArrayList<>()));
    }

    private void polygons(Table faces, @Nullable Column indices) {
        if (indices != null && faces.rows() > 0) {
            int[] starts = Arrays.copyOf(indices.starts.backing(), faces.rows() + 1);
            for (int i = 0; i < starts[faces.rows()]; i++) {
                corners.add(index(indices.get(i)));
            }
            sets.add(new PrimitiveSet.Runs(Mode.POLYGON, 0, starts));
        }
    }

    /** Within a row, -1 starts a new strip. */
    private void strips(Table strips) {
        Column indices = strips.take(true, INDEX_NAMES);
        int first = corners.size();
        IntList starts = new IntList();
        starts.add(0);
        for (int row = 0; indices != null && row < strips.rows(); row++) {
            for (int i = indices.starts.get(row), end = indices.starts.get(row + 1); i <= end; i++) {
                if (i < end && indices.get(i) != -1) {
                    corners.add(index(indices.get(i)));
                } else if (corners.size() - first > starts.last()) {
                    starts.add(corners.size() - first);
                }
            }
        }
        if (starts.size() > 1) {
            sets.add(new PrimitiveSet.Runs(Mode.TRIANGLE_STRIP, first, starts.toArray()));
        }
    }

    private void edges(Table edges) {
        List<Column> ends = edges.takeAll("vertex1 vertex2");
        if (!ends.isEmpty() && edges.rows() > 0) {
            sets.add(new PrimitiveSet.Range(Mode.LINES, corners.size(), 2 * edges.rows()));
            for (int i = 0; i < 2 * edges.rows(); i++) {
                corners.add(index(ends.get(i % 2).get(i / 2)));
            }
        }
    }

    private static int index(double value) {
        return value >= 0 ? (int) value : Attribute.ABSENT;
    }

    /** MeshLab gives each face a list of u and v per corner. */
    private void cornerTexcoords(Table faces, @Nullable Column indices) {
        Column list = indices == null || faces.rows() == 0 ? null : faces.take(true, "texcoord");
        if (indices == null || list == null) {
            return;
        }
        int[] rows = new int[corners.size()];
        Arrays.fill(rows, Attribute.ABSENT);
        FloatList values = new FloatList();
        for (int face = 0; face < faces.rows(); face++) {
            for (int corner = indices.starts.get(face), at = list.starts.get(face);
                    corner < indices.starts.get(face + 1) && at + 1 < list.starts.get(face + 1);
                    corner++, at += 2) {
                rows[corner] = values.size() / 2;
                values.add((float) list.get(at));
                values.add((float) list.get(at + 1));
            }
        }
        stored.add(new StoredAs.Columns(faces.name(), List.of(list.field), 1));
        add(Semantic.TEXCOORD, DataArray.of("texcoord", 2, values.toArray()), Binding.PER_VERTEX, rows);
    }

    /** Takes the normals, colours and UVs out of a table, and then each other scalar. */
    private void known(Table table, Binding binding, int @Nullable [] indices) {
        String prefix = binding == Binding.PER_VERTEX ? "" : "face ";
        List<Column> normals = table.takeAll("nx ny nz", "normal_x normal_y normal_z");
        if (!normals.isEmpty()) {
            add(Semantic.NORMAL, array(table, prefix + "normals", normals, 1), binding, indices);
        }
        List<Column> colors = table.takeAll(COLOR_NAMES);
        if (!colors.isEmpty()) {
            Scalar type = colors.get(0).field.type();
            add(
                    Semantic.COLOR,
                    array(table, prefix + "colours", colors, type == Scalar.USHORT ? 65535 : type.isWhole() ? 255 : 1),
                    binding,
                    indices);
        }
        List<Column> texcoords = table.takeAll("s t", "u v", "texture_u texture_v", "texture_s texture_t");
        if (!texcoords.isEmpty()) {
            add(Semantic.TEXCOORD, array(table, prefix + "texcoords", texcoords, 1), binding, indices);
        }
        for (Column column : List.copyOf(table.columns())) {
            if (!column.isList()) {
                table.columns().remove(column);
                add(Semantic.OTHER, array(table, column.field.name(), List.of(column), 1), binding, indices);
            }
        }
    }

    /** The array of the next attribute. */
    private DataArray array(Table table, String name, List<Column> columns, double unit) {
        stored.add(new StoredAs.Columns(
                table.name(), columns.stream().map(column -> column.field).toList(), unit));
        return table.array(name, columns, unit);
    }

    private void add(Semantic semantic, DataArray array, Binding binding, int @Nullable [] indices) {
        int unit = (int) attributes.stream()
                .filter(attribute -> attribute.semantic() == semantic)
                .count();
        attributes.add(new Attribute(semantic, unit, array, binding, indices));
    }

    /** Empty for a comment that names no texture. */
    static String textureName(String comment) {
        return comment.regionMatches(true, 0, TEXTURE_COMMENT, 0, TEXTURE_COMMENT.length())
                ? comment.substring(TEXTURE_COMMENT.length()).trim()
                : "";
    }

    private List<Material> materials() {
        PathSearch search = new PathSearch(context.file());
        List<Material> materials = new ArrayList<>();
        for (String comment : header.comments()) {
            String name = textureName(comment);
            if (!name.isEmpty()) {
                TextureImage image = search.texture(
                        name, context.file(), null, new Reference.ToMap(materials.size(), 0), context.findings());
                TextureUse use = TextureUse.of(image);
                materials.add(Material.of(
                        PathSearch.bareName(name),
                        Surface.of(Map.of(
                                Channel.BASE_COLOR,
                                Input.of(1).with(use),
                                Channel.OPACITY,
                                Input.of(1).with(use.alpha())))));
            }
        }
        return materials;
    }

    private static IntRuns faceMaterials(Table faces, int materials) {
        IntRuns.Builder runs = new IntRuns.Builder(materials == 0 ? -1 : 0);
        Column numbers = materials == 0 ? null : faces.take(false, "texnumber");
        for (int face = 0; numbers != null && face < faces.rows(); face++) {
            runs.set(face, numbers.get(face) < materials ? index(numbers.get(face)) : -1);
        }
        return runs.build();
    }
}
