package scenelens.format.usd.layer;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import scenelens.format.io.ByteSource;
import scenelens.format.io.FileException;
import scenelens.format.io.FileStamp;
import scenelens.format.io.Limits;
import scenelens.format.io.PathSearch;
import scenelens.format.io.ReadContext;
import scenelens.format.io.Rereading;
import scenelens.util.Words;
import scenelens.work.Progress;

/**
 * Finds and reads the files of one stage, each once. Closing it lets go of the open files; arrays that are asked for
 * after that open their file again. Safe on any thread.
 */
public final class Layers implements Closeable {
    /** Smaller files are held in memory, so that a stage of many layers does not hold as many files open. */
    private static final int HELD_BYTES = 128 << 10;

    private static final int HEAD_BYTES = 64;
    private static final int MOST_PACKAGE_LEVELS = 8;
    private static final Pattern URL = Pattern.compile("([a-zA-Z][a-zA-Z0-9+.-]+:|[/\\\\]{2}).*", Pattern.DOTALL);
    private static final Pattern ABSOLUTE = Pattern.compile("([a-zA-Z]:)?[/\\\\].*", Pattern.DOTALL);

    private final ReadContext context;
    private final PathSearch search;
    private final Map<UsdFile, Layer> layers = new LinkedHashMap<>();
    private final Map<UsdFile, Archive> archives = new HashMap<>();
    private final List<Closeable> opened = new ArrayList<>();
    private long inflated;
    private boolean closed;

    public Layers(ReadContext context) {
        this.context = context;
        search = new PathSearch(context.file());
    }

    /** Whether a file's first bytes are those of a text layer, a crate, or a package that starts with a layer. */
    public static boolean recognises(byte[] head) {
        String text = new String(head, StandardCharsets.ISO_8859_1);
        if (isPackage(head) && head.length > 30) {
            int end = Math.min(head.length, 30 + (head[26] & 0xFF) + 256 * (head[27] & 0xFF));
            return text.substring(30, end).toLowerCase(Locale.ROOT).matches("(?s).*\\.usd[ac]?");
        }
        return text.startsWith(CrateParser.MAGIC)
                || text.startsWith("#usda ")
                || text.startsWith("\u00EF\u00BB\u00BF#usda ");
    }

    /** Whether an asset's name starts at the root of a disk. */
    public static boolean isAbsolute(String asset) {
        return ABSOLUTE.matcher(asset).matches() && !URL.matcher(asset).matches();
    }

