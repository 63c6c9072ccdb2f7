package brassatlas.app.classroom;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.Collections;

/**
 * The puzzles that pupils play in order, with how the teacher wants them played. It holds no answers.
 *
 * @param before how many puzzles of the teacher's set come before these, so that screen and paper number them alike
 */
record PupilLink(boolean hints, Signs signs, int before, Work work) {
    /** Version 2 adds {@code before}. Where that is 0, version 1 says the same in fewer letters. */
    private static final int NEWEST_VERSION = 2;

    private static final int DEALT = 0;

    sealed interface Work permits Dealt, SetContents.Listed {
        int puzzleCount();
    }

    /** {@code risingPerPage} is 0 where the puzzles stay in the order in which they are dealt. */
    record Dealt(Batch batch, int risingPerPage) implements Work {
        @Override
        public int puzzleCount() {
            return batch.size();
        }
    }

    int sheetCount() {
        return work instanceof Dealt dealt ? dealt.batch().sheets() : 1;
    }

    /** The link of one of its sheets, counted from 0. */
    PupilLink sheet(int sheet) {
        if (!(work instanceof Dealt dealt)) {
            return this;
        }
        Batch own = dealt.batch().sheet(sheet);
        return new PupilLink(hints, signs, before + sheet * own.size(), new Dealt(own, dealt.risingPerPage()));
    }

    /** Its version comes first and outside the check, so that any later form is known for one. */
    Route route() {
        LinkNumbers.Writer out = new LinkNumbers.Writer();
        int version = before == 0 ? 1 : NEWEST_VERSION;
        (version == 1 ? out : out.number(before)).flag(hints).signs(signs);
        if (work instanceof Dealt dealt) {
            dealt.batch().write(out.number(DEALT));
            return Place.SET.route(version + out.number(dealt.risingPerPage()).checked());
        }
        return Place.SET.route(
                version + out.number(work.puzzleCount()).checked() + ((SetContents.Listed) work).codes());
    }

    static PupilLink read(String text) throws UnreadableLink {
        try {
            int version = new Fields(LinkField.cut(text, 1), '.').number();
            if (version > NEWEST_VERSION) {
                throw UnreadableLink.newer();
            }
            Fields fields = new Fields(text.substring(1), '.');
            LinkNumbers.Reader in = new LinkNumbers.Reader(fields.text());
            int before = version < 2 ? 0 : in.between(1, SetPlan.MOST_PUZZLES);
            boolean hints = in.flag();
            Signs signs = in.signs();
            int listed = in.between(0, Integer.MAX_VALUE);
            Work work = listed == DEALT
                    ? new Dealt(Batch.read(in), in.between(0, Collections.max(PageStyle.PER_PAGE)))
                    : SetContents.Listed.read(listed, fields);
            in.end();
            return new PupilLink(hints, signs, before, work);
        } catch (MalformedException e) {
            throw UnreadableLink.damaged();
        }
    }
}
