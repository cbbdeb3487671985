package scenelens.ui.inspector.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import scenelens.geometry.pose.Moment;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.AssetNode;
import scenelens.scene.material.TextureMap;
import scenelens.scene.reference.NodePath;
import scenelens.scene.reference.ShapePath;
import scenelens.scene.shape.Shape;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Names;
import scenelens.ui.inspector.content.RigNames;
import scenelens.util.Words;
import scenelens.work.Progress;

/** The tree's filter: lists an asset's arrays, nodes, shapes, clips, materials and maps whose names hold every word of a text. */
final class OutlineSearch {
    static final int MAX_LISTED = 1000;

    private final Outline outline;
    private final String[] words;
    private final Progress progress;
    private final List<Entry> listed = new ArrayList<>();
    private long matches;

    private OutlineSearch(Outline outline, String text, Progress progress) {
        this.outline = outline;
        this.words = text.strip().toLowerCase(Locale.ROOT).split("\\s+");
        this.progress = progress;
    }

    /** The file's row, with the matches as its children. */
    static Entry filter(Outline outline, String text, Progress progress) {
        OutlineSearch search = new OutlineSearch(outline, text, progress);
        search.walk(NodePath.ROOT, outline.asset().root());
        search.searchLists(outline.asset());
        Entry file = outline.file();
        String detail = (search.matches > MAX_LISTED ? "first " + Words.grouped(MAX_LISTED) + " of " : "")
                + Words.count(search.matches, "match", "matches");
        return Entry.of(file.label(), detail, file.icon(), file.reference()).with(Children.of(search.listed));
    }

    private void walk(NodePath path, AssetNode node) {
        progress.checkCancelled();
        if (!outline.isJustItsShape(path, node)) {
            offer(
                    node.name() + " " + node.kind() + " " + RigNames.roles(node.rigging()),
                    () -> outline.node(path, node));
        }
        for (int i = 0; i < node.shapes().size(); i++) {
            ShapePath shapePath = new ShapePath(path, node.shapeId(i));
            Shape shape = node.shapes().get(i);
            offer(Names.of(shape), () -> outline.shape(shapePath, shape));
        }
        for (int i = 0; i < node.children().size(); i++) {
            walk(path.down(node.childId(i)), node.children().get(i));
        }
    }

    private void searchLists(Asset asset) {
        IntStream.range(0, Moment.clips(asset).size())
                .forEach(clip -> offer(RigNames.clip(asset, clip), () -> outline.clip(clip)));
        IntStream.range(0, asset.arrays().size())
                .forEach(array -> offer(Names.array(asset, array), () -> outline.array(array)));
        IntStream.range(0, asset.materials().size()).forEach(material -> {
            offer(Names.material(asset, material), () -> outline.material(material));
            List<TextureMap> maps = asset.materials().get(material).maps();
            IntStream.range(0, maps.size())
                    .forEach(map -> offer(maps.get(map).image().name(), () -> outline.map(material, map)));
        });
    }

    private void offer(String name, Supplier<Entry> entry) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (Arrays.stream(words).allMatch(lowerCase::contains) && matches++ < MAX_LISTED) {
            listed.add(entry.get());
        }
    }
}
