package scenelens.drawing;

/** What a drawing's layers stand for. */
public enum Grouping {
    NONE,
    SHAPE,
    MATERIAL,
    KIND
}
