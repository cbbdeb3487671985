package scenelens.format.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import scenelens.scene.Location;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.MaterialRules;
import scenelens.scene.finding.Severity;
import scenelens.scene.material.TextureImage;
import scenelens.scene.reference.Reference;
import scenelens.util.Words;

/**
 * Finds the files that a scene names. A name is tried as written; then with its slashes turned, in any letter case,
 * and by bare name beside the model and in a {@code textures} folder. A network path or URL is never opened.
 */
public final class PathSearch {
    private static final Pattern REMOTE =
            Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+://|[/\\\\]{2}|[/\\\\]\\?\\?[/\\\\]).*", Pattern.DOTALL);

    private final Path modelFolder;
    private final Map<Path, Map<String, Path>> listings = new HashMap<>();
    private final Set<String> reported = new HashSet<>();
    private final Map<TextureImage.External, TextureImage.External> images = new HashMap<>();

    /**
     * The outcome of a search.
     *
     * @param path null if nothing was found
     * @param guessed whether it took more than the name as written
     * @param onlySlashes whether all that it took was to turn backslashes, so that Windows finds it as written
     */
    public record Result(@Nullable Path path, boolean guessed, boolean onlySlashes, List<String> tried) {
        /** "Tried a, b and c, in any letter case." */
        public String describeTried() {
            return tried.isEmpty()
                    ? "Network paths are never opened."
                    : "Tried " + String.join(", ", tried) + ", in any letter case.";
        }
    }

    public PathSearch(Path model) {
        modelFolder = folderOf(model);
    }

    /** The folder that holds a file; the empty path for a bare name. */
    public static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    /** Whether a file lies in a model's folder or below it, wherever links lead. */
    public static boolean isWithinFolderOf(Path model, Path file) throws IOException {
        Path real = file.toRealPath();
        return real.startsWith(folderOf(model.toAbsolutePath()).toRealPath())
                || real.startsWith(folderOf(model.toRealPath()));
    }

    /** The part of a name after its last slash of either kind. */
    public static String bareName(String written) {
        return written.substring(Math.max(written.lastIndexOf('/'), written.lastIndexOf('\\')) + 1);
    }

    /** Looks for a name that stands in the file {@code referrer}. */
    public Result find(String written, Path referrer) {
        Path base = folderOf(referrer);
        boolean remote = REMOTE.matcher(written).matches();
        Path exact = remote ? null : resolve(base, written);
        if (exact != null && Files.isRegularFile(exact)) {
            return new Result(exact, false, false, List.of(exact.toString()));
        }
        String bare = bareName(written);
        Path turned = remote ? null : resolve(base, written.replace('\\', '/'));
        List<Path> candidates = Stream.of(
                        turned,
                        resolve(base, bare),
                        resolve(modelFolder, bare),
                        resolve(modelFolder.resolve("textures"), bare))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        List<String> tried = new ArrayList<>();
        for (Path candidate : candidates) {
            tried.add(candidate.toString());
            Path found = inAnyCase(candidate);
            if (found != null && Files.isRegularFile(found)) {
                return new Result(found, true, found.equals(turned), tried);
            }
        }
        return new Result(null, false, false, tried);
    }

    /** Looks for a texture, and reports it, once per name, if it is missing or was found only by guessing. */
    public TextureImage.External texture(
            String written, Path referrer, @Nullable Location where, @Nullable Reference subject, FindingLog findings) {
        Result result = find(written, referrer);
        if (reported.add(written)) {
            if (result.path() == null) {
                String message = "The texture " + Words.quoted(written) + " was not found. " + result.describeTried()
                        + " Put it there, or relink it.";
                findings.add(
                        written,
                        Finding.of(MaterialRules.TEXTURE_MISSING, 1, message)
                                .at(where)
                                .about(subject));
            } else if (result.guessed() && !result.onlySlashes()) {
                // The rule on portable paths tells of backslashes, once for all textures.
                findings.add(written, guessed(written, result).at(where).about(subject));
            }
        }
        // One object for each image, which is then decoded once.
        return images.computeIfAbsent(
                new TextureImage.External(written, result.path(), result.tried()), image -> image);
    }

    /** The finding for a name that was found only by guessing. */
    public static Finding guessed(String written, Result result) {
        if (result.onlySlashes()) {
            return Finding.of(
                            FileRules.PATH_GUESSED,
                            1,
                            Words.quoted(written) + " has backslashes, which only Windows takes as written.")
                    .graded(Severity.INFO);
        }
        return Finding.of(
                FileRules.PATH_GUESSED,
                1,
                Words.quoted(written) + " is not there as written, so " + result.path() + " is used. "
                        + result.describeTried() + " Other programs may not find it.");
    }

    private static @Nullable Path resolve(Path folder, String name) {
        try {
            return name.isEmpty() ? null : folder.resolve(name);
        } catch (InvalidPathException e) {
            return null;
        }
    }

    private @Nullable Path inAnyCase(Path wanted) {
        Path at = Objects.requireNonNullElse(wanted.getRoot(), Path.of(""));
        for (Path name : wanted) {
            Path next = at.resolve(name);
            at = Files.exists(next)
                    ? next
                    : listings.computeIfAbsent(at, PathSearch::list)
                            .get(name.toString().toLowerCase(Locale.ROOT));
            if (at == null) {
                return null;
            }
        }
        return at;
    }

    private static Map<String, Path> list(Path folder) {
        Map<String, Path> byLowerCase = new HashMap<>();
        try (Stream<Path> entries = Files.list(folder)) {
            entries.sorted()
                    .forEach(entry -> byLowerCase.putIfAbsent(
                            entry.getFileName().toString().toLowerCase(Locale.ROOT), entry));
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed offers no other spellings.
        }
        return byLowerCase;
    }
}
