package scenelens.format.usd.layer;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file that a layer can name: one on disk, or a member of a package.
 *
 * @param path the file on disk, which for a member is the outermost package
 * @param members the way into it, one name for each level of packages; empty for a file of its own
 */
public record UsdFile(Path path, List<String> members) {
    public static UsdFile of(Path path) {
        return new UsdFile(path.normalize(), List.of());
    }

    public boolean isMember() {
        return !members.isEmpty();
    }

    /** A member of this package. */
    public UsdFile member(String name) {
        return new UsdFile(
                path, Stream.concat(members.stream(), Stream.of(name)).toList());
    }

    /** The package that holds this member. */
    public UsdFile container() {
        return new UsdFile(path, members.subList(0, members.size() - 1));
    }

    /** Without folders on disk: "car.usda", "car.usdz[geo/body.usdc]". */
    public String name() {
        return path.getFileName() + brackets();
    }

    /** The extension of the innermost name, in lower case. */
    public String extension() {
        String name = isMember() ? members.get(members.size() - 1) : path.toString();
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    private String brackets() {
        return members.stream().map(member -> "[" + member).collect(Collectors.joining()) + "]".repeat(members.size());
    }

    @Override
    public String toString() {
        return path + brackets();
    }
}
