package scenelens.format.osg.object;

import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The words that the text forms have for a binary file's integers. A value without a word is kept as its digits. */
public enum Constants {
    UNNAMED(""),
    VARIANCE("DYNAMIC STATIC UNSPECIFIED"),
    FRAME("RELATIVE_RF ABSOLUTE_RF ABSOLUTE_RF_INHERIT_VIEWPOINT"),
    CENTER("USE_BOUNDING_SPHERE_CENTER USER_DEFINED_CENTER UNION_OF_BOUNDING_SPHERE_AND_USER_DEFINED"),
    RANGE("DISTANCE_FROM_EYE_POINT PIXEL_SIZE_ON_SCREEN"),
    LOADING("LOAD_IMMEDIATELY DEFER_LOADING_TO_DATABASE_PAGER NO_AUTOMATIC_LOADING"),
    BILLBOARD("POINT_ROT_EYE POINT_ROT_WORLD AXIAL_ROT"),
    ROTATE("NO_ROTATION ROTATE_TO_SCREEN ROTATE_TO_CAMERA ROTATE_TO_AXIS"),
    ORDER("PRH PHR HPR HRP RPH RHP"),
    LOOP("LOOP SWING"),
    PLAY("START STOP PAUSE RESUME"),
    BINDING("BIND_UNDEFINED=-1 BIND_OFF BIND_OVERALL BIND_PER_PRIMITIVE_SET BIND_PER_PRIMITIVE BIND_PER_VERTEX"),
    PRIMITIVE("POINTS LINES LINE_LOOP LINE_STRIP TRIANGLES TRIANGLE_STRIP TRIANGLE_FAN QUADS QUAD_STRIP POLYGON"
            + " LINES_ADJACENCY LINE_STRIP_ADJACENCY TRIANGLES_ADJACENCY TRIANGLE_STRIP_ADJACENCY PATCHES"),
    SET("DrawArrays=50 DrawArraysLength DrawElementsUByte DrawElementsUShort DrawElementsUInt"),
    ARRAY("ByteArray UByteArray ShortArray UShortArray IntArray UIntArray FloatArray DoubleArray Vec2bArray"
            + " Vec3bArray Vec4bArray Vec4ubArray Vec2sArray Vec3sArray Vec4sArray Vec2fArray Vec3fArray Vec4fArray"
            + " Vec2dArray Vec3dArray Vec4dArray Vec2ubArray Vec3ubArray Vec2usArray Vec3usArray Vec4usArray"
            + " Vec2iArray Vec3iArray Vec4iArray Vec2uiArray Vec3uiArray Vec4uiArray"),
    BIN("INHERIT_RENDERBIN_DETAILS USE_RENDERBIN_DETAILS OVERRIDE_RENDERBIN_DETAILS"),
    MODE("GL_POINT_SMOOTH=0xB10 GL_LINE_STIPPLE=0xB24 GL_CULL_FACE=0xB44 GL_LIGHTING=0xB50"
            + " GL_COLOR_MATERIAL=0xB57 GL_FOG=0xB60 GL_DEPTH_TEST=0xB71 GL_NORMALIZE=0xBA1 GL_ALPHA_TEST=0xBC0"
            + " GL_BLEND=0xBE2 GL_TEXTURE_GEN_S=0xC60 GL_TEXTURE_GEN_T GL_TEXTURE_GEN_R GL_TEXTURE_GEN_Q"
            + " GL_TEXTURE_1D=0xDE0 GL_TEXTURE_2D GL_POLYGON_OFFSET_POINT=0x2A01 GL_POLYGON_OFFSET_LINE"
            + " GL_LIGHT0=0x4000 GL_LIGHT1 GL_LIGHT2 GL_LIGHT3 GL_LIGHT4 GL_LIGHT5 GL_LIGHT6 GL_LIGHT7"
            + " GL_POLYGON_OFFSET_FILL=0x8037 GL_RESCALE_NORMAL=0x803A GL_STENCIL_TEST=0xB90"
            + " GL_TEXTURE_3D=0x806F GL_COLOR_SUM=0x8458 GL_TEXTURE_RECTANGLE=0x84F5 GL_TEXTURE_CUBE_MAP=0x8513"),
    COLOR("AMBIENT=0x1200 DIFFUSE SPECULAR EMISSION=0x1600 AMBIENT_AND_DIFFUSE=0x1602 OFF"),
    WRAP("CLAMP=0x2900 REPEAT CLAMP_TO_BORDER=0x812D CLAMP_TO_EDGE=0x812F MIRROR=0x8370"),
    FILTER("NEAREST=0x2600 LINEAR NEAREST_MIPMAP_NEAREST=0x2700 LINEAR_MIPMAP_NEAREST NEAREST_MIPMAP_LINEAR"
            + " LINEAR_MIPMAP_LINEAR"),
    BLEND("ZERO ONE SRC_COLOR=0x300 ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_ALPHA ONE_MINUS_DST_ALPHA"
            + " DST_COLOR ONE_MINUS_DST_COLOR SRC_ALPHA_SATURATE CONSTANT_COLOR=0x8001 ONE_MINUS_CONSTANT_COLOR"
            + " CONSTANT_ALPHA ONE_MINUS_CONSTANT_ALPHA"),
    COMPARE("NEVER=0x200 LESS EQUAL LEQUAL GREATER NOTEQUAL GEQUAL ALWAYS"),
    SIDE("FRONT=0x404 BACK FRONT_AND_BACK=0x408"),
    WINDING("CLOCKWISE=0x900 COUNTER_CLOCKWISE"),
    SHADE("FLAT=0x1D00 SMOOTH"),
    FILL("POINT=0x1B00 LINE FILL"),
    SPECULAR("SEPARATE_SPECULAR_COLOR SINGLE_COLOR"),
    COMBINE("ADD=0x104 BLEND=0xBE2 REPLACE=0x1E01 MODULATE=0x2100 DECAL"),
    GENERATE("EYE_LINEAR=0x2400 OBJECT_LINEAR SPHERE_MAP NORMAL_MAP=0x8511 REFLECTION_MAP"),
    /** Bits, joined by a bar. */
    STATE("ON=1 OVERRIDE PROTECTED=4 INHERIT=8");

