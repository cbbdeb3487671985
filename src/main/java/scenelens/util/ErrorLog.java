package scenelens.util;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;

/** Keeps the full traces of internal errors, which the user sees as one line. */
public final class ErrorLog {
    private static final long MOST_BYTES = 1 << 20;

    private ErrorLog() {}

    /** Adds the trace to the log, which starts afresh once it is large, and returns words that say where it is. */
    public static synchronized String record(Throwable failure) {
        Path log = ConfigFolder.path().resolve("errors.log");
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        try {
            Files.createDirectories(ConfigFolder.path());
            Files.writeString(
                    log,
                    Instant.now() + ", Java " + Runtime.version() + "\n" + trace + "\n",
                    StandardOpenOption.CREATE,
                    log.toFile().length() > MOST_BYTES
                            ? StandardOpenOption.TRUNCATE_EXISTING
                            : StandardOpenOption.APPEND);
            return "The full trace is in " + log;
        } catch (IOException e) {
            return "The trace could not be written to " + log;
        }
    }
}
