package scenelens.export.fit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.format.Capabilities;
import scenelens.format.Feature;
import scenelens.format.io.WriteContext;
import scenelens.geometry.topology.Undrawable;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.graph.Instance;
import scenelens.scene.shape.Attribute;
import scenelens.scene.shape.Elements;
import scenelens.scene.shape.Mesh;
import scenelens.scene.shape.Shape;
import scenelens.util.Noun;
import scenelens.util.Words;

/** Names what an asset has and a format cannot hold, so that no omission is silent. {@link Baking} does that for looks. */
public final class Losses {
    private final Asset asset;
    private final Capabilities target;
    private final WriteContext context;
    private final List<AssetNode> nodes;
    private final List<Mesh> meshes;

    private Losses(Asset asset, Capabilities target, WriteContext context) {
        this.asset = asset;
        this.target = target;
        this.context = context;
        nodes = asset.root().distinctNodes();
        meshes = asset.meshes();
    }

    public static void report(Asset asset, Capabilities target, WriteContext context) {
        Losses losses = new Losses(asset, target, context);
        losses.ofReading();
        if (target.has(Feature.FACES)) {
            losses.ofGraph();
            losses.ofPrimitives();
            losses.ofAttributes();
        }
    }

    /** What is in the file and not in the model. */
    private void ofReading() {
        Map<Noun, Long> unread = new LinkedHashMap<>();
        for (Finding finding : asset.findings()) {
            if (finding.unread() != null && !target.has(Feature.UNREAD_GRIDS)) {
                unread.merge(finding.unread(), finding.count(), Long::sum);
            } else if (finding.rule() == FileRules.NOT_UTF8) {
                context.lose("The letters of names that are not UTF-8. Give --encoding to keep them.");
            }
        }
        unread.forEach((noun, count) -> context.lose(noun.count(count) + "."));
        Stream.of(
                        Stream.of(asset.stated()),
                        nodes.stream().map(AssetNode::stated),
                        asset.shapes().stream().map(Shape::stated))
                .flatMap(Function.identity())
                .filter(target.restates().negate())
                .flatMap(stated -> stated.beyondModel().stream())
                .distinct()
                .forEach(words -> context.lose(Words.capitalised(words) + "."));
    }

    private void ofGraph() {
        long moving = count(nodes, node -> node != asset.root() && node.transform() != AssetNode.IDENTITY);
        long repeats = (long) asset.instances().size() - asset.shapes().size();
        if (!target.has(Feature.HIERARCHY) && moving + repeats > 0) {
            context.lose("The hierarchy and sharing: transforms are baked in, and each instance is written in full.");
        }
        lose(
                Feature.SWITCHES,
                count(
                        nodes,
                        node -> chooses(node)
                                && !(target.has(Feature.SCENES) && asset.hasScenes() && node == asset.root())),
                n -> "The choice among the children of "
                        + Words.count(n, "switch or level of detail", "switches or levels of detail")
                        + ": all of them are written.");
        lose(
                Feature.CUSTOM_PROPERTIES,
                count(nodes, node -> !node.stated().customProperties().isEmpty())
                        + count(
                                meshes,
                                mesh -> !mesh.stated().customProperties().isEmpty()),
                n -> "The custom properties of " + Words.count(n, "node or shape", "nodes and shapes") + ".");
        lose(
                null,
                count(
                        asset.materials(),
                        material -> !material.stated().customProperties().isEmpty()),
                n -> "The custom properties of " + Words.count(n, "material") + ".");
        lose(
                Feature.FILE_REFERENCES,
                nodes.stream().mapToLong(node -> node.externalFiles().size()).sum(),
                n -> Words.count(n, "reference to another scene file", "references to other scene files") + ".");
        lose(
                Feature.SHAPE_NAMES,
                meshes.size() > 1
                        ? meshes.size()
                        : count(meshes, mesh -> !mesh.name().isEmpty()),
                n -> n == 1 ? "The shape's name." : "The names of " + Words.count(n, "shape") + ", which become one.");
    }

    private static boolean chooses(AssetNode node) {
        BitSet shown = node.shownChildren();
        return shown != null && shown.cardinality() < node.children().size();
    }

