package scenelens.ui.inspector.content;

import org.kordamp.ikonli.Ikon;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/**
 * A row of the tree.
 *
 * @param detail shown faintly after the label
 * @param reference what a click on the row selects
 * @param folder whether the row only groups others, so that it does not stand for its reference
 */
public record Entry(String label, String detail, Ikon icon, Reference reference, boolean folder, Children children) {
    public static Entry of(String label, String detail, Ikon icon, Reference reference) {
        return new Entry(label, detail, icon, reference, false, Children.NONE);
    }

    /** A click selects {@code owner}, and shows the table whose title is {@code label} if there is one. */
    public static Entry folder(String label, Ikon icon, Reference owner, Children children) {
        return new Entry(label, Words.grouped(children.count()), icon, owner, true, children);
    }

    public Entry with(Children newChildren) {
        return new Entry(label, detail, icon, reference, folder, newChildren);
    }

    /** With more words before its detail. */
    public Entry withDetail(String more) {
        return new Entry(label, detail.isEmpty() ? more : more + ", " + detail, icon, reference, folder, children);
    }

    public boolean standsFor(Reference other) {
        return !folder && reference.equals(other);
    }
}
