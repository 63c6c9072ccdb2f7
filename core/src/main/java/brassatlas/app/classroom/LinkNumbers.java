package brassatlas.app.classroom;

import brassatlas.puzzle.Signs;
import brassatlas.store.MalformedException;
import java.util.List;

/**
 * Small numbers as a short run of letters and digits, with a check at the end. Links are made of these, so the form
 * never changes.
 */
final class LinkNumbers {
    static final int SEED_MASK = (1 << 30) - 1;

    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int SEED_LETTERS = 6;
    private static final int CHECK_LETTERS = 3;

    /** A letter holds four bits of a number, and this one says that more follow. */
    private static final int MORE = 16;

    private LinkNumbers() {}

    static final class Writer {
        private final StringBuilder text = new StringBuilder();

        Writer number(int number) {
            int rest = number;
            for (; rest >= MORE; rest /= MORE) {
                text.append(ALPHABET.charAt(MORE + rest % MORE));
            }
            text.append(ALPHABET.charAt(rest));
            return this;
        }

        Writer flag(boolean flag) {
            return number(flag ? 1 : 0);
        }

        <T> Writer oneOf(List<T> choices, T chosen) {
            return number(choices.indexOf(chosen));
        }

        Writer signs(Signs signs) {
            return oneOf(Signs.TIMES, signs.times()).oneOf(Signs.DIVIDE, signs.divide());
        }

        Writer seed(int seed) {
            text.append(letters(seed, SEED_LETTERS));
            return this;
        }

        String checked() {
            return text.toString() + check(text.toString());
        }
    }

    /** Throws {@link MalformedException} on anything that a {@link Writer} did not write. */
    static final class Reader {
        private final String text;
        private int at;

        Reader(String checked) {
            MalformedException.unless(checked.length() > CHECK_LETTERS);
            text = checked.substring(0, checked.length() - CHECK_LETTERS);
            MalformedException.unless(checked.endsWith(check(text)));
        }

        int between(int least, int most) {
            int number = 0;
            int letter = MORE;
            for (int shift = 0; letter >= MORE; shift += 4) {
                letter = letter();
                MalformedException.unless(shift < 24);
                number |= (letter % MORE) << shift;
            }
            MalformedException.unless(number >= least && number <= most);
            return number;
        }

        boolean flag() {
            return between(0, 1) == 1;
        }

        <T> T oneOf(List<T> choices) {
            return choices.get(between(0, choices.size() - 1));
        }

        Signs signs() {
            return new Signs(oneOf(Signs.TIMES), oneOf(Signs.DIVIDE));
        }

        int seed() {
            int seed = 0;
            for (int i = 0; i < SEED_LETTERS; i++) {
                seed |= letter() << (5 * i);
            }
            return seed;
        }

        /** Nothing may be left over, as it would be where a link's version was mistyped. */
        void end() {
            MalformedException.unless(at == text.length());
        }

        private int letter() {
            int letter = at < text.length() ? ALPHABET.indexOf(text.charAt(at++)) : -1;
            MalformedException.unless(letter >= 0);
            return letter;
        }
    }

    private static String check(String text) {
        int hash = 1;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash * 131 + text.charAt(i)) % 32_749;
        }
        return letters(hash, CHECK_LETTERS);
    }

    private static String letters(int bits, int count) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < count; i++) {
            letters.append(ALPHABET.charAt((bits >> (5 * i)) & 31));
        }
        return letters.toString();
    }
}
