package scenelens.ui.volume;

import scenelens.volume.ColorRamp;

/** Lines that may be drawn for the inspected grid, besides its {@link Display}. */
enum Overlay {
    ARROWS("Velocity", "Shows the velocity slot as arrows", ColorRamp.FIRE.argb(0.45)),
    NODES("Nodes", "Shows the inner nodes of the inspected grid's tree", ColorRamp.COLD_WARM.argb(0.2)),
    LEAVES("Leaves", "Shows the leaves of the inspected grid's tree", ColorRamp.OCEAN.argb(0.7)),
    TILES("Tiles", "Shows the active tiles of the inspected grid", ColorRamp.COLD_WARM.argb(0.8));

    final String title;
    final String help;
    final int argb;

    Overlay(String title, String help, int argb) {
        this.help = help;
        this.title = title;
        this.argb = argb;
    }
}
