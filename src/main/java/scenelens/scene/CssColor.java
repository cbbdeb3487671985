package scenelens.scene;

import java.util.HexFormat;
import scenelens.option.ValueType;

/** An opaque or translucent sRGB colour as CSS writes it. Only what parses reaches a document. */
public record CssColor(int argb) {
    public static final CssColor BLACK = new CssColor(0xFF000000);
    public static final CssColor WHITE = new CssColor(0xFFFFFFFF);
    public static final CssColor TRANSPARENT = new CssColor(0);
    public static final ValueType<CssColor> TYPE = new Type();

    public int alpha() {
        return argb >>> 24;
    }

    /** {@code #rrggbb}, without the alpha. */
    public String hex() {
        return "#" + HexFormat.of().toHexDigits(argb).substring(2);
    }

    /** Reads a name, hexadecimal digits, {@code rgb()} or {@code hsl()}. */
    public record Type() implements ValueType<CssColor> {
        @Override
        public CssColor parse(String text) {
            return new CssColor(CssColorSyntax.parse(text));
        }

        @Override
        public String format(CssColor value) {
            return switch (value.alpha()) {
                case 0 -> "transparent";
                case 255 -> value.hex();
                default -> value.hex() + HexFormat.of().toHexDigits((byte) value.alpha());
            };
        }

        @Override
        public String hint() {
            return "COLOR";
        }
    }
}
