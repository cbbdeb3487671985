package scenelens.format.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Tells which files beside an output belong to it, and so may be replaced when it is. */
final class OwnCompanions {

    private static final Pattern SIGNED = Pattern.compile(OutputFiles.SIGNATURE + "|#Generator Scenelens");
    private static final int HEAD_BYTES = 256;
    private static final int BLOCK_BYTES = 1 << 20;
    private static final int OVERLAP_BYTES = 1024;

    private OwnCompanions() {}

    /**
     * Whether the existing output refers to the file, and that is its {@code .mtl} or {@code .bin}, or else is named
     * after it and was written with it. An atlas cannot name its {@code .json}, so that must name the atlas.
     */
    static boolean includes(Path output, Path file) throws IOException {
        String stem = FileNames.stem(FilenameUtils.removeExtension(String.valueOf(output.getFileName())));
        String name = String.valueOf(file.getFileName());
        if (!name.startsWith(stem) || !Files.isRegularFile(output)) {
            return false;
        } else if (name.substring(stem.length()).matches("(-\\d+)?\\.(mtl|bin)")) {
            return refers(output, name);
        } else if (name.equals(stem + ".json")) {
            return isSigned(file) && refers(file, String.valueOf(output.getFileName()));
        }
        Path library = output.resolveSibling(stem + ".mtl");
        Path referrer = Files.isRegularFile(library) && refers(output, stem + ".mtl") ? library : output;
        return isSigned(referrer) && refers(referrer, name);
    }

    private static boolean isSigned(Path file) throws IOException {
        return SIGNED.matcher(asBytes(ByteSource.head(file, HEAD_BYTES))).find();
    }

    /** Whether the name stands in the file by itself, as text or as a URI, and not at the end of a path. */
    private static boolean refers(Path referrer, String name) throws IOException {
        Pattern named =
                Pattern.compile("[\\s\"'\\x00](\\./)?(" + Pattern.quote(asBytes(name.getBytes(StandardCharsets.UTF_8)))
                        + "|" + Pattern.quote(FileNames.uri(name)) + ")");
        try (ByteSource source = ByteSource.of(referrer)) {
            for (long at = 0; at < source.size(); at += BLOCK_BYTES) {
                if (named.matcher(source.chars(at, Math.min(at + BLOCK_BYTES + OVERLAP_BYTES, source.size())))
                        .find()) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String asBytes(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }
}
