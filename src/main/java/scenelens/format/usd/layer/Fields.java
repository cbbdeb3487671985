package scenelens.format.usd.layer;

import java.util.Map;

/** The names of fields, as a crate has them. The text form's other words, such as {@code inherits}, become these. */
public final class Fields {
    public static final String ACTIVE = "active";
    public static final String API_SCHEMAS = "apiSchemas";
    public static final String CLIPS = "clips";
    public static final String CONNECTION_PATHS = "connectionPaths";
    public static final String CUSTOM = "custom";
    public static final String CUSTOM_DATA = "customData";
    public static final String DEFAULT = "default";
    public static final String DEFAULT_PRIM = "defaultPrim";
    public static final String DOCUMENTATION = "documentation";
    public static final String ELEMENT_SIZE = "elementSize";
    public static final String END_TIME_CODE = "endTimeCode";
    public static final String FRAMES_PER_SECOND = "framesPerSecond";
    public static final String INHERIT_PATHS = "inheritPaths";
    public static final String INSTANCEABLE = "instanceable";
    public static final String INTERPOLATION = "interpolation";
    public static final String KIND = "kind";
    public static final String LAYER_RELOCATES = "layerRelocates";
    public static final String METERS_PER_UNIT = "metersPerUnit";
    public static final String PAYLOAD = "payload";
    public static final String PRIM_ORDER = "primOrder";
    public static final String PROPERTY_ORDER = "propertyOrder";
    public static final String REFERENCES = "references";
    public static final String RELOCATES = "relocates";
    public static final String SPECIALIZES = "specializes";
    public static final String SPECIFIER = "specifier";
    public static final String SPLINE = "spline";
    public static final String START_TIME_CODE = "startTimeCode";
    public static final String SUB_LAYER_OFFSETS = "subLayerOffsets";
    public static final String SUB_LAYERS = "subLayers";
    public static final String TARGET_PATHS = "targetPaths";
    public static final String TIME_CODES_PER_SECOND = "timeCodesPerSecond";
    public static final String TIME_SAMPLES = "timeSamples";
    public static final String TYPE_NAME = "typeName";
    public static final String UP_AXIS = "upAxis";
    public static final String VARIABILITY = "variability";
    public static final String VARIANT_SELECTION = "variantSelection";
    public static final String VARIANT_SET_NAMES = "variantSetNames";

    /** The fields that the text form has another word for. */
    private static final Map<String, String> WORDS = Map.of(
            DOCUMENTATION, "doc",
            INHERIT_PATHS, "inherits",
            VARIANT_SELECTION, "variants",
            VARIANT_SET_NAMES, "variantSets",
            LAYER_RELOCATES, "relocates");

    private Fields() {}

    /** The field that a word of the text form stands for. */
    static String forWord(String word) {
        for (Map.Entry<String, String> entry : WORDS.entrySet()) {
            if (entry.getValue().equals(word)) {
                return entry.getKey();
            }
        }
        return word;
    }

    /** What the text form calls a field. */
    public static String word(String field) {
        return WORDS.getOrDefault(field, field);
    }
}
