package scenelens.format.obj;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import scenelens.format.io.ReadContext;
import scenelens.scene.Location;
import scenelens.scene.Property;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.shape.Mesh;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Replays an OBJ's state statements in file order to find its groups, and makes nodes of them. */
final class Outline {
    private final List<Group> groups = new ArrayList<>();
    private final ReadContext context;
    private final Libraries libraries;
    private Group current = new Group("", "", 1, new int[3], -1, 0);
    private int material = -1;
    private int smoothingGroup;
    private boolean smoothingStated;

    private Outline(ReadContext context, Libraries libraries) {
        this.context = context;
        this.libraries = libraries;
    }

    static Outline of(List<Chunk> chunks, ChunkTable table, Libraries libraries, ReadContext context) {
        // A material may be used before the library that defines it is named.
        for (int c = 0; c < chunks.size(); c++) {
            for (Chunk.Statement statement : chunks.get(c).statements()) {
                if (statement.keyword().equals("mtllib")) {
                    libraries.load(statement.text(), table.linesBefore()[c] + statement.line());
                }
            }
        }
        Outline outline = new Outline(context, libraries);
        for (int c = 0; c < chunks.size(); c++) {
            context.progress().checkCancelled();
            for (Chunk.Statement statement : chunks.get(c).statements()) {
                outline.apply(
                        statement, table.linesBefore()[c] + statement.line(), fileWide(table, c, statement.before()));
            }
        }
        outline.endGroup(fileWide(table, chunks.size(), new int[3]));
        return outline;
    }

    /** The groups that hold a primitive, in file order. */
    List<Group> filledGroups() {
        return groups.stream().filter(group -> !group.isEmpty()).toList();
    }

    /** The subdivision tags of groups without primitives. */
    List<Property> looseTags() {
        return groups.stream()
                .filter(Group::isEmpty)
                .flatMap(group -> group.tags.stream())
                .toList();
    }

    /** One for each node of the graph, in the order of a walk that takes parents first. */
    List<Group> groups() {
        return groups;
    }

    /** The graph: each {@code g} below the {@code o} before it. {@code joined} are the meshes of {@link #filledGroups}. */
    AssetNode root(List<Mesh> joined) {
        Iterator<Mesh> nextMesh = joined.iterator();
        AssetNode.Builder root = node(groups.get(0), nextMesh);
        List<AssetNode> top = new ArrayList<>();
        for (int i = 1; i < groups.size(); ) {
            Group group = groups.get(i++);
            AssetNode.Builder node = node(group, nextMesh);
            List<AssetNode> children = new ArrayList<>();
            while (group.keyword.equals("o")
                    && i < groups.size()
                    && groups.get(i).keyword.equals("g")) {
                children.add(node(groups.get(i++), nextMesh).build());
            }
            top.add(node.children(children).build());
        }
        return root.children(top).build();
    }

    private static AssetNode.Builder node(Group group, Iterator<Mesh> nextMesh) {
        return AssetNode.builder(group.name, group.keyword.isEmpty() ? AssetNode.WHOLE_FILE : group.keyword)
                .shapes(group.isEmpty() ? List.of() : List.of(nextMesh.next()));
    }

    private static int[] fileWide(ChunkTable table, int chunk, int[] before) {
        return new int[] {
            table.before(Item.FACE, chunk) + before[0],
            table.before(Item.LINE, chunk) + before[1],
            table.before(Item.POINT, chunk) + before[2]
        };
    }

    private void apply(Chunk.Statement statement, long line, int[] before) {
        switch (statement.keyword()) {
            case "o", "g" -> {
                endGroup(before);
                current = new Group(
                        statement.keyword(),
                        Statements.readable(statement.text()),
                        line,
                        before,
                        material,
                        smoothingGroup);
            }
            case "usemtl" -> {
                material = libraries.use(statement.text(), line);
                current.materials.set(before, material);
            }
            case "s" -> {
                smoothingGroup = smoothingGroup(statement.text(), line);
                smoothingStated = true;
                current.smoothing.set(before, smoothingGroup);
            }
            case "t" -> current.tags.add(new Property("t", Statements.readable(statement.text())));
            default -> {}
        }
    }

    private void endGroup(int[] before) {
        Arrays.setAll(current.counts, kind -> before[kind] - current.first[kind]);
        current.smoothingStated = smoothingStated;
        // Maya and 3ds Max leave a group with "g default" or a bare "g" before each block of vertices.
        boolean leavesGroup = current.keyword.equals("g") && (current.name.isEmpty() || current.name.equals("default"));
        if (!(leavesGroup && current.isEmpty() && current.tags.isEmpty())) {
            groups.add(current);
        }
    }

    private int smoothingGroup(String text, long line) {
        String value =
                (text.contains("#") ? text.substring(0, text.indexOf('#')).trim() : text).toLowerCase(Locale.ROOT);
        try {
            return switch (value) {
                case "off", "" -> 0;
                case "on" -> 1;
                default -> Integer.parseUnsignedInt(value);
            };
        } catch (NumberFormatException e) {
            String message = "The smoothing group " + Words.quoted(Statements.readable(text))
                    + " is neither a number nor \"off\", and counts as off.";
            context.findings()
                    .add(
                            "s",
                            Finding.of(FileRules.BAD_STATEMENT, 1, message)
                                    .leavingOut(Noun.of("unreadable smoothing group"))
                                    .at(Location.atLine(context.file(), line)));
            return 0;
        }
    }
}
