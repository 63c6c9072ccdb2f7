package brassatlas.drawing;

/** All that each cell of a board shows, packed into bits, so that a board on screen can tell which cells have changed. */
public final class PackedCells {
    // Each field is named by its first bit. Digit sets take 16 bits, numbers 4, and the tones a word of 32.
    static final int TONES = 0;
    static final int NOTES = 32;
    static final int SHOWN_NOTES = 48;
    static final int STRUCK = 64;
    static final int KEPT = 80;
    static final int FAINT = 96;
    static final int DIGIT = 128;
    static final int SHOWN_DIGIT = 132;
    static final int GIVEN = 136;
    static final int HIGHLIGHT = 140;
    static final int COLOUR = 144;

    /** One more than the colour of the cell's part, so that 0 stands for none. */
    static final int PART = 148;

    static final int HEAT = 152;
    private static final int WORDS = 5;

    private final int[] words;

    /** Blank cells. */
    public PackedCells(int count) {
        words = new int[count * WORDS];
    }

    /** Takes over a cell of the view, and returns whether that changed it. */
    public boolean update(int cell, BoardView view) {
        int[] wanted = view.packed().words;
        int difference = 0;
        for (int word = cell * WORDS; word < (cell + 1) * WORDS; word++) {
            difference |= words[word] ^ wanted[word];
            words[word] = wanted[word];
        }
        return difference != 0;
    }

    int get(int cell, int field) {
        return (words[cell * WORDS + (field >> 5)] >>> (field & 31)) & mask(field);
    }

    void set(int cell, int field, int value) {
        words[cell * WORDS + (field >> 5)] ^= ((get(cell, field) ^ value) & mask(field)) << (field & 31);
    }

    /** For the tones and the digit sets. */
    void add(int cell, int field, int bits) {
        set(cell, field, get(cell, field) | bits);
    }

    private static int mask(int field) {
        return field == TONES ? -1 : field < DIGIT ? 0xffff : 0xf;
    }
}
