package scenelens.format.io;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns any text into file names that are safe on every system, and unique even where letter case is ignored. */
public final class FileNames {
    private static final int MAX_LENGTH = 80;
    private static final Pattern UNSAFE = Pattern.compile("[^A-Za-z0-9_.+-]+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> nextNumber = new HashMap<>();

    /** Names for files beside {@code target}, whose own name is taken. */
    public FileNames(Path target) {
        taken.add(String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT));
    }

    /** A name like {@code wish.extension} that no earlier call gave. */
    public synchronized String claim(String wish, String extension) {
        String stem = UNSAFE.matcher(wish).replaceAll("_").replaceFirst("^[.-]+", "");
        stem = stem.substring(0, Math.min(stem.length(), MAX_LENGTH));
        if (stem.isEmpty() || WINDOWS_DEVICE.matcher(stem).matches()) {
            stem = "unnamed" + stem;
        }
        String suffix =
                extension.isEmpty() ? "" : "." + UNSAFE.matcher(extension).replaceAll("_");
        String name = stem + suffix;
        String key = name.toLowerCase(Locale.ROOT);
        while (!taken.add(name.toLowerCase(Locale.ROOT))) {
            name = stem + "-" + (nextNumber.merge(key, 1, Integer::sum) + 1) + suffix;
        }
        return name;
    }
}