    private final Map<Integer, String> words = new TreeMap<>();
    private final Map<String, Integer> values = new HashMap<>();

    /** As in C, a word without a value has the one after its predecessor's. */
    Constants(String list) {
        int value = 0;
        for (StringTokenizer entries = new StringTokenizer(list); entries.hasMoreTokens(); value++) {
            String[] parts = entries.nextToken().split("=", 2);
            value = parts.length > 1 ? Integer.decode(parts[1]) : value;
            words.put(value, parts[0]);
            values.put(parts[0], value);
        }
    }

    public String word(int value) {
        if (this != STATE) {
            String word = words.get(value);
            return word == null ? Integer.toString(value) : word;
        }
        StringJoiner bits = new StringJoiner("|").setEmptyValue("OFF");
        words.forEach((bit, word) -> {
            if ((value & bit) != 0) {
                bits.add(word);
            }
        });
        return bits.toString();
    }

    /** The value of a word or of digits; null for any other word. */
    public @Nullable Integer value(String word) {
        if (this == STATE) {
            return values.entrySet().stream()
                    .filter(bit -> word.contains(bit.getKey()))
                    .mapToInt(Map.Entry::getValue)
                    .sum();
        }
        Integer known = values.get(word);
        return known != null ? known : whole(word);
    }

    /** The usual spelling of a text's word: old files have hexadecimal digits and shorter names. */
    public String usual(String word) {
        if (this == FRAME && !values.containsKey(word)) {
            return word(word.contains("ABSOLUTE") ? 1 : 0);
        }
        Integer value = value(this == BIN && !word.contains("_") ? word + "_RENDERBIN_DETAILS" : word);
        return value == null ? word : word(value);
    }

    /** A decimal or hexadecimal integer of 32 bits, signed or not; null for any other word. */
    public static @Nullable Integer whole(String word) {
        boolean hex = word.startsWith("0x") || word.startsWith("0X");
        try {
            long value = hex ? Long.parseLong(word.substring(2), 16) : Long.parseLong(word);
            return value < Integer.MIN_VALUE || value > 0xFFFFFFFFL ? null : (int) value;
        } catch (NumberFormatException e) {
            return null;
        }
    }
}
