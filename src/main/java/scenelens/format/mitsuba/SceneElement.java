package scenelens.format.mitsuba;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;
import scenelens.format.io.FileNames;
import scenelens.format.io.OutputFiles;
import scenelens.geometry.camera.Camera;
import scenelens.scene.LinearRgb;
import scenelens.scene.graph.AssetNode;
import scenelens.util.Words;

/**
 * An element of a scene file. Parameters are named as in Mitsuba 3 and respelt for 0.6. Mitsuba substitutes whatever
 * follows a {@code $}, so file names and ids must come from {@link FileNames}. For one thread at a time.
 */
final class SceneElement {
    private final MitsubaVersion version;
    private final String tag;
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final List<SceneElement> children = new ArrayList<>();

    private SceneElement(MitsubaVersion version, String tag) {
        this.version = version;
        this.tag = tag;
    }

    static SceneElement scene(MitsubaVersion version) {
        return new SceneElement(version, "scene").with("version", version.sceneVersion());
    }

    MitsubaVersion version() {
        return version;
    }

    /** Adds a plugin, such as the {@code shape} of type {@code cube}, and returns it. */
    SceneElement plugin(String pluginTag, String type) {
        return child(pluginTag).with("type", type);
    }

    /** Makes this plugin the value of its parent's parameter {@code name}. */
    SceneElement named(String name) {
        return with("name", version.spell(name));
    }

    SceneElement id(String id) {
        return with("id", id);
    }

    SceneElement reference(String id) {
        child("ref").id(id);
        return this;
    }

    SceneElement string(String name, String value) {
        return parameter("string", name, value);
    }

    SceneElement number(String name, double value) {
        return parameter("float", name, numbers(" ", value));
    }

    SceneElement integer(String name, int value) {
        return parameter("integer", name, Integer.toString(value));
    }

    SceneElement flag(String name, boolean value) {
        return parameter("boolean", name, Boolean.toString(value));
    }

    SceneElement rgb(String name, LinearRgb color) {
        return parameter("rgb", name, numbers(", ", color.toArray()));
    }

    SceneElement vector(String name, Vector3dc value) {
        child("vector")
                .named(name)
                .with("x", numbers("", value.x()))
                .with("y", numbers("", value.y()))
                .with("z", numbers("", value.z()));
        return this;
    }

    /** Adds a transform, unless it is the identity. */
    SceneElement transform(String name, Matrix4dc matrix) {
        if (!matrix.equals(AssetNode.IDENTITY, 0)) {
            double[] byRows = matrix.transpose(new Matrix4d()).get(new double[16]);
            child("transform").named(name).child("matrix").with("value", numbers(" ", byRows));
        }
        return this;
    }

    /** Places a sensor. {@code scale} widens an orthographic one, whose picture is otherwise two units wide. */
    SceneElement lookAt(Camera camera, double scale) {
        SceneElement transform = child("transform").named("to_world");
        if (scale != 1) {
            transform.child("scale").with("x", numbers("", scale)).with("y", numbers("", scale));
        }
        transform
                .child("lookat")
                .with("origin", triple(camera.eye()))
                .with("target", triple(camera.target()))
                .with("up", triple(camera.upward()));
        return this;
    }

    void write(OutputStream out) throws IOException {
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "utf-8");
            xml.writeStartDocument("utf-8", "1.0");
            xml.writeCharacters("\n");
            xml.writeComment(" " + OutputFiles.SIGNATURE + " ");
            write(xml, "\n");
            xml.writeCharacters("\n");
            xml.close();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void write(XMLStreamWriter xml, String lineStart) throws XMLStreamException {
        xml.writeCharacters(lineStart);
        if (children.isEmpty()) {
            xml.writeEmptyElement(tag);
        } else {
            xml.writeStartElement(tag);
        }
        for (Map.Entry<String, String> attribute : attributes.entrySet()) {
            xml.writeAttribute(attribute.getKey(), attribute.getValue());
        }
        for (SceneElement child : children) {
            child.write(xml, lineStart + "    ");
        }
        if (!children.isEmpty()) {
            xml.writeCharacters(lineStart);
            xml.writeEndElement();
        }
    }

    private SceneElement parameter(String type, String name, String value) {
        child(type).named(name).with("value", value);
        return this;
    }

    private SceneElement child(String childTag) {
        SceneElement child = new SceneElement(version, childTag);
        children.add(child);
        return child;
    }

    private SceneElement with(String attribute, String value) {
        attributes.put(attribute, value);
        return this;
    }

    private static String triple(Vector3dc vector) {
        return numbers(", ", vector.x(), vector.y(), vector.z());
    }

    /** Mitsuba computes in single precision. */
    private static String numbers(String separator, double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Words.exact((float) value))
                .collect(Collectors.joining(separator));
    }
}