    private static boolean isPackage(byte[] head) {
        return head.length >= 4
                && ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN).getInt() == Archive.SIGNATURE;
    }

    /**
     * The layer in a file of any form; for a package, its first member. Parts that cannot be read become findings.
     *
     * @throws FileException if nothing can be read
     */
    public synchronized Layer read(UsdFile file) throws IOException {
        UsdFile key = key(file);
        Layer layer = layers.get(key);
        if (layer == null) {
            try {
                layer = parse(file);
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            }
            layers.put(key, layer);
        }
        return layer;
    }

    /** Those read so far, in that order. */
    public synchronized List<Layer> all() {
        return layers.values().stream().distinct().toList();
    }

    private Layer parse(UsdFile file) throws IOException {
        Stored stored = stored(file);
        byte[] head = stored.first(HEAD_BYTES);
        if (isPackage(head)) {
            List<Archive.Member> members = archive(file).members();
            if (members.isEmpty()
                    || !file.member(members.get(0).name()).extension().startsWith("usd")) {
                throw new FileException("the first file in a package must be its root layer"
                        + (members.isEmpty()
                                ? ""
                                : ", but is " + Words.quoted(members.get(0).name())));
            }
            return read(file.member(members.get(0).name()));
        } else if (new String(head, StandardCharsets.ISO_8859_1).startsWith(CrateParser.MAGIC)) {
            return CrateParser.parse(file, stored, context);
        } else if (file.isMember()) {
            return TextParser.parse(file, stored, context);
        }
        if (stored instanceof Stored.OnDisk disk) {
            disk.close();
        }
        Rereading text = new Rereading(FileStamp.of(file.path()), context.encoding(), context.limits());
        return TextParser.parse(file, () -> text.begin(Progress.NONE).openText(), context);
    }

    /** The members of a package, which may itself be a member. */
    public synchronized Archive archive(UsdFile file) throws IOException {
        Limits.check("the nesting of packages", file.members().size() + 1, MOST_PACKAGE_LEVELS);
        Archive archive = archives.get(key(file));
        if (archive == null) {
            archive = new Archive(file, stored(file), context);
            archives.put(key(file), archive);
        }
        return archive;
    }

    /** All of a file, such as a texture in a package. */
    public synchronized byte[] bytes(UsdFile file) throws IOException {
        Stored stored = stored(file);
        try (ByteSource source = stored.open()) {
            Limits.check(
                    "the size of " + file.name(),
                    source.size(),
                    context.limits().inflatedBytes());
        }
        return stored.first(Integer.MAX_VALUE);
    }

    private Stored stored(UsdFile file) throws IOException {
        if (file.isMember()) {
            Archive archive = archive(file.container());
            Archive.Member member = archive.member(innermost(file));
            if (member == null) {
                throw new NoSuchFileException(file.toString());
            }
            inflated += member.compressed() && !closed ? member.size() : 0;
            Limits.check(
                    "the unpacked size of the packages",
                    inflated,
                    context.limits().inflatedBytes());
            return archive.open(member);
        } else if (Files.size(file.path()) <= HELD_BYTES) {
            return Stored.of(Files.readAllBytes(file.path()));
        }
        Stored.OnDisk disk = new Stored.OnDisk(file.path());
        if (closed) {
            disk.close();
        } else {
            opened.add(disk);
        }
        return disk;
    }

    /** Finds an asset that the layer {@code anchor} names, which may be of the form {@code a.usdz[b.usdc]}. */
    public synchronized Resolution resolve(String asset, UsdFile anchor) {
        int arguments = asset.indexOf(":SDF_FORMAT_ARGS:");
        String written = arguments < 0 ? asset : asset.substring(0, arguments);
        if (URL.matcher(written).matches()) {
            return Resolution.failed(Resolution.Problem.URL, List.of());
        }
        List<String> names = new ArrayList<>();
        for (int at; written.endsWith("]") && (at = written.indexOf('[')) > 0 && names.size() < MOST_PACKAGE_LEVELS; ) {
            names.add(written.substring(0, at));
            written = written.substring(at + 1, written.length() - 1);
        }
        names.add(written);
        Resolution found = anchor.isMember()
                ? inPackage(anchor.container(), folderOf(innermost(anchor)), names.get(0))
                : onDisk(names.get(0), anchor.path());
        for (String name : names.subList(1, names.size())) {
            UsdFile outer = found.file();
            found = outer == null ? found : inPackage(outer, "", name);
        }
        return found;
    }

    /** A name that starts with no dot is also looked for beside the root layer, as OpenUSD's own resolver does. */
    private Resolution onDisk(String name, Path anchor) {
        List<String> tried = new ArrayList<>();
        for (Path referrer : isSearched(name) ? List.of(anchor, context.file()) : List.of(anchor)) {
            PathSearch.Result result = search.find(name, referrer);
            // Later candidates are files of the same bare name elsewhere, and many a layer is called geo.usd.
            if (result.path() != null && result.tried().size() == 1) {
                return Resolution.found(UsdFile.of(result.path()), result.guessed());
            }
            result.tried().stream()
                    .limit(1)
                    .map(place -> Path.of(place).normalize().toString())
                    .forEach(tried::add);
        }
        return Resolution.failed(
                Resolution.Problem.MISSING, tried.stream().distinct().toList());
    }

    private Resolution inPackage(UsdFile container, String folder, String name) {
        String wanted = ABSOLUTE.matcher(name).matches() ? null : within(folder + name);
        if (wanted == null) {
            return Resolution.failed(Resolution.Problem.OUTSIDE_PACKAGE, List.of());
        }
        Archive archive;
        try {
            archive = archive(container);
        } catch (IOException e) {
            return Resolution.failed(
                    Resolution.Problem.MISSING, List.of(container + " (" + FileException.explain(e) + ")"));
        }
        String rootFolder = archive.members().stream()
                .findFirst()
                .map(root -> folderOf(root.name()))
                .orElse("");
        List<String> places = Stream.of(
                        wanted,
                        isSearched(name) ? within(rootFolder + name) : null,
                        isSearched(name) ? within(name) : null)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        for (String place : places) {
            Archive.Member exact = archive.member(place);
            Archive.Member member = exact != null ? exact : archive.memberInAnyCase(place);
            if (member != null) {
                return Resolution.found(container.member(member.name()), exact == null || name.contains("\\"));
            }
        }
        return Resolution.failed(
                Resolution.Problem.MISSING,
                places.stream().map(place -> container.member(place).toString()).toList());
    }

    /** Without dots; null if they lead above the top. */
    private static @Nullable String within(String name) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : name.split("[/\\\\]", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    return null;
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        return String.join("/", steps);
    }

    private static boolean isSearched(String name) {
        return !name.startsWith("./") && !name.startsWith("../");
    }

    private static String innermost(UsdFile file) {
        return file.members().get(file.members().size() - 1);
    }

    private static String folderOf(String member) {
        return member.substring(0, member.lastIndexOf('/') + 1);
    }

    private static UsdFile key(UsdFile file) {
        return new UsdFile(file.path().toAbsolutePath().normalize(), file.members());
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        IOUtils.close(opened.toArray(Closeable[]::new));
        opened.clear();
    }
}
