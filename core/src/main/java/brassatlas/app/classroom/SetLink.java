package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.text.WorksheetWords;
import java.util.List;

/** A set as the teacher's link carries it. Version 1 holds a list of codes in a plain style, and version 2 any set. */
record SetLink(PageStyle style, SetContents contents) {
    private static final int NEWEST_VERSION = 2;
    private static final int PLANNED = 0;

    /** Why a link cannot be opened. */
    static final class Unreadable extends Exception {
        private static final long serialVersionUID = 1;

        Unreadable(String reason) {
            super(reason);
        }

        String reason() {
            return String.valueOf(getMessage());
        }
    }

    SetLink(PageStyle style, List<Puzzle> puzzles) {
        this(style, new SetContents.Listed(puzzles));
    }

    Route route() {
        PageExtras extras = style.extras();
        if (contents instanceof SetContents.Listed listed && extras.equals(PageExtras.NONE)) {
            return Place.WORKSHEETS.route("1." + style.text() + "." + listed.puzzleCount() + listed.codes());
        }
        LinkNumbers.Writer out = new LinkNumbers.Writer();
        extras.write(out);
        String names =
                contents instanceof SetContents.Planned planned ? planned.plan().names() : "";
        return Place.WORKSHEETS.route(String.join(
                ".",
                "2",
                style.text(),
                LinkText.escaped(extras.blanks()),
                LinkText.escaped(extras.ownRules()),
                LinkText.escaped(names),
                withContents(out)));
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

    static SetLink read(String detail) throws Unreadable {
        Fields fields = new Fields(detail, '.');
        try {
            int version = fields.number();
            if (version > NEWEST_VERSION) {
                throw new Unreadable(translated(WorksheetWords.NEWER_LINK));
            }
            PageStyle style = PageStyle.read(fields);
            return version < 2
                    ? new SetLink(style, SetContents.Listed.read(fields.number(), fields))
                    : readRest(style, fields);
        } catch (MalformedException e) {
            throw new Unreadable(translated(WorksheetWords.DAMAGED_LINK));
        }
    }

    private static SetLink readRest(PageStyle plain, Fields fields) throws Unreadable {
        String blanks = LinkText.unescaped(fields.text());
        String ownRules = LinkText.unescaped(fields.text());
        String names = LinkText.unescaped(fields.text());
        LinkNumbers.Reader in = new LinkNumbers.Reader(fields.text());
        PageStyle style = plain.with(PageExtras.read(blanks, ownRules, in));
        int listed = in.between(0, Integer.MAX_VALUE);
        if (listed != PLANNED) {
            return new SetLink(style, SetContents.Listed.read(listed, fields));
        }
        SetPlan plan = SetPlan.read(names, in);
        if (plan.puzzleCount() > SetPlan.MOST_PUZZLES) {
            throw new Unreadable(WorksheetWords.tooMany(plan.puzzleCount(), SetPlan.MOST_PUZZLES));
        }
        return new SetLink(style, new SetContents.Planned(plan, in.seed()));
    }
}
