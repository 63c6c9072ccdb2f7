package brassatlas.screen.worksheet;

import static brassatlas.text.Message.translated;

import brassatlas.notation.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.Fields;
import brassatlas.records.MalformedException;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A set as its link carries it: a version, the page style, a count and the puzzles' codes, between full stops. It holds
 * no answers and no seeds, so it opens the same set whatever becomes of the generators.
 */
record SetLink(PageStyle style, List<Puzzle> puzzles) {
    private static final int VERSION = 1;
    private static final char SEPARATOR = '.';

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

    Route route() {
        StringBuilder detail = new StringBuilder().append(VERSION).append(SEPARATOR);
        detail.append(style.text()).append(SEPARATOR).append(puzzles.size());
        for (Puzzle puzzle : puzzles) {
            detail.append(SEPARATOR).append(PuzzleCode.write(puzzle));
        }
        return Place.WORKSHEETS.route(detail.toString());
    }

    /** Whatever follows the last code, such as the full stop of a sentence, is passed over. */
    static SetLink read(String detail) throws Unreadable {
        Fields fields = new Fields(detail, SEPARATOR);
        try {
            if (fields.number() > VERSION) {
                throw new Unreadable(translated(WorksheetWords.NEWER_LINK));
            }
            PageStyle style = PageStyle.read(fields);
            int count = fields.below(SetOrder.MOST_PUZZLES + 1);
            MalformedException.unless(count > 0);
            List<Puzzle> puzzles = new ArrayList<>();
            while (puzzles.size() < count) {
                Optional<Puzzle> puzzle = PuzzleCode.parse(fields.hasMore() ? fields.text() : "");
                if (puzzle.isEmpty()) {
                    throw new Unreadable(WorksheetWords.linkBrokenAt(puzzles.size() + 1, count));
                }
                puzzles.add(puzzle.get());
            }
            return new SetLink(style, puzzles);
        } catch (MalformedException e) {
            throw new Unreadable(translated(WorksheetWords.DAMAGED_LINK));
        }
    }
}
