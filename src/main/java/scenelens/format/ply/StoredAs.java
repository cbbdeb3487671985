package scenelens.format.ply;

import java.util.List;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/** Which properties each of a mesh's attributes came from, in the attributes' order. A save needs that, and nothing shows it. */
record StoredAs(List<Columns> attributes) implements Stated {
    /** {@code unit} is the stored number that stands for 1. */
    record Columns(String element, List<Header.Field> fields, double unit) {}

    @Override
    public List<Property> properties() {
        return List.of();
    }
}
