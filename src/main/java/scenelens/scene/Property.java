package scenelens.scene;

/** A fact that the model has no field for, kept as text to show and to write back. */
public record Property(String name, String value) {}
