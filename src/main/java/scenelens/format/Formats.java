package scenelens.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import scenelens.format.io.ByteSource;
import scenelens.format.io.ConsentException;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.FindingLog;
import scenelens.format.io.Limits;
import scenelens.format.io.ReadContext;
import scenelens.format.io.WriteContext;
import scenelens.option.Option;
import scenelens.option.Settings;
import scenelens.option.UsageException;
import scenelens.scene.finding.FileRules;
import scenelens.scene.finding.Finding;
import scenelens.scene.finding.UsdRules;
import scenelens.scene.graph.Asset;
import scenelens.scene.graph.Origin;
import scenelens.work.Lazy;
import scenelens.work.Progress;
import scenelens.work.Services;

/** The registry: finds the reader or writer for a file and runs it. */
public final class Formats {
    public static final Option<Boolean> OUTSIDE_BUFFERS = Option.flag(
            "outside-buffers",
            "Outside buffers",
            "Also reads raw data, such as a glTF's .bin, from outside the model's folder.");

    public static final Option<Boolean> PARTIAL =
            Option.flag("partial", "Write what was read", "Writes even if the input could be read only in part.");

    private static final int HEAD_BYTES = 512;
    private static final List<FormatReader> READERS = Services.load(FormatReader.class);
    private static final Lazy<List<FormatWriter>> WRITERS = new Lazy<>();

    private Formats() {}

    public static List<FormatReader> readers() {
        return READERS;
    }

    public static List<FormatWriter> writers() {
        return WRITERS.get(() -> Services.load(FormatWriter.class));
    }

    /** The options that change what reading gives. */
    public static List<Option<?>> readOptions() {
        return Stream.concat(
                        Stream.of(OUTSIDE_BUFFERS), READERS.stream().flatMap(reader -> reader.readOptions().stream()))
                .toList();
    }

    /** For reading a file with those of the settings that are {@link #readOptions}. */
    public static ReadContext context(Path file, Charset encoding, Settings settings, Progress progress) {
        return new ReadContext(
                file,
                encoding,
                Limits.DEFAULT.withOutsideBuffers(settings.get(OUTSIDE_BUFFERS)),
                progress,
                new FindingLog(),
                settings.only(readOptions()));
    }

    /** Reads a file whose text, if any, is UTF-8 or has a byte order mark. */
    public static Asset read(Path file) throws IOException {
        return read(ReadContext.of(file, StandardCharsets.UTF_8, Progress.NONE));
    }

