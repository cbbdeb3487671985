package scenelens.format.usd.schema;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.usd.layer.UsdPath;
import scenelens.format.usd.layer.Value;
import scenelens.format.usd.stage.Attribute;
import scenelens.format.usd.stage.Prim;
import scenelens.format.usd.stage.Stage;
import scenelens.scene.finding.UsdSchemaRules;

/** Follows the connections between shaders, also through the inputs and outputs of materials and node graphs. */
record Network(Stage stage, Report report) {
    private static final int MOST_STEPS = 100;

    /**
     * Where an input has its value from.
     *
     * @param shader the shader whose {@code output} it is connected to, if any
     * @param stated the last attribute on the way that has a value
     */
    record Source(
            @Nullable Prim shader,
            String output,
            @Nullable Attribute stated,
            @Nullable Value value) {
        /** The shader's {@code info:id}, or else the name of its type. */
        String id() {
            return shader == null
                    ? ""
                    : new Values(shader, 0)
                            .text("info:id", new Values(shader, 0).text("info:mdl:sourceAsset", shader.name()));
        }

        String text(String otherwise) {
            return value instanceof Value.Text text ? text.text() : otherwise;
        }

        /** As many as {@code otherwise}; a single number stands for all. */
        double[] numbers(double... otherwise) {
            double[] numbers = otherwise.clone();
            if (value instanceof Value.Numbers given) {
                double[] all = given.values();
                Arrays.setAll(numbers, i -> all.length == 1 ? all[0] : i < all.length ? all[i] : otherwise[i]);
            }
            return numbers;
        }
    }

    Source input(Prim shader, String name) {
        return source(shader, "inputs:" + name);
    }

    Source source(Prim owner, String property) {
        Attribute stated = null;
        Prim holder = owner;
        Attribute attribute = owner.attribute(property);
        for (int step = 0; attribute != null && step < MOST_STEPS; step++) {
            stated = attribute.hasValue() ? attribute : stated;
            List<UsdPath> connections = attribute.connections();
            if (connections.isEmpty()) {
                break;
            }
            UsdPath target = connections.get(0);
            Prim next = stage.prim(target);
            if (next == null || !next.isActive()) {
                report.on(holder)
                        .add(
                                UsdSchemaRules.DANGLING_BINDING,
                                target.toString(),
                                attribute.name(),
                                "." + attribute.name() + " is connected to <" + target
                                        + ">, which is not on the stage. The connection is passed over.");
                break;
            } else if (next.typeName().equals("Shader") && !target.name().startsWith("inputs:")) {
                return found(next, target.name().replace("outputs:", ""), stated);
            }
            holder = next;
            attribute = next.attribute(target.name());
        }
        return found(null, "", stated);
    }

    private Source found(@Nullable Prim shader, String output, @Nullable Attribute stated) {
        report.still(stated != null && stated.varies() ? List.of(stated) : List.of());
        return new Source(shader, output, stated, stated == null ? null : stated.at(stage.startTimeCode()));
    }
}
