package scenelens.work;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the classes marked {@code @AutoService}, so that a new format, operation or panel needs no central list. */
public final class Services {
    private Services() {}

    /** One new instance of each provider, in the order of their class names. */
    public static <T> List<T> load(Class<T> type) {
        List<T> found = new ArrayList<>();
        ServiceLoader.load(type, type.getClassLoader()).forEach(found::add);
        found.sort(Comparator.comparing(provider -> provider.getClass().getName()));
        return List.copyOf(found);
    }
}
