package scenelens.export.svg;

import scenelens.drawing.model.Spline;

/** Writes the {@code d} attribute of a path in few characters. */
final class PathData implements Spline.Visitor {
    private final StringBuilder out;
    private final int unit;

    /** Whether the last thing written was a number, and whether that number has a point. */
    private boolean afterNumber;

    private boolean afterPoint;
    private char command;
    private int x;
    private int y;

    /** Where the last piece started, if it was straight; or -1. */
    private int lineStart;

    /** Coordinates count in the last of {@code decimals} digits. */
    PathData(StringBuilder out, int decimals) {
        this.out = out;
        unit = (int) Math.round(Math.pow(10, decimals));
    }

    /** Adds one subpath. A single point becomes a line of no length, which round caps draw as a dot. */
    void add(Spline spline) {
        command = 0;
        command('M');
        x = 0;
        y = 0;
        moveOn(spline.startX(), spline.startY());
        if (spline.isDot()) {
            line(x, y);
        }
        spline.visit(this);
        if (spline.isClosed()) {
            out.setLength(lineStart < 0 ? out.length() : lineStart);
            command('z');
        }
    }

    @Override
    public void line(int toX, int toY) {
        lineStart = out.length();
        if (toY == y || toX == x) {
            command(toY == y ? 'h' : 'v');
            number(toY == y ? toX - x : toY - y);
            x = toX;
            y = toY;
        } else {
            command('l');
            moveOn(toX, toY);
        }
    }

    @Override
    public void arc(int radius, boolean large, boolean clockwise, int toX, int toY) {
        lineStart = -1;
        command('a');
        number(radius);
        number(radius);
        out.append(large ? " 0 1 " : " 0 0 ").append(clockwise ? "1 " : "0 ");
        afterNumber = false;
        moveOn(toX, toY);
    }

    @Override
    public void cubic(int x1, int y1, int x2, int y2, int toX, int toY) {
        lineStart = -1;
        command('c');
        number(x1 - x);
        number(y1 - y);
        number(x2 - x);
        number(y2 - y);
        moveOn(toX, toY);
    }

    private void moveOn(int toX, int toY) {
        number(toX - x);
        number(toY - y);
        x = toX;
        y = toY;
    }

    private void command(char letter) {
        if (letter != command) {
            out.append(letter);
            afterNumber = false;
            command = letter;
        }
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
