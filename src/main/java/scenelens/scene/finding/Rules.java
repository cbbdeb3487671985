package scenelens.scene.finding;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The whole catalogue: every {@link Rule} constant of the classes named here. */
public final class Rules {
    private static final List<Class<?>> AREAS = List.of(
            FileRules.class,
            MeshRules.class,
            UvRules.class,
            MaterialRules.class,
            SceneRules.class,
            RigRules.class,
            UsdRules.class,
            ImportRules.class,
            HairRules.class,
            VolumeRules.class,
            UsdSchemaRules.class);

    private Rules() {}

    /** Sorted by id. */
    public static List<Rule> all() {
        return AREAS.stream()
                .flatMap(area -> Arrays.stream(area.getFields()))
                .map(Rules::value)
                .sorted(Comparator.comparing(Rule::id))
                .toList();
    }

    public static Optional<Rule> find(String id) {
        return all().stream().filter(rule -> rule.id().equals(id)).findFirst();
    }

    private static Rule value(Field constant) {
        try {
            return (Rule) constant.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(constant.toString(), e);
        }
    }
}
