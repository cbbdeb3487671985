package scenelens.ui.hair;

/** What the colour of a strand shows. */
enum HairColoring {
    SHADED("Shaded"),
    STRAND("Strand"),
    ROOT_TO_TIP("Root to Tip"),
    LENGTH("Length"),
    DIRECTION("Direction"),
    FILE("File's Colours");

    private final String title;

    HairColoring(String title) {
        this.title = title;
    }

    @Override
    public String toString() {
        return title;
    }
}
