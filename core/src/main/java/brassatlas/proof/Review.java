package brassatlas.proof;

import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import java.util.List;

/** What the givens and labelled clues of a draft allow, however much of it is still to be made. */
public sealed interface Review {
    /** The culprits are a few of the draft's givens and clues, which cannot all hold. Blank until they are found. */
    record NoAnswer(Draft culprits) implements Review {}

    /** The level is that of the clues so far. A Master may prove to be Unrated once it is rated in full. */
    record OneAnswer(Grid answer, Level level) implements Review {}

    /** Two of them. */
    record SeveralAnswers(Grid one, Grid other) implements Review {
        public List<Integer> differingCells() {
            return one.differences(other);
        }
    }

    /** The work budget ran out first. */
    record Undecided() implements Review {}
}
