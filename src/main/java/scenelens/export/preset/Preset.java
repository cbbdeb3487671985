package scenelens.export.preset;

import scenelens.option.Settings;

/** Settings under a name. */
public record Preset(String name, Settings settings) {}
