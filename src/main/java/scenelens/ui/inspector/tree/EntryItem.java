package scenelens.ui.inspector.tree;

import java.util.List;
import java.util.stream.IntStream;
import javafx.collections.ObservableList;
import javafx.scene.control.TreeItem;
import scenelens.scene.reference.Reference;
import scenelens.ui.inspector.content.Children;
import scenelens.ui.inspector.content.Entry;
import scenelens.ui.inspector.content.Pages;
import scenelens.ui.model.Document;

/** A tree item that makes its children when it is first expanded. */
final class EntryItem extends TreeItem<Entry> {
    private final Document document;
    private boolean filled;

    EntryItem(Document document, Entry entry) {
        super(entry);
        this.document = document;
    }

    Document document() {
        return document;
    }

    @Override
    public boolean isLeaf() {
        return getValue().children().count() == 0;
    }

    @Override
    public ObservableList<TreeItem<Entry>> getChildren() {
        if (!filled && isExpanded()) {
            filled = true;
            Children children = Pages.childrenOf(getValue());
            super.getChildren()
                    .setAll(IntStream.range(0, children.count())
                            .mapToObj(index ->
                                    new EntryItem(document, children.entry().apply(index)))
                            .toList());
        }
        return super.getChildren();
    }

    /** Opens the way to a reference, and returns the row nearest to it. */
    TreeItem<Entry> reveal(Reference reference) {
        TreeItem<Entry> item = this;
        for (Pages.Step step : Pages.pathTo(getValue(), reference)) {
            item.setExpanded(true);
            item = item.getChildren().get(step.index());
        }
        return item;
    }

    /** Opens the file and its graph down to the first level that holds a choice. */
    void expandAtFirst() {
        setExpanded(true);
        TreeItem<Entry> item = getChildren().stream()
                .filter(child -> !child.getValue().folder())
                .findFirst()
                .orElse(null);
        while (item != null && item.getValue().reference() instanceof Reference.ToNode) {
            item.setExpanded(true);
            item = item.getChildren().size() == 1 ? item.getChildren().get(0) : null;
        }
    }

    /** Opens the rows that were open in an earlier tree of the same file. */
    static void expandLike(TreeItem<Entry> earlier, TreeItem<Entry> item) {
        if (earlier.isExpanded()) {
            item.setExpanded(true);
            List<TreeItem<Entry>> before = earlier.getChildren();
            List<TreeItem<Entry>> now = item.getChildren();
            for (int i = 0; i < Math.min(before.size(), now.size()); i++) {
                // The frames of a cache differ in their names alone.
                if (before.size() == now.size()
                        || before.get(i)
                                .getValue()
                                .label()
                                .equals(now.get(i).getValue().label())) {
                    expandLike(before.get(i), now.get(i));
                }
            }
        }
    }
}
