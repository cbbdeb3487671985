package scenelens.export.hair;

/** What the colour of a strand shows. */
public enum HairColoring {
    SHADED("Shaded"),
    STRAND("Strand"),
    ROOT_TO_TIP("Root to Tip"),
    LENGTH("Length"),
    DIRECTION("Direction"),
    ROOT_DISTANCE("Root's Distance from Scalp"),
    RADIUS("Radius"),
    FILE("File's Colours");

    private final String title;

    HairColoring(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
