package brassatlas.app.classroom;

import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * How a set is laid out on paper and played on screen.
 *
 * @param title empty for the game's name
 * @param blanks what pupils fill in, between commas; empty for name and date
 * @param ownWords the teacher's, which follow the rules
 */
public record PageStyle(
        String title,
        int perPage,
        String blanks,
        String ownWords,
        Signs signs,
        LevelMark levelMark,
        Set<Option> options) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    public static final int LONGEST_TITLE = 60;
    public static final int LONGEST_BLANKS = 40;
    public static final int LONGEST_WORDS = 500;
    /** More would leave the boards too little of the page. */
    private static final int MOST_LINES = 8;

    static final PageStyle DEFAULT = new PageStyle(
            "", 4, "", "", Signs.USUAL, LevelMark.NAME, Set.of(Option.NAME_LINE, Option.RULES, Option.HINTS));

    /** What is either on or off. */
    public enum Option {
        NAME_LINE,
        RULES,
        /** Each page goes from easy to hard, and not the set as a whole. */
        RISING,
        /** Each sheet carries its pupil link. */
        QR_CODES,
        /** Pupils have Hint and Check on screen. */
        HINTS
    }

    /** How paper shows a level. Links store a constant's place, so add only at the end. */
    public enum LevelMark {
        NAME,
        /** A shape, which tells the teacher and not the class. */
        SHAPE,
        NONE
    }

    public PageStyle {
        title = LinkField.cut(title, LONGEST_TITLE);
        blanks = LinkField.cut(blanks, LONGEST_BLANKS);
        ownWords = LinkField.inLines(LinkField.cut(ownWords, LONGEST_WORDS), MOST_LINES);
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    /** 0 where the puzzles stay in the order in which they are dealt. */
    int risingPerPage() {
        return has(Option.RISING) ? perPage : 0;
    }

    public PageStyle with(Option option, boolean on) {
        Set<Option> changed = new HashSet<>(options);
        changed.remove(option);
        if (on) {
            changed.add(option);
        }
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, changed);
    }

    public PageStyle withTitle(String title) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    public PageStyle withPerPage(int perPage) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    public PageStyle withBlanks(String blanks) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    public PageStyle withOwnWords(String ownWords) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    public PageStyle withSigns(Signs signs) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    public PageStyle withLevelMark(LevelMark levelMark) {
        return new PageStyle(title, perPage, blanks, ownWords, signs, levelMark, options);
    }

    /** Whether labels come out so small, under 2.5 mm, that a printed ÷ could be taken for a +. */
    public boolean needsSlash(int size) {
        return signs.divide() == '÷' && ((perPage == 6 && size >= 7) || crowds(size));
    }

    /** Whether boards of this size are hard to read with so many to a page. */
    public boolean crowds(int size) {
        return perPage >= 4 && size > Puzzle.LARGEST_STANDARD_SIZE;
    }
}
