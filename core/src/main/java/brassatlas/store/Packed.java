package brassatlas.store;

import brassatlas.game.Move;
import java.util.Optional;

/** Writes numbers, moves and checks with the 64 characters that pass unchanged through links, chat and files. */
public final class Packed {
    public static final int CHECK_LENGTH = 6;
    public static final int HASH_START = 0x811c9dc5;

    static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    /** The flag, in a number's character, that another follows. */
    static final int MORE = 32;
    /** The flags, in a change, that its notes follow, and that the move has another change. */
    static final int HAS_NOTES = 1;

    static final int NOT_LAST = 2;

    /** Starts a move that pairs of characters cannot hold: one with colours, or on a board larger than 9×9. */
    static final char WIDE = '*';

    private static final int PAIR_LIMIT = 64 * 64;

    private Packed() {}

    /** Five bits a character, from the lowest. */
    public static void number(StringBuilder text, int number) {
        int rest = number;
        for (; rest >= MORE; rest /= MORE) {
            text.append(ALPHABET.charAt(MORE + rest % MORE));
        }
        text.append(ALPHABET.charAt(rest));
    }

    /** Two characters for each change, and two more where it has notes; or else in the wide form. */
    public static String move(Move move) {
        if (!fitsInPairs(move)) {
            return wide(move);
        }
        StringBuilder text = new StringBuilder();
        int left = move.changes().size();
        for (Move.Change change : move.changes()) {
            int flags = (change.notes() == 0 ? 0 : HAS_NOTES) | (--left == 0 ? 0 : NOT_LAST);
            pair(text, (change.cell() * 10 + change.digit()) * 4 + flags);
            if (change.notes() != 0) {
                pair(text, change.notes());
            }
        }
        return text.toString();
    }

    /** Carries an FNV-1a hash on over more text. It finds accidents; it is no defence against forgery. */
    public static int hash(int soFar, String text) {
        int hash = soFar;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * 0x01000193;
        }
        return hash;
    }

    /** A hash in letters only, since chat programs drop punctuation from the end of a link. */
    public static String letters(int hash) {
        StringBuilder text = new StringBuilder();
        int mixed = hash ^ (hash >>> 15);
        for (int i = 0; i < CHECK_LENGTH; i++) {
            text.append(ALPHABET.charAt((mixed >>> (5 * i)) & 31));
        }
        return text.toString();
    }

    public static String checkOf(String text) {
        return letters(hash(HASH_START, text));
    }

    /** The text, followed by its check. */
    public static String checked(String text) {
        return text + checkOf(text);
    }

    /** The text without its check. Throws {@link MalformedException} where the check does not hold. */
    public static String body(String text) {
        MalformedException.unless(isChecked(text));
        return text.substring(0, text.length() - CHECK_LENGTH);
    }

    /** Whether the text ends in a check that holds. */
    public static boolean isChecked(String text) {
        String body = text.substring(0, Math.max(0, text.length() - CHECK_LENGTH));
        return text.endsWith(checkOf(body));
    }

    /** The text as far as the end of the first check that holds, whatever follows it. */
    public static Optional<String> upToCheck(String text) {
        int hash = HASH_START;
        for (int body = 1; body + CHECK_LENGTH <= text.length(); body++) {
            hash = hash(hash, text.substring(body - 1, body));
            if (text.startsWith(letters(hash), body)) {
                return Optional.of(text.substring(0, body + CHECK_LENGTH));
            }
        }
        return Optional.empty();
    }

    private static boolean fitsInPairs(Move move) {
        for (Move.Change change : move.changes()) {
            if (change.cell() >= PAIR_LIMIT / 40 || change.digit() >= 10 || change.notes() >= PAIR_LIMIT) {
                return false;
            }
        }
        return move.paints().isEmpty();
    }

    private static String wide(Move move) {
        StringBuilder text = new StringBuilder().append(WIDE);
        number(text, move.changes().size());
        for (Move.Change change : move.changes()) {
            number(text, change.cell());
            number(text, change.digit());
            number(text, change.notes());
        }
        number(text, move.paints().size());
        for (Move.Paint paint : move.paints()) {
            number(text, paint.cell());
            number(text, paint.colour());
        }
        return text.toString();
    }

    private static void pair(StringBuilder text, int twelveBits) {
        text.append(ALPHABET.charAt(twelveBits / 64)).append(ALPHABET.charAt(twelveBits % 64));
    }
}
