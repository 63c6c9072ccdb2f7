package brassatlas.solver.hint;

import brassatlas.proof.Checker;
import brassatlas.proof.HintReply;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Puzzle;
import brassatlas.solver.Answers;
import brassatlas.solver.Solver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the next hint on a board. Nothing leaves here that the checker has not accepted. */
public final class Hints {
    /** What stays the same from one hint of a puzzle to the next. */
    private record Study(Puzzle puzzle, Answers answers, Level level, CellGroups groups) {}

    private final Solver solver;
    private @Nullable Study last;

    public Hints(Solver solver) {
        this.solver = solver;
    }

    /**
     * The next hint in words, or why there is none.
     *
     * @param digits the givens and the player's entries
     * @param notes a digit set for each cell; they decide what a hint shows, and never what it concludes from
     * @param proved what earlier hints proved, which is checked again; it guides the choice, and its proof starts folded
     */
    public HintReply next(Puzzle puzzle, Grid digits, List<Integer> notes, List<String> proved) {
        Chain chain = chain(puzzle, digits, notes, proved).orElse(null);
        if (chain != null) {
            return chain.hint();
        }
        return hasWrongEntry(study(puzzle), digits) ? HintReply.NoHint.WRONG_ENTRY : HintReply.NoHint.STALLED;
    }

    /** The next hint as data; empty wherever {@link #next} gives none. */
    public Optional<Chain> chain(Puzzle puzzle, Grid digits, List<Integer> notes, List<String> proved) {
        if (digits.size() != puzzle.size() || notes.size() != puzzle.cellCount()) {
            throw new IllegalArgumentException("The board does not fit the puzzle");
        }
        Study study = study(puzzle);
        if (study.answers.count() != Answers.Count.ONE || hasWrongEntry(study, digits)) {
            return Optional.empty();
        }
        Checker checker = Checker.of(study.puzzle);
        StartingBoard board = new StartingBoard(puzzle, digits, notes, proved, checker);
        ChainFinder finder = new ChainFinder(board, study.groups, study.answers.first());
        Optional<Chain> chain = finder.find(study.level);
        if (chain.isEmpty() && finder.metBrokenChain && Cells.any(board.unnoted)) {
            // Following the notes can lead through so many trials that no chain holds. So it is tried without.
            return chain(puzzle, digits, Lists.map(notes, noted -> Digits.NONE), proved);
        }
        if (board.remembered.removeAll(board.unexplained)) {
            return chain(puzzle, digits, notes, board.remembered);
        }
        return chain.filter(found -> found.isProved(checker));
    }

    private Study study(Puzzle puzzle) {
        if (last == null || !last.puzzle.equals(puzzle)) {
            last = new Study(
                    puzzle,
                    solver.answers(puzzle),
                    solver.deduce(puzzle).finishWithoutTrials(),
                    new CellGroups(puzzle));
        }
        return last;
    }

    private static boolean hasWrongEntry(Study study, Grid digits) {
        for (int cell = 0; cell < digits.cellCount() && study.answers.count() == Answers.Count.ONE; cell++) {
            if ((digits.digit(cell) != 0 || study.puzzle.isGiven(cell))
                    && digits.digit(cell) != study.answers.first().digit(cell)) {
                return true;
            }
        }
        return false;
    }
}
