package scenelens.format.osg.graph;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.format.osg.object.OsgObject;
import scenelens.format.osg.object.Value;
import scenelens.format.osg.stream.ListedFields;
import scenelens.format.osg.stream.Nodes;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.scene.graph.DetailLevels;
import scenelens.work.Progress;

/**
 * What a node or a drawable states beside its geometry, children and state.
 *
 * @param listed its listed fields, in an object of its class that holds nothing else
 * @param light that of a LightSource
 */
public record OsgFields(
        OsgObject listed,
        List<String> descriptions,
        List<Property> userValues,
        @Nullable OsgObject light) implements DetailLevels {

    static OsgFields of(OsgObject node) {
        OsgObject container = node.get("UserDataContainer").object();
        Value descriptions = container == null ? node.get("Descriptions") : container.get("UDC_Descriptions");
        List<OsgObject> users = container == null ? List.of() : container.objects("UDC_UserObjects");
        return new OsgFields(
                ListedFields.copy(node, new OsgObject(node.type(), 0)),
                descriptions.rows().stream().map(Value::text).toList(),
                users.stream().map(OsgFields::userValue).toList(),
                node.get("Light").object());
    }

    private static Property userValue(OsgObject user) {
        String name = "User value " + user.name();
        Double number = user.get("Value").first(Double.class);
        return number != null
                ? Property.numbers(name, number)
                : new Property(name, user.has("Value") ? user.get("Value").text() : Nodes.NOT_INTERPRETED);
    }

    @Override
    public List<Property> properties() {
        List<Property> found = new ArrayList<>(new LinkedHashSet<>(ListedFields.properties(listed)));
        descriptions.forEach(text -> found.add(new Property("Description", text)));
        found.addAll(userValues);
        if (light != null) {
            found.add(Property.group("Light", ListedFields.properties(light)));
        }
        return found;
    }

    @Override
    public List<Range> ranges() {
        boolean inPixels = Nodes.rangesArePixels(listed);
        return listed.get("RangeList").rows().stream()
                .map(row -> row.numbers(0, 0))
                .map(ends -> new Range(ends[0], ends[1], inPixels))
                .toList();
    }

    @Override
    public List<String> beyondModel() {
        List<String> words = new ArrayList<>();
        if (!descriptions.isEmpty() || !userValues.isEmpty()) {
            words.add("the nodes' descriptions and user values");
        }
        if (light != null) {
            words.add("lights");
        }
        if (listed.is("Billboard") || listed.is("AutoTransform")) {
            words.add("the turning of billboards towards the viewer");
        }
        return words;
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        List<Content> found = new ArrayList<>(Content.ofAny(Content.Kind.CUSTOM_PROPERTIES, userValues));
        found.addAll(Content.ofAny(
                Content.Kind.NOTES,
                descriptions.stream()
                        .map(text -> new Property("description", text))
                        .toList()));
        found.addAll(Content.ofAny(Content.Kind.SETTINGS, ListedFields.comparable(listed)));
        if (light != null) {
            found.add(new Content(Content.Kind.LIGHT, "", "", ListedFields.comparable(light)));
        }
        return found;
    }
}
