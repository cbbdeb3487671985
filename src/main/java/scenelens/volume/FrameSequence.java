package scenelens.volume;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files of a cache: those in one folder whose names differ only in their last number, where that does not begin a word.
 *
 * @param files in the order of their numbers; just the one file where it has no number
 */
public record FrameSequence(List<Path> files) {
    private static final Pattern NUMBERED = Pattern.compile("(.*?)(\\d+)([^\\d\\p{L}]\\D*)");

    public static FrameSequence around(Path file) throws IOException {
        Matcher own = NUMBERED.matcher(String.valueOf(file.getFileName()));
        if (!own.matches()) {
            return new FrameSequence(List.of(file));
        }
        Pattern sibling = Pattern.compile(Pattern.quote(own.group(1)) + "\\d+" + Pattern.quote(own.group(3)));
        try (Stream<Path> folder = Files.list(file.toAbsolutePath().resolveSibling(""))) {
            return new FrameSequence(folder.map(path -> String.valueOf(path.getFileName()))
                    .filter(sibling.asMatchPredicate())
                    .map(file::resolveSibling)
                    .sorted(Comparator.comparing(FrameSequence::number).thenComparing(Comparator.naturalOrder()))
                    .toList());
        }
    }

    /** The frame number in a file's name, or 0. */
    public static BigInteger number(Path file) {
        return new BigInteger(digits(file));
    }

    /**
     * What an export to {@code target} calls the output for a frame. The frame's number takes the place of a run of
     * {@code #} in the name, or else of the number of the file that was opened, or else is added at the end.
     */
    public static Path outputFor(Path frame, Path opened, Path target) {
        String name = String.valueOf(target.getFileName());
        int dot = name.lastIndexOf('.');
        String stem = name.substring(0, dot);
        Matcher hashes = Pattern.compile("#+").matcher(stem);
        Matcher own = Pattern.compile("(.*(?<![\\dvV]))" + digits(opened) + "(?!\\d)(.*)")
                .matcher(stem);
        String numbered;
        if (hashes.find()) {
            numbered = hashes.replaceFirst(
                    String.format(Locale.ROOT, "%0" + hashes.group().length() + "d", number(frame)));
        } else if (own.matches()) {
            numbered = own.group(1) + digits(frame) + own.group(2);
        } else {
            numbered = stem + "_" + digits(frame);
        }
        return target.resolveSibling(numbered + name.substring(dot));
    }

    private static String digits(Path file) {
        Matcher name = NUMBERED.matcher(String.valueOf(file.getFileName()));
        return name.matches() ? name.group(2) : "0";
    }
}
