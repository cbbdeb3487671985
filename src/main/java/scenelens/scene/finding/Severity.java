package scenelens.scene.finding;

import java.util.Locale;

/** How bad a finding is, worst first. */
public enum Severity {
    /** Data is lost or cannot be drawn. */
    ERROR,
    /** Probably a mistake. */
    WARNING,
    /** Often deliberate. */
    INFO;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether the window and the report lead with it. The rest are notes, which they fold away. */
    public boolean needsAction() {
        return this != INFO;
    }
}
