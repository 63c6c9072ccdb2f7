package brassatlas.format;

/**
 * A string of bits, spelled in letters and digits. A symbol carries six bits; since there are 62 symbols and not 64,
 * the last two carry the five bits 11110 and 11111.
 */
public final class Bits {
    static final String SYMBOLS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

    private static final int FULL_SYMBOLS = 60;
    private static final int SHORT_OFFSET = 30;
    private static final int WIDEST = 30;

    private final StringBuilder bits = new StringBuilder();
    private int position;

    /** Whether every character is one of {@link #SYMBOLS}. */
    public static boolean isSpelling(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (SYMBOLS.indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }

    /** Every character must be one of {@link #SYMBOLS}. */
    public static Bits spelled(String text) {
        Bits result = new Bits();
        for (int i = 0; i < text.length(); i++) {
            int symbol = SYMBOLS.indexOf(text.charAt(i));
            if (symbol < FULL_SYMBOLS) {
                result.put(symbol, 6);
            } else {
                result.put(symbol - SHORT_OFFSET, 5);
            }
        }
        return result;
    }

    /** Takes all the bits that are left, padded with zeros. */
    public String spell() {
        StringBuilder text = new StringBuilder();
        while (position < bits.length()) {
            int head = take(5);
            text.append(SYMBOLS.charAt(head >= SHORT_OFFSET ? head + SHORT_OFFSET : head * 2 + take(1)));
        }
        return text.toString();
    }

    public void put(int value, int width) {
        for (int bit = width - 1; bit >= 0; bit--) {
            bits.append((value >> bit) & 1);
        }
    }

    public boolean putFlag(boolean flag) {
        put(flag ? 1 : 0, 1);
        return flag;
    }

    /** An exponential-Golomb number, which is shortest below 2 to the power of {@code width}. */
    public void putNumber(int value, int width) {
        int left = value;
        int wider = width;
        while (putFlag(left >> wider != 0)) {
            left -= 1 << wider++;
        }
        put(left, wider);
    }

    /** Gives zeros past the end. */
    public int take(int width) {
        int value = 0;
        for (int i = 0; i < width; i++, position++) {
            value = value * 2 + (position < bits.length() ? bits.charAt(position) - '0' : 0);
        }
        return value;
    }

    public boolean takeFlag() {
        return take(1) == 1;
    }

    public int takeNumber(int width) {
        int skipped = 0;
        int wider = width;
        while (takeFlag() && wider < WIDEST) {
            skipped += 1 << wider++;
        }
        return skipped + take(wider);
    }

    public boolean ranOut() {
        return position > bits.length();
    }
}
