package scenelens.format.gltf;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.FileException;
import scenelens.format.io.ReadContext;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;

/** Reaches into JglTF's classes, where anything that the file leaves out is null. */
final class Parts {
    private Parts() {}

    static <T> List<T> all(@Nullable List<T> list) {
        return list == null ? List.of() : list;
    }

    static <T> T entry(@Nullable List<T> list, @Nullable Integer index, String what) throws FileException {
        T entry = index == null || index < 0 || index >= all(list).size()
                ? null
                : all(list).get(index);
        return required(entry, index == null ? "the " + what : what + " " + index);
    }

    static <T> T required(@Nullable T value, String what) throws FileException {
        if (value == null) {
            throw new FileException(what + " is missing");
        }
        return value;
    }

    static int orZero(@Nullable Integer value) {
        return value == null ? 0 : value;
    }

    static String orEmpty(@Nullable String text) {
        return text == null ? "" : text;
    }

    /** Reports that one part is left out. */
    static void leftOut(String part, IOException cause, ReadContext context) {
        if (cause instanceof Buffers.Refused) {
            return;
        }
        String why = FileException.explain(cause);
        context.findings().add(why, Finding.of(FileRules.DAMAGED, 1, part + " is left out: " + why + "."));
    }
}
