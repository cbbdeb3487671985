package scenelens.ui.wizard;

import java.nio.file.Path;
import scenelens.format.Formats;
import scenelens.option.Settings;

/** What a wizard is set to do. */
record Request(Settings settings, Path target) {
    String extension() {
        return Formats.extension(target);
    }

    boolean isDrawing() {
        return extension().equals("svg");
    }

    Request with(Settings other) {
        return new Request(other, target);
    }
}
