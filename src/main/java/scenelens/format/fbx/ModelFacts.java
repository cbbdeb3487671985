package scenelens.format.fbx;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3dc;
import scenelens.format.fbx.motion.Inheritance;
import scenelens.format.fbx.motion.PivotStack;
import scenelens.format.fbx.object.Notes;
import scenelens.format.fbx.object.Properties;
import scenelens.format.fbx.record.Value;
import scenelens.scene.Content;
import scenelens.scene.Property;
import scenelens.scene.Stated;
import scenelens.work.Progress;

/**
 * What a Model states: the whole pivot stack, defaults included, and then its other properties.
 *
 * @param attribute those of its camera, light or level of detail; before version 7 the Model's own
 */
record ModelFacts(Properties model, Properties attribute, Value id) implements Stated {
    @Override
    public List<Property> properties() {
        PivotStack stack = PivotStack.of(model);
        List<Property> leading = new ArrayList<>();
        if (id instanceof Value.Whole number) {
            leading.add(new Property("Id", Long.toString(number.value())));
        }
        for (String part : Stream.concat(PivotStack.PARTS.stream(), PivotStack.GEOMETRIC.stream())
                .toList()) {
            Vector3dc value = stack.vectors().apply(part);
            leading.add(Property.numbers(part, value.x(), value.y(), value.z()));
        }
        leading.add(new Property("RotationOrder", stack.order().name()));
        leading.add(new Property(
                "RotationActive", stack.rotationSpace() ? "yes" : "no: order, pre- and post-rotation are ignored"));
        leading.add(new Property("InheritType", Inheritance.of(model).word()));
        if (attribute != model) {
            leading.addAll(new Notes(List.of(), attribute, List.of()).properties());
        }
        return new Notes(leading, model, List.of()).properties();
    }

    @Override
    public List<Property> customProperties() {
        return new Notes(List.of(), model, List.of()).customProperties();
    }

    @Override
    public List<String> beyondModel() {
        return attribute.states("Thresholds|Level0") ? List.of("the distances of levels of detail") : List.of();
    }

    @Override
    public List<Content> contents(Map<Stated, String> nodeLabels, Progress progress) {
        return Content.ofAny(Content.Kind.CUSTOM_PROPERTIES, customProperties());
    }
}
