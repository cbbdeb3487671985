package scenelens.drawing.model;

import scenelens.util.IntList;

/** A path of straight lines, circular arcs and cubic Béziers, on the drawing's grid. Immutable. */
public final class Spline {
    private static final int LINE = 0;
    private static final int ARC = 1;
    private static final int CUBIC = 2;

    /** Receives the pieces in order, each from the end of the one before. */
    public interface Visitor {
        void line(int x, int y);

        /** {@code clockwise} as seen on the page, where y points down. */
        void arc(int radius, boolean large, boolean clockwise, int x, int y);

        void cubic(int x1, int y1, int x2, int y2, int x, int y);
    }

    /** The first node, and then for each piece its kind, its parameters and its last node. */
    private final int[] words;

    private Spline(int[] words) {
        this.words = words;
    }

    /** Straight lines through points given as x, y, x, y and so on. A single point is a dot. */
    public static Spline through(int... points) {
        Builder builder = new Builder(points[0], points[1]);
        for (int at = 2; at < points.length; at += 2) {
            builder.line(points[at], points[at + 1]);
        }
        return builder.build();
    }

    public int startX() {
        return words[0];
    }

    public int startY() {
        return words[1];
    }

    public int endX() {
        return words[words.length - 2];
    }

    public int endY() {
        return words[words.length - 1];
    }

    public boolean isDot() {
        return words.length == 2;
    }

    public boolean isClosed() {
        return !isDot() && startX() == endX() && startY() == endY();
    }

    /** False for a ring that only runs to a point and straight back. */
    public boolean mayHaveArea() {
        return words.length > 8;
    }

    public void visit(Visitor visitor) {
        for (int at = 2; at < words.length; at += length(at)) {
            switch (words[at]) {
                case LINE -> visitor.line(words[at + 1], words[at + 2]);
                case ARC ->
                    visitor.arc(words[at + 1], words[at + 2] != 0, words[at + 3] != 0, words[at + 4], words[at + 5]);
                default ->
                    visitor.cubic(
                            words[at + 1], words[at + 2], words[at + 3], words[at + 4], words[at + 5], words[at + 6]);
            }
        }
    }

    /** The same path from its other end. */
    public Spline reversed() {
        IntList starts = new IntList();
        for (int at = 2; at < words.length; at += length(at)) {
            starts.add(at);
        }
        Builder back = new Builder(endX(), endY());
        for (int i = starts.size() - 1; i >= 0; i--) {
            int at = starts.get(i);
            int x = words[at - 2];
            int y = words[at - 1];
            switch (words[at]) {
                case LINE -> back.line(x, y);
                case ARC -> back.arc(words[at + 1], words[at + 2] != 0, words[at + 3] == 0, x, y);
                default -> back.cubic(words[at + 3], words[at + 4], words[at + 1], words[at + 2], x, y);
            }
        }
        return back.build();
    }

    private int length(int at) {
        return switch (words[at]) {
            case LINE -> 3;
            case ARC -> 6;
            default -> 7;
        };
    }

    /** Collects pieces. Visiting another spline with it appends that one. */
    public static final class Builder implements Visitor {
        private final IntList words = new IntList(8);

        public Builder(int x, int y) {
            words.add(x);
            words.add(y);
        }

        @Override
        public void line(int x, int y) {
            words.add(LINE, x, y);
        }

        @Override
        public void arc(int radius, boolean large, boolean clockwise, int x, int y) {
            words.add(ARC, radius, large ? 1 : 0);
            words.add(clockwise ? 1 : 0, x, y);
        }

        @Override
        public void cubic(int x1, int y1, int x2, int y2, int x, int y) {
            words.add(CUBIC, x1, y1);
            words.add(x2, y2, x);
            words.add(y);
        }

        public Spline build() {
            return new Spline(words.toArray());
        }
    }
}
