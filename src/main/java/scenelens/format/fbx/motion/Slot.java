package scenelens.format.fbx.motion;

import scenelens.format.fbx.object.Properties;

/** One property of one object, which curves may drive. */
public record Slot(Properties owner, String name) {}
