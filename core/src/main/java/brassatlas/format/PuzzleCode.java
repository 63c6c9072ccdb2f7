package brassatlas.format;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Values;
import java.util.List;
import java.util.Optional;

/**
 * Our code: a puzzle's clues as one word of ASCII letters and digits. It is the version, a letter for the game, the
 * size, the clues and a check. One puzzle has exactly one code, so codes serve as keys.
 */
public final class PuzzleCode {
    /** Longer than the code of any puzzle of the standard games. */
    public static final int MAX_LENGTH = 1500;

    /** Longer than the code of any puzzle. */
    static final int LONGEST = 2 * MAX_LENGTH;

    private static final char STANDARD = '1';

    /** Only for what the first version cannot hold: sizes past 9, other values, and long − and ÷. */
    private static final char WIDER = '2';

    /** Codes store places in this list, so its order is fixed for good. */
    private static final List<Values> VALUES =
            List.of(Values.ONE, Values.ZERO, Values.NEGATIVE, Values.PRIMES, Values.FIBONACCI);

    private static final int EXTRA_SIZE_WIDTH = 2;
    private static final int VALUES_WIDTH = 3;
    private static final String GAME_LETTERS = "cms";
    private static final List<Game> GAMES = List.of(Game.CALCUDOKU, Game.MATHRAX, Game.SEALED);
    private static final int HEAD_LENGTH = 3;
    private static final int CHECK_LENGTH = 3;
    /** The largest prime that three symbols can spell, so that no changed symbol or swapped pair passes. */
    private static final int CHECK_MODULUS = 238_321;

    /** What reading a code gives. */
    public sealed interface Result {}

    /** The code was sound. Its puzzle may still have no answer, or several. */
    public record Decoded(Puzzle puzzle) implements Result {}

    /** Why a text is not the code of a puzzle. */
    public enum Fault implements Result {
        NOT_A_CODE,
        NEWER_VERSION,
        CUT_SHORT,
        DAMAGED
    }

    private PuzzleCode() {}

    public static String write(Puzzle puzzle) {
        Bits bits = new Bits();
        boolean wider = !puzzle.isPlain() || puzzle.hasLongCages();
        // The head keeps its shape, by which an earlier version knows to ask for an update.
        int headSize = Math.min(puzzle.size(), Puzzle.LARGEST_STANDARD_SIZE);
        if (wider) {
            bits.put(puzzle.size() - headSize, EXTRA_SIZE_WIDTH);
            bits.put(VALUES.indexOf(puzzle.values()), VALUES_WIDTH);
        }
        new CodeBody(bits, puzzle.size(), puzzle.values()).write(puzzle);
        String text = "" + (wider ? WIDER : STANDARD) + GAME_LETTERS.charAt(GAMES.indexOf(puzzle.game())) + headSize
                + bits.spell();
        return text + check(text);
    }

    /** Reads exactly a code, with nothing around it. */
    public static Result read(String code) {
        if (!hasHead(code)) {
            return Fault.NOT_A_CODE;
        }
        if (code.length() > LONGEST || !Bits.isSpelling(code)) {
            return Fault.DAMAGED;
        }
        int end = Math.max(HEAD_LENGTH, code.length() - CHECK_LENGTH);
        boolean checked = code.substring(end).equals(check(code.substring(0, end)));
        boolean wider = code.charAt(0) == WIDER;
        if (code.charAt(0) != STANDARD && !wider) {
            return checked ? Fault.NEWER_VERSION : Fault.DAMAGED;
        }
        Bits bits = Bits.spelled(code.substring(HEAD_LENGTH, end));
        try {
            int size = code.charAt(2) - '0' + (wider ? bits.take(EXTRA_SIZE_WIDTH) : 0);
            Values values = VALUES.get(wider ? bits.take(VALUES_WIDTH) % VALUES.size() : 0);
            Puzzle puzzle = new CodeBody(bits, size, values).read(gameInHead(code));
            if (write(puzzle).equals(code)) {
                return new Decoded(puzzle);
            }
        } catch (IllegalArgumentException noPuzzle) {
            return faultOf(bits);
        }
        return faultOf(bits);
    }

    /** For callers that do not need to know what is wrong with a code. */
    public static Optional<Puzzle> parse(String code) {
        return read(code) instanceof Decoded decoded ? Optional.of(decoded.puzzle()) : Optional.empty();
    }

    /** The game that a code's head names. Its clues are neither read nor checked, so thousands take no time. */
    public static Optional<Game> gameOf(String code) {
        return hasHead(code) && code.charAt(0) <= WIDER ? Optional.of(gameInHead(code)) : Optional.empty();
    }

    private static Game gameInHead(String code) {
        return GAMES.get(GAME_LETTERS.indexOf(code.charAt(1)));
    }

    private static Fault faultOf(Bits bits) {
        return bits.ranOut() ? Fault.CUT_SHORT : Fault.DAMAGED;
    }

    private static boolean hasHead(String code) {
        return code.length() >= HEAD_LENGTH
                && "123456789".indexOf(code.charAt(0)) >= 0
                && GAME_LETTERS.indexOf(code.charAt(1)) >= 0
                && "3456789".indexOf(code.charAt(2)) >= 0;
    }

    private static String check(String text) {
        int base = Bits.SYMBOLS.length();
        int sum = 0;
        for (int i = 0; i < text.length(); i++) {
            sum = (sum * base + Bits.SYMBOLS.indexOf(text.charAt(i))) % CHECK_MODULUS;
        }
        StringBuilder check = new StringBuilder();
        for (int i = 0; i < CHECK_LENGTH; i++, sum /= base) {
            check.append(Bits.SYMBOLS.charAt(sum % base));
        }
        return check.toString();
    }
}
