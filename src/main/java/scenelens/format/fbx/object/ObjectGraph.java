package scenelens.format.fbx.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import scenelens.format.fbx.record.FbxRecord;
import scenelens.format.fbx.record.Value;

/** A file's objects, connected. A mesh that version 6 keeps inside its Model becomes a Geometry of its own. */
public final class ObjectGraph {
    private final List<FbxObject> objects = new ArrayList<>();

    /** By id, or before version 7 by class and name. */
    private final Map<Value, FbxObject> byKey = new HashMap<>();

    private final Map<FbxObject, FbxObject> innerGeometries = new HashMap<>();
    private final Map<String, FbxRecord> templates = new HashMap<>();
    private final Map<String, Properties> parsedTemplates = new HashMap<>();

    public ObjectGraph(FbxRecord root) {
        for (FbxRecord type : root.child("Definitions").children("ObjectType")) {
            templates.putIfAbsent(type.text(), type.child("PropertyTemplate"));
        }
        root.child("Objects").children().forEach(this::add);
        innerGeometries.forEach((model, geometry) -> {
            if (model.record().child("NodeAttributeName").exists()) {
                byKey.putIfAbsent(model.record().child("NodeAttributeName").value(0), geometry);
            }
        });
        root.child("Connections").children().forEach(this::connect);
    }

    /** Those of a kind or subclass, in the file's order. */
    public List<FbxObject> all(String wanted) {
        return objects.stream().filter(object -> object.is(wanted)).toList();
    }

    public Optional<FbxObject> find(Value key) {
        return Optional.ofNullable(byKey.get(key));
    }

    private void add(FbxRecord record) {
        int at = record.value(0) instanceof Value.Text ? 0 : 1;
        String name = record.value(at).text();
        String subclass = record.value(at + 1).text();
        FbxObject object = new FbxObject(
                record.name(),
                name.contains("::") ? name.substring(name.indexOf("::") + 2) : name,
                subclass,
                record,
                new Properties(record, template(record.name(), subclass)));
        objects.add(object);
        byKey.putIfAbsent(record.value(0), object);
        if (record.name().equals("Model") && record.child("Vertices").exists()) {
            FbxObject geometry = new FbxObject("Geometry", object.name(), subclass, record, object.properties());
            objects.add(geometry);
            innerGeometries.put(object, geometry);
            object.connect(geometry, "");
        }
    }

    /** A type has one template, which for an attribute fits only its own subclass. */
    private @Nullable Properties template(String kind, String subclass) {
        FbxRecord template = templates.get(kind);
        return template == null
                        || (kind.equals("NodeAttribute") && !template.text().endsWith(subclass))
                ? null
                : parsedTemplates.computeIfAbsent(kind, unused -> new Properties(template, null));
    }

    /** Its two letters say whether it leads from an object or a property, and to which. Only the first kind counts. */
    private void connect(FbxRecord connection) {
        FbxObject from = byKey.get(connection.value(1));
        FbxObject to = byKey.get(connection.value(2));
        if (from != null && to != null && connection.text().startsWith("O")) {
            (from.is("Deformer") ? innerGeometries.getOrDefault(to, to) : to)
                    .connect(from, connection.value(3).text());
        }
    }
}
