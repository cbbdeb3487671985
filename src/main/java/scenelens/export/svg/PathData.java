package scenelens.export.svg;

/** Writes the {@code d} attribute of a path in few characters. */
final class PathData {
    private final StringBuilder out;
    private final int unit;

    /** Whether the last thing written was a number, and whether that number has a point. */
    private boolean afterNumber;

    private boolean afterPoint;

    /** Coordinates count in the last of {@code decimals} digits. */
    PathData(StringBuilder out, int decimals) {
        this.out = out;
        unit = (int) Math.round(Math.pow(10, decimals));
    }

    /** Adds one subpath. A single point becomes a line of no length, which round caps draw as a dot. */
    void add(int[] points, boolean ring) {
        int last = points.length - 2;
        boolean loop = !ring && last >= 6 && points[0] == points[last] && points[1] == points[last + 1];
        command('M');
        number(points[0]);
        number(points[1]);
        command(last == 0 ? 'h' : 'l');
        if (last == 0) {
            number(0);
        }
        for (int at = 2; at <= (loop ? last - 2 : last); at += 2) {
            number(points[at] - points[at - 2]);
            number(points[at + 1] - points[at - 1]);
        }
        if (ring || loop) {
            command('z');
        }
    }

    private void command(char letter) {
        out.append(letter);
        afterNumber = false;
    }

    private void number(int value) {
        int whole = Math.abs(value) / unit;
        int fraction = Math.abs(value) % unit;
        if (value < 0) {
            out.append('-');
        } else if (afterNumber && !(afterPoint && whole == 0 && fraction > 0)) {
            out.append(' ');
        }
        if (whole > 0 || fraction == 0) {
            out.append(whole);
        }
        afterNumber = true;
        afterPoint = fraction > 0;
        if (afterPoint) {
            out.append('.');
        }
        for (int digit = unit / 10; fraction > 0; fraction %= digit, digit /= 10) {
            out.append((char) ('0' + fraction / digit));
        }
    }
}
