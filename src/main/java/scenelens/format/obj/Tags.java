package scenelens.format.obj;

import java.util.List;
import java.util.Map;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.work.Progress;

/** A group's {@code t} statements, which tell a subdivision surface of its creases and holes. */
record Tags(List<Property> properties) implements Stated {
    @Override
    public List<String> beyondModel() {
        return List.of("subdivision tags");
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        return Content.ofAny(Content.Kind.SETTINGS, properties);
    }
}
