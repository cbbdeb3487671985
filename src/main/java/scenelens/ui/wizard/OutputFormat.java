package scenelens.ui.wizard;

import java.util.List;
import scenelens.format.FormatWriter;
import scenelens.format.Formats;

/** A kind of file that a wizard offers. The extension has no dot. */
record OutputFormat(String title, String extension) {
    /** Each extension of each registered writer with that purpose, titled after a prefix. */
    static List<OutputFormat> allFor(FormatWriter.Purpose purpose, String prefix) {
        return Formats.writers().stream()
                .filter(writer -> writer.purpose() == purpose)
                .flatMap(writer -> writer.extensions().stream()
                        .map(extension -> new OutputFormat(prefix + writer.title(), extension)))
                .toList();
    }

    @Override
    public String toString() {
        return title + " (." + extension + ")";
    }
}
