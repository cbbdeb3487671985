package scenelens.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.geometry.pose.Moment;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.composition.Composition;
import scenelens.scene.composition.Part;
import scenelens.scene.composition.Resolved;
import scenelens.scene.graph.Asset;
import scenelens.util.Words;
import scenelens.work.Progress;

/** {@code info --opinions}: where the values of one prim come from. */
final class Opinions {
    static final Option<String> OPTION = Option.text(
            "opinions",
            "Opinions",
            "Prints what each layer says about a USD prim or property, such as /World/Car.visibility, the strongest first.",
            null);

    private Opinions() {}

    /** The properties that the flag asks for; null if it is not given. */
    static @Nullable List<Resolved> of(Asset asset, Settings settings, Progress progress) {
        String path = settings.find(OPTION);
        if (path == null) {
            return null;
        }
        String[] names = path.split("\\.", 2);
        Composition composition = Composition.of(asset);
        Part part = composition == null ? null : composition.find(names[0]);
        if (part == null) {
            throw new UsageException("--opinions: " + asset.name()
                    + (composition == null ? " has no layers" : " has no prim " + Words.quoted(names[0])));
        }
        List<Resolved> asked = part.resolve(settings.find(Moment.TIME), progress).stream()
                .filter(row -> names.length == 1
                        || row.name().equals(names[1])
                        || row.name().startsWith(names[1] + " ")
                        || row.name().startsWith(names[1] + "."))
                .toList();
        if (asked.isEmpty() && names.length > 1) {
            throw new UsageException("--opinions: no layer states " + Words.quoted(names[1]) + " for " + part.path());
        }
        return asked;
    }

    static void print(List<Resolved> properties, PrintWriter out) {
        for (Resolved property : properties) {
            out.println(Words.printable(property.name() + " = " + property.value()));
            for (Resolved.Opinion opinion : property.opinions()) {
                out.println(Words.printable(String.format(
                        Locale.ROOT,
                        "  %-10s  %s:%d  [%s]  %s",
                        effect(opinion),
                        opinion.layer(),
                        opinion.location().line(),
                        opinion.way(),
                        opinion.value())));
            }
        }
        out.flush();
    }

    static List<Map<String, Object>> toJson(List<Resolved> properties) {
        return properties.stream()
                .map(property -> {
                    Map<String, Object> object = new LinkedHashMap<>();
                    object.put("name", property.name());
                    object.put("value", property.value());
                    object.put(
                            "opinions",
                            property.opinions().stream().map(Opinions::toJson).toList());
                    return object;
                })
                .toList();
    }

    private static Map<String, Object> toJson(Resolved.Opinion opinion) {
        Map<String, Object> object = new LinkedHashMap<>();
        object.put("effect", effect(opinion));
        object.put("layer", opinion.layer());
        object.put("line", opinion.location().line());
        object.put("through", opinion.way());
        object.put("value", opinion.value());
        return object;
    }

    private static String effect(Resolved.Opinion opinion) {
        return opinion.effect().name().toLowerCase(Locale.ROOT);
    }
}
