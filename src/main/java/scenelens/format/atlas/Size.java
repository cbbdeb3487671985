package scenelens.format.atlas;

import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** Two powers of two: pixels of an image, or columns and rows of its cells. */
public record Size(int across, int down) {
    /** The largest texture that current graphics cards take. */
    static final int MOST = 16_384;

    static final ValueType<Size> TYPE = new ValueType<>() {
        @Override
        public Size parse(String text) {
            String[] sides = text.split("[xX×]", -1);
            ValueType.Whole side = new ValueType.Whole(1, MOST);
            Size size = new Size(side.parse(sides[0]), side.parse(sides[sides.length - 1]));
            if (sides.length > 2 || Integer.bitCount(size.across) != 1 || Integer.bitCount(size.down) != 1) {
                throw new UsageException(Words.quoted(text) + " is not one or two powers of two, as in 16 or 16x8");
            }
            return size;
        }

        @Override
        public String format(Size size) {
            return size.across + "x" + size.down;
        }

        @Override
        public String hint() {
            return "NxM";
        }
    };

    int count() {
        return across * down;
    }
}
