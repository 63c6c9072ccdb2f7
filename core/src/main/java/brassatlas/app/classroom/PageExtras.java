package brassatlas.app.classroom;

import brassatlas.puzzle.Signs;
import java.util.List;

/**
 * The choices of a {@link PageStyle} that came after the first version of its link.
 *
 * @param blanks what pupils fill in, between commas; empty for name and date
 * @param ownRules empty for the rules that the puzzles need
 * @param rising whether each page goes from easy to hard, and not the set as a whole
 * @param qrCodes whether each sheet carries its pupil link
 * @param hints whether pupils have hints on screen
 */
public record PageExtras(
        String blanks,
        String ownRules,
        Signs signs,
        LevelMark levelMark,
        boolean rising,
        boolean qrCodes,
        boolean hints) {
    public static final int LONGEST_BLANKS = 40;
    public static final int LONGEST_RULES = 500;
    static final PageExtras NONE = new PageExtras("", "", Signs.USUAL, LevelMark.NAME, false, false, true);

    /** How paper shows a level. Links store a constant's place, so add only at the end. */
    public enum LevelMark {
        NAME,
        /** A shape, which tells the teacher and not the class. */
        SHAPE,
        NONE
    }

    public PageExtras {
        blanks = LinkText.cut(blanks, LONGEST_BLANKS);
        ownRules = LinkText.cut(ownRules, LONGEST_RULES);
    }

    public PageExtras withBlanks(String blanks) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    public PageExtras withOwnRules(String ownRules) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    PageExtras withSigns(Signs signs) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    public PageExtras withLevelMark(LevelMark levelMark) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    public PageExtras withRising(boolean rising) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    public PageExtras withQrCodes(boolean qrCodes) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    public PageExtras withHints(boolean hints) {
        return new PageExtras(blanks, ownRules, signs, levelMark, rising, qrCodes, hints);
    }

    /** Its two texts go in fields of their own. */
    void write(LinkNumbers.Writer out) {
        out.signs(signs)
                .oneOf(List.of(LevelMark.values()), levelMark)
                .flag(rising)
                .flag(qrCodes)
                .flag(hints);
    }

    static PageExtras read(String blanks, String ownRules, LinkNumbers.Reader in) {
        return new PageExtras(
                blanks, ownRules, in.signs(), in.oneOf(List.of(LevelMark.values())), in.flag(), in.flag(), in.flag());
    }
}
