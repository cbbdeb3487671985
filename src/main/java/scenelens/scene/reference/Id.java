package scenelens.scene.reference;

/**
 * Tells a node or shape from its siblings, whatever is added before it. Operations keep it.
 *
 * @param name its own, or for an unnamed node that of the first named thing below it
 * @param repeat how many earlier siblings have that name
 */
public record Id(String name, int repeat) {
    /** Of a file's one shape that is named after the file, which the next file of a sequence then shares. */
    public static final Id SOLE = of("");

    public static Id of(String name) {
        return new Id(name, 0);
    }

    /** The id of something that an operation splits off from this, which no name in a file is likely to have. */
    public Id derived(String part) {
        return new Id(name + "\0" + part, repeat);
    }
}
