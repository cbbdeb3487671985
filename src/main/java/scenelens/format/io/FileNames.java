package scenelens.format.io;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Turns any text into file names that are safe on every system, and unique even where letter case is ignored. */
public final class FileNames {
    /** Of the 255 that a name may have. */
    private static final int MAX_BYTES = 200;

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{So}_.+-]+");
    private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");

    private final Set<String> taken = new HashSet<>();
    private final Map<String, Integer> nextNumber = new HashMap<>();

    /** Names for files beside {@code target}, whose own name is taken. */
    public FileNames(Path target) {
        taken.add(String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT));
    }

    /** A name like {@code wish.extension} that no earlier call gave. */
    public synchronized String claim(String wish, String extension) {
        String stem = stem(wish);
        String suffix =
                extension.isEmpty() ? "" : "." + UNSAFE.matcher(extension).replaceAll("_");
        String name = stem + suffix;
        String key = name.toLowerCase(Locale.ROOT);
        while (!taken.add(name.toLowerCase(Locale.ROOT))) {
            name = stem + "-" + (nextNumber.merge(key, 1, Integer::sum) + 1) + suffix;
        }
        return name;
    }

    /** The wish with what is unsafe replaced. Letters of any script stay. */
    static String stem(String wish) {
        String stem = UNSAFE.matcher(wish.substring(0, Math.min(wish.length(), MAX_BYTES)))
                .replaceAll("_")
                .replaceFirst("^[.-]+", "");
        while (stem.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        return stem.isEmpty() || WINDOWS_DEVICE.matcher(stem).matches() ? "unnamed" + stem : stem;
    }

    /** A relative path with forward slashes, as a URI spells it. */
    public static String uri(String path) {
        return URLEncoder.encode(path, StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
    }
}
