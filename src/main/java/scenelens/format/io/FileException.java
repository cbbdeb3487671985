package scenelens.format.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import scenelens.option.UsageException;
import scenelens.scene.Location;
import scenelens.util.ErrorLog;
import scenelens.util.Words;

/** A file cannot be read or written. The message gives the cause, in words for the user. */
public final class FileException extends IOException {
    private static final long serialVersionUID = 1;

    public FileException(String message) {
        super(message);
    }

    public FileException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Names the line or byte offset before the cause. */
    public static FileException at(Location location, String cause) {
        return new FileException(
                (location.line() > 0 ? "line " + location.line() : "byte " + location.offset()) + ": " + cause);
    }

    /** One line that says why a job failed, for any failure. */
    public static String explain(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapper) {
            return explain(Objects.requireNonNull(wrapper.getCause()));
        } else if (failure instanceof OutOfMemoryError) {
            long limit = Runtime.getRuntime().maxMemory() >> 20;
            return "not enough memory: the limit is " + limit + " MiB. Raise it, for example with JAVA_OPTS=-Xmx"
                    + Math.max(4, limit >> 9) + "g";
        } else if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return "permission denied";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            return system.getReason();
        } else if ((failure instanceof IOException || failure instanceof UsageException)
                && failure.getMessage() != null) {
            return Words.printable(failure.getMessage());
        }
        return Words.printable("internal error (" + failure.getClass().getSimpleName() + "), please report it. "
                + ErrorLog.record(failure));
    }
}