    /** Reads a file. The asset's findings are the reader's, and those on broken indices and numbers. */
    public static Asset read(ReadContext context) throws IOException {
        try {
            FormatReader reader = readerFor(context.file());
            FileStamp before = FileStamp.of(context.file());
            Asset asset = reader.read(context);
            Limits.check(
                    "the nesting of nodes",
                    asset.root().depth(),
                    context.limits().nesting());
            Limits.check(
                    "the number of placed nodes and shapes",
                    asset.root().placements(),
                    context.limits().placements());
            Stream<Finding> noticed = Stream.concat(asset.findings().stream(), context.findings().toList().stream());
            Asset read = Integrity.addTo(asset, holdsNothing(asset) ? unquoted(noticed) : noticed, context.progress());
            return read.withOrigin(new Origin(read, context.encoding(), context.options(), before));
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static boolean holdsNothing(Asset asset) {
        return asset.root().placements() == 1
                && asset.materials().isEmpty()
                && asset.arrays().stream().allMatch(array -> array.rows() == 0);
    }

    /** A file in which nothing is understood may be any private text, so its words go into no report. */
    private static Stream<Finding> unquoted(Stream<Finding> findings) {
        FindingLog log = new FindingLog();
        findings.forEach(finding -> {
            boolean quotes = (finding.rule() == FileRules.SKIPPED || finding.rule() == FileRules.BAD_STATEMENT)
                    && finding.location() != null;
            log.add(
                    quotes ? "" : finding.message(),
                    quotes
                            ? Finding.of(
                                            finding.rule(),
                                            finding.count(),
                                            "Nothing in the file is understood. It may be of another kind than its name says.")
                                    .at(finding.location())
                            : finding);
        });
        return log.toList().stream();
    }

    /** The first finding which says that a part of the file could not be read. */
    public static Optional<Finding> unreadPart(Asset asset) {
        return asset.findings().stream()
                .filter(finding -> finding.rule() == FileRules.DAMAGED
                        || finding.rule() == FileRules.OUTSIDE_BUFFER
                        || finding.rule() == UsdRules.UNRESOLVED_LAYER
                        || (finding.rule() == FileRules.BAD_STATEMENT
                                && finding.unread() == null
                                && !inLibrary(finding)))
                .findFirst();
    }

    /** A sentence on {@link #unreadPart}. */
    public static Optional<String> describeUnread(Asset asset) {
        return unreadPart(asset)
                .map(finding -> "Only part of "
                        + (finding.location() == null
                                ? asset.name()
                                : finding.location().file().getFileName()) + " could be read: " + finding.message());
    }

    /** Stops an export of a file that was read only in part, unless the user has accepted that. */
    public static void requireWhole(Asset asset, WriteContext context) throws ConsentException {
        Optional<String> unread = describeUnread(asset);
        if (unread.isPresent()) {
            context.require(PARTIAL, unread.get());
        }
    }

    /** A material library's faults leave all shapes whole. */
    private static boolean inLibrary(Finding finding) {
        return finding.location() != null
                && extension(finding.location().file()).equals("mtl");
    }

    /** A changed asset with its findings on broken indices and numbers worked out afresh. */
    public static Asset recheck(Asset asset, Progress progress) {
        return Integrity.addTo(
                asset,
                asset.findings().stream().filter(finding -> !Integrity.RULES.contains(finding.rule())),
                progress);
    }

    /** The reader that recognises the content, or else the one for the extension. */
    public static FormatReader readerFor(Path file) throws IOException {
        byte[] head = head(file);
        String extension = extension(file);
        Optional<FormatReader> named = READERS.stream()
                .filter(reader -> reader.extensions().contains(extension))
                .findFirst();
        return Stream.concat(named.stream(), READERS.stream())
                .filter(reader -> reader.recognises(ByteBuffer.wrap(head)))
                .findFirst()
                .or(() -> named)
                .orElseThrow(() -> new FileException("not a format that Scenelens reads: "
                        + dotted(READERS.stream().flatMap(reader -> reader.extensions().stream()))));
    }

    /** Whether a search through a folder should take this file for a scene. */
    public static boolean isSceneFile(Path file) throws IOException {
        String extension = extension(file);
        for (FormatReader reader : READERS) {
            if (reader.extensions().contains(extension)
                    && (!reader.sharesExtension(extension) || reader.recognises(ByteBuffer.wrap(head(file))))) {
                return true;
            }
        }
        return false;
    }

    public static boolean isWritten(Path file) {
        return writers().stream().anyMatch(writer -> writer.extensions().contains(extension(file)));
    }

    /** The writer that the extension names. */
    public static FormatWriter writerFor(Path file) {
        String extension = extension(file);
        return writers().stream()
                .filter(writer -> writer.extensions().contains(extension))
                .findFirst()
                .orElseThrow(() ->
                        new UsageException(file.getFileName() + " does not end in a format that Scenelens writes: "
                                + dotted(writers().stream().flatMap(writer -> writer.extensions().stream()))));
    }

    /** Whether two assets came from one format, so that how they are stored can be compared too. */
    public static boolean storeAlike(Asset one, Asset other) {
        return one.format().equals(other.format());
    }

    /** In lower case, without the dot. */
    public static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.indexOf('.') < 0
                ? ""
                : name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** The file's name without its folder and extension. */
    public static String baseName(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.lastIndexOf('.') <= 0 ? name : name.substring(0, name.lastIndexOf('.'));
    }

    private static byte[] head(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new FileException(attributes.isDirectory() ? "this is a folder, not a file" : "not a regular file");
        }
        return ByteSource.head(file, HEAD_BYTES);
    }

    private static String dotted(Stream<String> extensions) {
        return extensions.distinct().sorted().map(extension -> "." + extension).collect(Collectors.joining(" "));
    }
}