    private void ofPrimitives() {
        lose(Feature.LINES, sum(mesh -> mesh.segments().count()), n -> Words.count(n, "line segment") + ".");
        lose(Feature.POINTS, sum(mesh -> mesh.points().count()), n -> Words.count(n, "point") + ".");
        lose(
                Feature.POLYGONS,
                sum(Losses::polygons),
                n -> Words.count(n, "polygon") + " of more than three corners: split into triangles.");
        lose(
                Feature.STRIPS,
                sum(Mesh::stripCount),
                n -> Words.count(n, "strip or fan", "strips and fans") + ": the faces are written one by one.");
        long broken = sum(mesh -> Undrawable.of(mesh).brokenPrimitives().cardinality());
        if (broken > 0) {
            context.lose(Words.count(broken, "primitive") + " with a position index out of range.");
        }
    }

    private static long polygons(Mesh mesh) {
        Elements faces = mesh.faces();
        return faces.cornerCount() == 3L * faces.count()
                ? 0
                : IntStream.range(0, faces.count())
                        .filter(face -> faces.size(face) > 3)
                        .count();
    }

    private void ofAttributes() {
        lose(
                Feature.DOUBLE_PRECISION,
                count(asset.instances(), Instance::needsDoubles),
                n -> "The precision of " + Words.count(n, "shape")
                        + " far from the origin: positions are rounded to floats.");
        ofMeshes(Feature.NORMALS, "The vertex normals", mesh -> {
            Attribute normals = mesh.attribute(Attribute.Semantic.NORMAL, 0);
            return normals != null && normals.binding() == Attribute.Binding.PER_VERTEX;
        });
        ofMeshes(
                Feature.SMOOTHING_GROUPS,
                "The smoothing groups",
                mesh -> !mesh.isFlat() && sets(mesh, Attribute.Semantic.NORMAL) == 0);
        ofMeshes(Feature.UVS, "The UVs", mesh -> sets(mesh, Attribute.Semantic.TEXCOORD) > 0);
        ofMeshes(Feature.VERTEX_COLORS, "The vertex colours", mesh -> sets(mesh, Attribute.Semantic.COLOR) > 0);
        if (target.has(Feature.UVS)) {
            ofMeshes(
                    Feature.FURTHER_UV_SETS, "All but one UV set", mesh -> sets(mesh, Attribute.Semantic.TEXCOORD) > 1);
        }
        if (target.has(Feature.VERTEX_COLORS)) {
            ofMeshes(
                    Feature.FURTHER_COLOR_SETS,
                    "All but one colour set",
                    mesh -> sets(mesh, Attribute.Semantic.COLOR) > 1);
        }
        ofMeshes(null, "Arrays that are switched off,", mesh -> mesh.attributes().stream()
                .anyMatch(attribute -> attribute.binding() == Attribute.Binding.OFF));
        meshes.stream()
                .flatMap(mesh -> mesh.attributes().stream()
                        .filter(attribute -> attribute.semantic() == Attribute.Semantic.OTHER
                                && attribute.binding() != Attribute.Binding.OFF
                                && !target.holdsOther().test(attribute)))
                .forEach(attribute -> context.lose("The attribute " + Words.quoted(attribute.label()) + "."));
    }

    private static long sets(Mesh mesh, Attribute.Semantic semantic) {
        return count(mesh.attributes(), each -> each.semantic() == semantic && each.binding() != Attribute.Binding.OFF);
    }

    private void ofMeshes(@Nullable Feature feature, String what, Predicate<Mesh> has) {
        lose(feature, count(meshes, has), n -> what + " of " + Words.count(n, "mesh", "meshes") + ".");
    }

    private void lose(@Nullable Feature feature, long count, LongFunction<String> sentence) {
        if (count > 0 && (feature == null || !target.has(feature))) {
            context.lose(sentence.apply(count));
        }
    }

    private long sum(ToLongFunction<Mesh> count) {
        return meshes.stream().mapToLong(count).sum();
    }

    private static <T> long count(List<T> all, Predicate<T> test) {
        return all.stream().filter(test).count();
    }
}
