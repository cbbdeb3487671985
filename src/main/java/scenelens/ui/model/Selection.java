package scenelens.ui.model;

import scenelens.scene.graph.Asset;
import scenelens.scene.reference.Reference;

/** What is selected: something in one open file. */
public record Selection(Document document, Reference reference) {
    public Asset asset() {
        return document.asset();
    }
}
