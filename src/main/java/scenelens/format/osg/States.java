package scenelens.format.osg;

import java.util.List;
import scenelens.scene.Material;

/** The modes and attributes of a StateSet, which has lists of them for itself and for each texture unit. */
final class States {
    /** For what belongs to no texture unit. */
    static final int NO_UNIT = -1;

    static final String ON = "ON";
    static final String TEXTURING = "GL_TEXTURE_2D";

    private States() {}

    static void addMode(OsgObject stateSet, int unit, String mode, String state) {
        add(stateSet, "ModeList", unit, mode, state);
    }

    static void addAttribute(OsgObject stateSet, int unit, OsgObject attribute, String state) {
        add(stateSet, "AttributeList", unit, attribute, state);
    }

    /** Rows of a mode's name and its state. */
    static List<Value> modes(OsgObject stateSet, int unit) {
        return rows(stateSet, "ModeList", unit);
    }

    /** Rows of an attribute and its state. */
    static List<Value> attributes(OsgObject stateSet, int unit) {
        return rows(stateSet, "AttributeList", unit);
    }

    static int units(OsgObject stateSet) {
        return Math.max(
                stateSet.get("TextureModeList").rowCount(),
                stateSet.get("TextureAttributeList").rowCount());
    }

    /** A mode's state, or an empty text where it is not stated. */
    static String state(OsgObject stateSet, int unit, String mode) {
        return modes(stateSet, unit).stream()
                .filter(row -> row.text().equals(mode))
                .map(Value::lastText)
                .filter(state -> !state.contains("INHERIT"))
                .findFirst()
                .orElse("");
    }

    static boolean isOn(String state) {
        return state.startsWith(ON);
    }

    static boolean isOfTexture(OsgObject attribute) {
        return attribute.type().shortName().startsWith("Tex");
    }

    static Material.Priority priority(String state) {
        return new Material.Priority(state.contains("OVERRIDE"), state.contains("PROTECTED"));
    }

    static String state(boolean on, Material.Priority priority) {
        return Constants.STATE.word((on ? 1 : 0) | (priority.overrides() ? 2 : 0) | (priority.isProtected() ? 4 : 0));
    }

    private static void add(OsgObject stateSet, String list, int unit, Object item, String state) {
        Value row = (unit == NO_UNIT
                        ? stateSet.edit(list)
                        : stateSet.edit("Texture" + list).row(unit))
                .addRow();
        row.add(item);
        row.add(state);
    }

    private static List<Value> rows(OsgObject stateSet, String list, int unit) {
        if (unit == NO_UNIT) {
            return stateSet.get(list).rows();
        }
        Value units = stateSet.get("Texture" + list);
        return unit < units.rowCount() ? units.row(unit).rows() : List.of();
    }
}
