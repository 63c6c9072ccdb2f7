package brassatlas.app.classroom;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** Which puzzles a set has. */
sealed interface SetContents {
    int puzzleCount();

    int pageCount(int perPage);

    /** Puzzles that came from elsewhere, or in a link of the first version. */
    record Listed(List<Puzzle> puzzles) implements SetContents, PupilLink.Work {
        @Override
        public int puzzleCount() {
            return puzzles.size();
        }

        @Override
        public int pageCount(int perPage) {
            return (puzzles.size() + perPage - 1) / perPage;
        }

        /** Each code after a full stop. */
        String codes() {
            StringBuilder codes = new StringBuilder();
            puzzles.forEach(puzzle -> codes.append('.').append(PuzzleCode.write(puzzle)));
            return codes.toString();
        }

        /** Whatever follows the last code, such as the full stop of a sentence, is passed over. */
        static Listed read(int count, Fields fields) throws UnreadableLink {
            MalformedException.unless(count > 0);
            if (count > SetOrder.MOST_PUZZLES) {
                throw new UnreadableLink(() -> WorksheetWords.tooMany(count, SetOrder.MOST_PUZZLES));
            }
            List<Puzzle> puzzles = new ArrayList<>();
            while (puzzles.size() < count) {
                puzzles.add(PuzzleCode.parse(fields.hasMore() ? fields.text() : "")
                        .orElseThrow(() ->
                                new UnreadableLink(() -> WorksheetWords.linkBrokenAt(puzzles.size() + 1, count))));
            }
            return new Listed(puzzles);
        }
    }

    /** Puzzles that are dealt again from their seed whenever the set is opened. */
    record Planned(SetPlan plan, int seed) implements SetContents {
        public Planned {
            seed &= LinkNumbers.SEED_MASK;
        }

        @Override
        public int puzzleCount() {
            return plan.puzzleCount();
        }

        @Override
        public int pageCount(int perPage) {
            return plan.pageCount(perPage);
        }
    }
}
