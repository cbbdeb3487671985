package scenelens.export;

import java.util.List;
import scenelens.format.io.OutputFiles;

/**
 * What an export wrote, or would write.
 *
 * @param files the one that the user named first
 * @param losses sentences on what the output does not keep
 * @param notes sentences on what was done
 */
public record Outcome(List<OutputFiles.Written> files, List<String> losses, List<String> notes) {
    public long bytes() {
        return files.stream().mapToLong(OutputFiles.Written::bytes).sum();
    }
}
