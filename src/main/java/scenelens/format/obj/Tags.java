package scenelens.format.obj;

import java.util.List;
import scenelens.scene.Property;
import scenelens.scene.Stated;

/** A group's {@code t} statements, which tell a subdivision surface of its creases and holes. */
record Tags(List<Property> properties) implements Stated {
    @Override
    public List<String> beyondModel() {
        return List.of("subdivision tags");
    }
}
