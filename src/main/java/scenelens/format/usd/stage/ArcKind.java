package scenelens.format.usd.stage;

import java.util.List;
import scenelens.format.usd.layer.Fields;

/** The ways in which opinions reach a prim, the strongest first. */
public enum ArcKind {
    LOCAL("local", ""),
    INHERIT("inherit", Fields.INHERIT_PATHS),
    VARIANT("variant", Fields.VARIANT_SET_NAMES),
    REFERENCE("reference", Fields.REFERENCES),
    PAYLOAD("payload", Fields.PAYLOAD),
    SPECIALIZE("specialize", Fields.SPECIALIZES);

    /** Those that a layer can state. */
    public static final List<ArcKind> ALL = List.of(INHERIT, VARIANT, REFERENCE, PAYLOAD, SPECIALIZE);

    private final String word;
    private final String field;

    ArcKind(String word, String field) {
        this.word = word;
        this.field = field;
    }

    public String word() {
        return word;
    }

    /** The field that lists arcs of this kind. */
    public String field() {
        return field;
    }

    /** Whether the target is looked up again in every layer stack that brings the prim in. */
    boolean isClass() {
        return this == INHERIT || this == SPECIALIZE;
    }

    boolean isLink() {
        return this == REFERENCE || this == PAYLOAD;
    }
}
