package scenelens.export.svg;

import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** A width and a height, written {@code WxH}. */
public record PageSize(double width, double height) {
    static final double LARGEST = 100_000;

    public static final ValueType<PageSize> TYPE = new Type();

    /** Reads two numbers from 1 to 100,000. */
    public record Type() implements ValueType<PageSize> {
        private static final ValueType<Double> SIDE = new ValueType.Real(1, LARGEST);

        @Override
        public PageSize parse(String text) {
            String[] sides = text.split("[xX\u00d7]", -1);
            if (sides.length != 2) {
                throw new UsageException(Words.quoted(text) + " is not a width and a height, as in 800x600");
            }
            return new PageSize(SIDE.parse(sides[0]), SIDE.parse(sides[1]));
        }

        @Override
        public String format(PageSize value) {
            return Words.exact(value.width()) + "x" + Words.exact(value.height());
        }

        @Override
        public String hint() {
            return "WxH";
        }
    }
}
