package scenelens.format.io;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * The files of one export. Each is written under a temporary name, and {@link #commit} moves them all into place, so
 * a failed or cancelled export leaves nothing behind. The file that the user named is replaced, with its {@link
 * OwnCompanions}. An input, or another file with different content, is replaced only with {@code force}. A replaced
 * file keeps its permissions, and a link is written through. Safe on several threads.
 */
public final class OutputFiles implements Closeable {
    /** In the first lines of a file that names pictures or meshes which were written with it. */
    public static final String SIGNATURE = "Written by Scenelens";

    private static final int MOST_LINKS = 40;

    private final Path target;
    private final boolean dryRun;
    private final Map<Path, Path> drafts;
    private final Map<Path, CountingOutputStream> counted;

    /** A file of the export and its size. */
    public record Written(Path file, long bytes) {}

    /** Existing files are in the way. The same export succeeds with {@code force}. */
    public static final class InTheWayException extends IOException {
        private static final long serialVersionUID = 1;

        private final transient List<Path> files;

        InTheWayException(List<Path> files) {
            super("this would replace " + files.stream().map(Path::toString).collect(Collectors.joining(", "))
                    + ". Choose another name or folder, or give --force");
            this.files = List.copyOf(files);
        }

        public List<Path> files() {
            return files;
        }
    }

    private OutputFiles(Path target, boolean dryRun, Map<Path, Path> drafts, Map<Path, CountingOutputStream> counted) {
        this.drafts = drafts;
        this.counted = counted;
        this.target = target;
        this.dryRun = dryRun;
    }

    public static OutputFiles at(Path target) {
        return new OutputFiles(target, false, new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    /** Counts the bytes and keeps none, for a preview. */
    public static OutputFiles dryRun(Path target) {
        return new OutputFiles(target, true, new LinkedHashMap<>(), new LinkedHashMap<>());
    }

    /** For one frame of a sequence. Its files are committed with these, which must not be in use meanwhile. */
    public OutputFiles named(Path frame) {
        return new OutputFiles(frame, dryRun, drafts, counted);
    }

    public Path target() {
        return target;
    }

    public boolean isDryRun() {
        return dryRun;
    }

    /** Opens the file that the user named. The caller closes the stream, which is buffered. */
    public OutputStream open() throws IOException {
        return open(target);
    }

    /** Opens a file beside the target. {@code name} has no folder, and each name is opened once. */
    public OutputStream openBeside(String name) throws IOException {
        if (!PathSearch.bareName(name).equals(name)) {
            throw new IllegalArgumentException("not a bare name: " + name);
        }
        return open(target.resolveSibling(name));
    }

    private synchronized OutputStream open(Path file) throws IOException {
        if (counted.containsKey(file)) {
            throw new FileException(
                    "two files of this export would both be called " + file.getFileName() + ". Choose another name");
        }
        OutputStream out = OutputStream.nullOutputStream();
        if (!dryRun) {
            Path folder = PathSearch.folderOf(behindLinks(file));
            if (!Files.isDirectory(folder)) {
                throw new FileException("the folder " + folder + " does not exist");
            }
            // Not Files.createTempFile, whose owner-only permissions the finished file would keep.
            Path draft = folder.resolve(
                    ".scenelens-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            drafts.put(file, draft);
            takePermissions(file, draft);
        }
        CountingOutputStream counting = new CountingOutputStream(out);
        counted.put(file, counting);
        return new BufferedOutputStream(counting, 1 << 16);
    }

    /** The file that a link leads to, even one that does not exist yet. */
    private static Path behindLinks(Path file) throws IOException {
        Path at = file;
        for (int links = 0; Files.isSymbolicLink(at); links++) {
            Limits.check("the number of links in a row", links, MOST_LINKS);
            at = at.resolveSibling(Files.readSymbolicLink(at));
        }
        return at;
    }

    /** Before any content, so that a private file is never open to others. */
    private static void takePermissions(Path replaced, Path draft) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        if (view != null && Files.isRegularFile(replaced)) {
            PosixFileAttributes old = Files.readAttributes(replaced, PosixFileAttributes.class);
            view.setPermissions(old.permissions());
            try {
                view.setGroup(old.group());
                view.setOwner(old.owner());
            } catch (FileSystemException e) {
                // Only some users may give a file away. It then belongs to whoever saved it.
            }
        }
    }

    /** Moves everything into place, the named file last, and lists it first. Nothing moves if anything is in the way. */
    public synchronized List<Written> commit(Collection<Path> inputs, boolean force) throws IOException {
        List<Path> inTheWay = new ArrayList<>();
        List<Path> moves = new ArrayList<>();
        for (Map.Entry<Path, Path> entry : drafts.entrySet()) {
            Path file = entry.getKey();
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                throw new FileException(file + " is not a regular file");
            } else if (Files.exists(file) && !file.equals(target) && Files.mismatch(file, entry.getValue()) < 0) {
                continue;
            } else if (Files.exists(file)
                    && (isAmong(file, inputs) || !(file.equals(target) || OwnCompanions.includes(target, file)))) {
                inTheWay.add(file);
            }
            moves.add(file);
        }
        if (!force && !inTheWay.isEmpty()) {
            throw new InTheWayException(inTheWay);
        }
        moves.sort(Comparator.comparing(target::equals));
        for (Path file : moves) {
            Files.move(Objects.requireNonNull(drafts.get(file)), behindLinks(file), StandardCopyOption.ATOMIC_MOVE);
        }
        return counted.entrySet().stream()
                .map(entry -> new Written(entry.getKey(), entry.getValue().bytes))
                .sorted(Comparator.comparing(
                                (Written written) -> !written.file().equals(target))
                        .thenComparing(Written::file))
                .toList();
    }

    /** Deletes whatever was not moved into place. The export may then start afresh. */
    @Override
    public synchronized void close() throws IOException {
        IOUtils.closeQuietly(counted.values().toArray(Closeable[]::new));
        for (Path draft : drafts.values()) {
            Files.deleteIfExists(draft);
        }
        drafts.clear();
        counted.clear();
    }

    private static boolean isAmong(Path file, Collection<Path> inputs) throws IOException {
        for (Path input : inputs) {
            if (Files.exists(input) && Files.isSameFile(file, input)) {
                return true;
            }
        }
        return false;
    }

    private static final class CountingOutputStream extends ProxyOutputStream {
        long bytes;

        CountingOutputStream(OutputStream out) {
            super(out);
        }

        @Override
        protected void afterWrite(int count) {
            bytes += count;
        }
    }
}
