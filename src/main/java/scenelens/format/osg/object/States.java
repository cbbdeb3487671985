package scenelens.format.osg.object;

import java.util.List;

/** The modes and attributes of a StateSet, which has lists of them for itself and for each texture unit. */
public final class States {
    /** For what belongs to no texture unit. */
    public static final int NO_UNIT = -1;

    public static final String ON = "ON";
    public static final String TEXTURING = "GL_TEXTURE_2D";

    private States() {}

    public static void addMode(OsgObject stateSet, int unit, String mode, String state) {
        add(stateSet, "ModeList", unit, mode, state);
    }

    public static void addAttribute(OsgObject stateSet, int unit, OsgObject attribute, String state) {
        add(stateSet, "AttributeList", unit, attribute, state);
    }

    /** Rows of a mode's name and its state. */
    public static List<Value> modes(OsgObject stateSet, int unit) {
        return rows(stateSet, "ModeList", unit);
    }

    /** Rows of an attribute and its state. */
    public static List<Value> attributes(OsgObject stateSet, int unit) {
        return rows(stateSet, "AttributeList", unit);
    }

    public static int units(OsgObject stateSet) {
        return Math.max(
                stateSet.get("TextureModeList").rowCount(),
                stateSet.get("TextureAttributeList").rowCount());
    }

    public static boolean isOn(String state) {
        return state.startsWith(ON);
    }

    public static boolean isOfTexture(OsgObject attribute) {
        return attribute.type().shortName().startsWith("Tex");
    }

    public static boolean overrides(String state) {
        return state.contains("OVERRIDE");
    }

    public static boolean isProtected(String state) {
        return state.contains("PROTECTED");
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
