package scenelens.check;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.commons.io.function.IOPredicate;
import scenelens.work.Progress;

/** Lists the files below a folder. */
public final class Folders {
    private Folders() {}

    /**
     * The wanted files, sorted. Links are followed, but not in circles; hidden files and folders are passed over.
     *
     * @param unreadable told of each folder or file that cannot be looked at
     */
    public static List<Path> files(
            Path folder,
            int depth,
            IOPredicate<Path> wanted,
            BiConsumer<Path, IOException> unreadable,
            Progress progress)
            throws IOException {
        List<Path> found = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                return inner.equals(folder) || !isHidden(inner)
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                progress.checkCancelled();
                try {
                    if (attributes.isRegularFile() && !isHidden(file) && wanted.test(file)) {
                        found.add(file);
                    }
                } catch (IOException e) {
                    unreadable.accept(file, e);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) {
                    unreadable.accept(file, failure);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        found.sort(Comparator.comparing(Path::toString));
        return found;
    }

    /** Such as {@code .git}, or the {@code ._lamp.obj} that macOS leaves on other systems' disks. */
    private static boolean isHidden(Path path) {
        return String.valueOf(path.getFileName()).startsWith(".");
    }
}
