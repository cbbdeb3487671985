package scenelens.ui.model;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.section.SectionPlane;

/** The plane with which the viewport cuts the scene, for the exports that draw what it shows. */
public final class ViewSection {
    private final ObjectProperty<@Nullable SectionPlane> plane = new SimpleObjectProperty<>();

    private ViewSection() {}

    /** Null while nothing is cut. */
    public static ObjectProperty<@Nullable SectionPlane> of(Workspace workspace) {
        return workspace.state(ViewSection.class, ViewSection::new).plane;
    }
}
