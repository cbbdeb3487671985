package scenelens.drawing.model;

/** What a drawing's layers stand for. */
public enum Grouping {
    NONE,
    SHAPE,
    MATERIAL,
    KIND
}
