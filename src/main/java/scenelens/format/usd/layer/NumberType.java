package scenelens.format.usd.layer;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import scenelens.util.Words;

/** USD's numeric types. Roles such as {@code point3f} and {@code color3f} are other names for these. */
public enum NumberType {
    BOOL(Scalar.BOOL, 1, 1),
    UCHAR(Scalar.UCHAR, 1, 2),
    INT(Scalar.INT, 1, 3),
    UINT(Scalar.UINT, 1, 4),
    INT64(Scalar.INT64, 1, 5),
    UINT64(Scalar.UINT64, 1, 6),
    HALF(Scalar.HALF, 1, 7),
    FLOAT(Scalar.FLOAT, 1, 8),
    DOUBLE(Scalar.DOUBLE, 1, 9),
    MATRIX2D(Scalar.DOUBLE, 4, 13),
    MATRIX3D(Scalar.DOUBLE, 9, 14),
    MATRIX4D(Scalar.DOUBLE, 16, 15),
    QUATD(Scalar.DOUBLE, 4, 16),
    QUATF(Scalar.FLOAT, 4, 17),
    QUATH(Scalar.HALF, 4, 18),
    DOUBLE2(Scalar.DOUBLE, 2, 19),
    FLOAT2(Scalar.FLOAT, 2, 20),
    HALF2(Scalar.HALF, 2, 21),
    INT2(Scalar.INT, 2, 22),
    DOUBLE3(Scalar.DOUBLE, 3, 23),
    FLOAT3(Scalar.FLOAT, 3, 24),
    HALF3(Scalar.HALF, 3, 25),
    INT3(Scalar.INT, 3, 26),
    DOUBLE4(Scalar.DOUBLE, 4, 27),
    FLOAT4(Scalar.FLOAT, 4, 28),
    HALF4(Scalar.HALF, 4, 29),
    INT4(Scalar.INT, 4, 30),
    TIMECODE(Scalar.DOUBLE, 1, 56);

    /** How one component is stored. */
    public enum Scalar {
        BOOL(1),
        UCHAR(1),
        INT(4),
        UINT(4),
        INT64(8),
        UINT64(8),
        HALF(2),
        FLOAT(4),
        DOUBLE(8);

        final int bytes;

        Scalar(int bytes) {
            this.bytes = bytes;
        }
    }

    private static final Map<String, NumberType> NAMED = new HashMap<>();

    static {
        for (NumberType type : values()) {
            NAMED.put(type.word(), type);
            if (type.isReal() && type.width > 1 && !type.isMatrix() && !type.isQuaternion()) {
                for (String role : List.of("point", "normal", "vector", "color", "texCoord")) {
                    NAMED.put(role + type.width + type.word().charAt(0), type);
                }
            }
        }
        NAMED.put("frame4d", MATRIX4D);
        addOldNames();
    }

    /** Those of early layers, which OpenUSD still reads. */
    private static void addOldNames() {
        for (NumberType type : values()) {
            if (type.isMatrix() || type.isQuaternion()) {
                NAMED.put(Words.capitalised(type.word()), type);
            } else if (type.width > 1) {
                NAMED.put("Vec" + type.width + type.word().charAt(0), type);
            }
        }
        for (String role : List.of("Point", "Normal", "Vector", "Color")) {
            NAMED.put(role, DOUBLE3);
            NAMED.put(role + "Float", FLOAT3);
        }
        NAMED.putAll(Map.of(
                "Frame", MATRIX4D, "Transform", MATRIX4D, "PointIndex", INT, "EdgeIndex", INT, "FaceIndex", INT));
    }

    private final Scalar scalar;
    private final int width;
    final int crateNumber;

    NumberType(Scalar scalar, int width, int crateNumber) {
        this.scalar = scalar;
        this.width = width;
        this.crateNumber = crateNumber;
    }

    /** The type behind a name without {@code []}; null if it is not numeric. */
    public static @Nullable NumberType named(String name) {
        return NAMED.get(name);
    }

    /** As the text form spells it. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Scalar scalar() {
        return scalar;
    }

    /** Components in one value. */
    public int width() {
        return width;
    }

    /** Whether it holds fractions, and so is interpolated between samples. */
    public boolean isReal() {
        return scalar == Scalar.HALF || scalar == Scalar.FLOAT || scalar == Scalar.DOUBLE;
    }

    public boolean isQuaternion() {
        return this == QUATD || this == QUATF || this == QUATH;
    }

    public boolean isMatrix() {
        return this == MATRIX2D || this == MATRIX3D || this == MATRIX4D;
    }

    /** The length of a matrix's rows; else the width. */
    int side() {
        return isMatrix() ? (int) Math.sqrt(width) : width;
    }
}
