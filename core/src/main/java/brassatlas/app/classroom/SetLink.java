package brassatlas.app.classroom;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.classroom.PageStyle.Option;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.text.SheetRuleWords;
import brassatlas.text.WorksheetWords;
import java.util.List;

/**
 * A set as the teacher's link carries it. Version 1 holds a list of codes in a plain style, and version 2 any set.
 * Version 3 has the same fields, but its teacher's words follow the rules, where those of version 2 replaced them.
 */
record SetLink(PageStyle style, SetContents contents) {
    private static final int VERSION = 3;
    private static final int PLANNED = 0;
    private static final List<PageStyle.LevelMark> LEVEL_MARKS = List.of(PageStyle.LevelMark.values());

    Route route() {
        LinkNumbers.Writer numbers = new LinkNumbers.Writer()
                .signs(style.signs())
                .oneOf(LEVEL_MARKS, style.levelMark())
                .flag(style.has(Option.RISING))
                .flag(style.has(Option.QR_CODES))
                .flag(style.has(Option.HINTS));
        return Place.WORKSHEETS.route(String.join(
                ".",
                String.valueOf(VERSION),
                String.valueOf(style.perPage()),
                style.has(Option.NAME_LINE) ? "1" : "0",
                style.has(Option.RULES) ? "1" : "0",
                style.signs().divide() == '/' ? "1" : "0",
                LinkField.escaped(style.title()),
                LinkField.escaped(style.blanks()),
                LinkField.escaped(style.ownWords()),
                LinkField.escaped(
                        contents instanceof SetContents.Planned planned
                                ? planned.plan().names()
                                : ""),
                withContents(numbers)));
    }

    /** The same for every style of one set. */
    String identity() {
        return withContents(new LinkNumbers.Writer());
    }

    private String withContents(LinkNumbers.Writer out) {
        if (contents instanceof SetContents.Planned planned) {
            planned.plan().write(out.number(PLANNED));
            return out.seed(planned.seed()).checked();
        }
        return out.number(contents.puzzleCount()).checked() + ((SetContents.Listed) contents).codes();
    }

    static SetLink read(String detail) throws UnreadableLink {
        Fields fields = new Fields(detail, '.');
        try {
            int version = fields.number();
            if (version > VERSION) {
                throw UnreadableLink.newer();
            }
            PageStyle plain = readPlainStyle(fields);
            return version < 2
                    ? new SetLink(plain, SetContents.Listed.read(fields.number(), fields))
                    : readRest(version, plain, fields);
        } catch (MalformedException e) {
            throw UnreadableLink.damaged();
        }
    }

    /** The five fields that every version starts with. Throws {@link MalformedException} on anything else. */
    static PageStyle readPlainStyle(Fields fields) {
        int perPage = fields.number();
        MalformedException.unless(PageStyle.PER_PAGE.contains(perPage));
        return PageStyle.DEFAULT
                .withPerPage(perPage)
                .with(Option.NAME_LINE, fields.flag())
                .with(Option.RULES, fields.flag())
                .withSigns(fields.flag() ? Signs.USUAL.withDivide('/') : Signs.USUAL)
                .withTitle(LinkField.unescaped(fields.text()));
    }

    private static SetLink readRest(int version, PageStyle plain, Fields fields) throws UnreadableLink {
        String blanks = LinkField.unescaped(fields.text());
        String words = LinkField.unescaped(fields.text());
        if (version == 2) {
            // That box started with the first sheet's rules, and was hidden along with the rules.
            words = plain.has(Option.RULES) ? SheetRuleWords.removedFrom(words) : "";
        }
        String names = LinkField.unescaped(fields.text());
        LinkNumbers.Reader in = new LinkNumbers.Reader(fields.text());
        Signs signs = in.signs();
        PageStyle style = plain.withBlanks(blanks)
                .withOwnWords(words)
                .withSigns(plain.signs().divide() == '/' ? signs.withDivide('/') : signs)
                .withLevelMark(in.oneOf(LEVEL_MARKS))
                .with(Option.RISING, in.flag())
                .with(Option.QR_CODES, in.flag())
                .with(Option.HINTS, in.flag());
        int listed = in.between(0, Integer.MAX_VALUE);
        if (listed != PLANNED) {
            return new SetLink(style, SetContents.Listed.read(listed, fields));
        }
        SetPlan plan = SetPlan.read(names, in);
        if (plan.puzzleCount() > SetPlan.MOST_PUZZLES) {
            throw new UnreadableLink(() -> WorksheetWords.tooMany(plan.puzzleCount(), SetPlan.MOST_PUZZLES));
        }
        return new SetLink(style, new SetContents.Planned(plan, in.seed()));
    }
}
