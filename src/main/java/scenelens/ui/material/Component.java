package scenelens.ui.material;

import java.util.List;

/** What is shown of an image's pixels. */
enum Component {
    RGB("RGB", 16, 8, 0),
    RED("R", 16),
    GREEN("G", 8),
    BLUE("B", 0),
    ALPHA("A", 24);

    final String letters;

    /** Where its bytes lie in a pixel. */
    final List<Integer> shifts;

    private final int first;

    Component(String letters, Integer... shifts) {
        this.letters = letters;
        this.shifts = List.of(shifts);
        first = shifts[0];
    }

    /** Opaque, and grey for one alone. */
    int shown(int argb) {
        return 0xFF000000 | (this == RGB ? argb : (argb >>> first & 255) * 0x010101);
    }
}
