package brassatlas.app.classroom;

import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.List;

/**
 * How a set is laid out on paper.
 *
 * @param title empty for the game's name
 * @param slash whether ÷ is written as a slash
 */
public record PageStyle(String title, int perPage, boolean nameLine, boolean rules, boolean slash, PageExtras extras) {
    public static final List<Integer> PER_PAGE = List.of(1, 2, 4, 6);
    public static final int LONGEST_TITLE = 60;
    static final PageStyle DEFAULT = new PageStyle("", 4, true, true, false);

    public PageStyle {
        title = LinkText.cut(title, LONGEST_TITLE);
    }

    public PageStyle(String title, int perPage, boolean nameLine, boolean rules, boolean slash) {
        this(title, perPage, nameLine, rules, slash, PageExtras.NONE);
    }

    public PageStyle withTitle(String title) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public PageStyle withPerPage(int perPage) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public PageStyle withNameLine(boolean nameLine) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public PageStyle withRules(boolean rules) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public PageStyle withSlash(boolean slash) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public PageStyle with(PageExtras extras) {
        return new PageStyle(title, perPage, nameLine, rules, slash, extras);
    }

    public Signs signs() {
        return slash ? extras.signs().withDivide('/') : extras.signs();
    }

    /** The slash is kept out of the extras, so that a link of the first version can still hold it. */
    public PageStyle withSigns(Signs signs) {
        boolean slashed = signs.divide() == '/';
        return withSlash(slashed).with(extras.withSigns(slashed ? signs.withDivide('÷') : signs));
    }

    /** Whether labels come out so small, under 2.5 mm, that a printed ÷ could be taken for a +. */
    public boolean needsSlash(int size) {
        return extras.signs().divide() == '÷' && ((perPage == 6 && size >= 7) || crowds(size));
    }

    /** Whether boards of this size are hard to read with so many to a page. */
    public boolean crowds(int size) {
        return perPage >= 4 && size > Puzzle.MAX_SIZE;
    }

    public int pageCount(int puzzleCount) {
        return (puzzleCount + perPage - 1) / perPage;
    }

    /** Five fields between full stops, without the extras. */
    String text() {
        return perPage
                + (nameLine ? ".1" : ".0")
                + (rules ? ".1" : ".0")
                + (slash ? ".1." : ".0.")
                + LinkText.escaped(title);
    }

    /** Throws {@link MalformedException} on anything that {@link #text} did not write. */
    static PageStyle read(Fields fields) {
        int perPage = fields.number();
        MalformedException.unless(PER_PAGE.contains(perPage));
        boolean nameLine = fields.flag();
        boolean rules = fields.flag();
        boolean slash = fields.flag();
        return new PageStyle(LinkText.unescaped(fields.text()), perPage, nameLine, rules, slash);
    }
}
