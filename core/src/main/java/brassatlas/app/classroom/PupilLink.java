package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.text.WorksheetWords;
import java.util.Collections;
import java.util.List;

/** The puzzles that pupils play in order, with how the teacher wants them played. It holds no answers. */
record PupilLink(boolean hints, Signs signs, Work work) {
    private static final int VERSION = 1;
    private static final int DEALT = 0;

    sealed interface Work {}

    /** {@code risingPerPage} is 0 where the puzzles stay in the order in which they are dealt. */
    record Dealt(Batch batch, int risingPerPage) implements Work {}

    record Listed(List<Puzzle> puzzles) implements Work {}

    /** Its version comes first and outside the check, so that any later form is known for one. */
    Route route() {
        LinkNumbers.Writer out = new LinkNumbers.Writer().flag(hints).signs(signs);
        if (work instanceof Dealt dealt) {
            dealt.batch().write(out.number(DEALT));
            return Place.SET.route(VERSION + out.number(dealt.risingPerPage()).checked());
        }
        List<Puzzle> puzzles = ((Listed) work).puzzles();
        return Place.SET.route(
                VERSION + out.number(puzzles.size()).checked() + new SetContents.Listed(puzzles).codes());
    }

    static PupilLink read(String text) throws SetLink.Unreadable {
        try {
            MalformedException.unless(!text.isEmpty());
            if (new Fields(text.substring(0, 1), '.').number() > VERSION) {
                throw new SetLink.Unreadable(translated(WorksheetWords.NEWER_LINK));
            }
            Fields fields = new Fields(text.substring(1), '.');
            LinkNumbers.Reader in = new LinkNumbers.Reader(fields.text());
            boolean hints = in.flag();
            Signs signs = in.signs();
            int listed = in.between(0, Integer.MAX_VALUE);
            return new PupilLink(
                    hints,
                    signs,
                    listed == DEALT
                            ? new Dealt(Batch.read(in), in.between(0, Collections.max(PageStyle.PER_PAGE)))
                            : new Listed(SetContents.Listed.read(listed, fields).puzzles()));
        } catch (MalformedException e) {
            throw new SetLink.Unreadable(translated(WorksheetWords.DAMAGED_LINK));
        }
    }
}
