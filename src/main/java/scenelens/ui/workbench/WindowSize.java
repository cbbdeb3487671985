package scenelens.ui.workbench;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import scenelens.option.UsageException;
import scenelens.option.ValueType;
import scenelens.util.Words;

/** The size of the window's content, in logical pixels. */
record WindowSize(int width, int height) {
    static final WindowSize SMALLEST = new WindowSize(640, 400);
    static final WindowSize LARGEST = new WindowSize(8192, 8192);

    boolean isAllowed() {
        return width >= SMALLEST.width
                && height >= SMALLEST.height
                && width <= LARGEST.width
                && height <= LARGEST.height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }

    /** Such as {@code 1280x720}. */
    static final class Type implements ValueType<WindowSize> {
        @Override
        public WindowSize parse(String text) {
            Matcher parts = Pattern.compile("(\\d{1,5})[xX](\\d{1,5})").matcher(text);
            if (parts.matches()) {
                WindowSize size = new WindowSize(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
                if (size.isAllowed()) {
                    return size;
                }
            }
            throw new UsageException(Words.quoted(text) + " is not a size from " + SMALLEST + " to " + LARGEST);
        }

        @Override
        public String format(WindowSize value) {
            return value.toString();
        }

        @Override
        public String hint() {
            return "WxH";
        }
    }
}
