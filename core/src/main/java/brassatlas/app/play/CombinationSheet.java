package brassatlas.app.play;

import brassatlas.app.live.LiveBoard;
import brassatlas.game.Crossing;
import brassatlas.game.Edits;
import brassatlas.game.Fits;
import brassatlas.game.Move;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lists of the clues' combinations, and which of them the player has crossed out. */
public final class CombinationSheet {
    /** A longer list leaves out what no longer fits. */
    private static final int SHORT_LIST = 12;

    /** One combination, its digits in rising order. It {@code fits} until the digits on the board rule it out. */
    public record Row(List<Integer> digits, boolean crossedOut, boolean fits) {}

    private final LiveBoard liveBoard;
    private final Puzzle puzzle;
    private final Map<Clue, List<List<Integer>>> all = new HashMap<>();
    private final Map<Clue, List<List<Integer>>> fitting = new HashMap<>();
    private Grid fittedTo;

    CombinationSheet(LiveBoard liveBoard) {
        this.liveBoard = liveBoard;
        this.puzzle = liveBoard.proved().puzzle();
        this.fittedTo = puzzle.givens();
    }

    /** None where there are too many to list. */
    public List<Row> rows(Clue clue) {
        List<List<Integer>> listed = listed(clue);
        List<List<Integer>> fit = listed.isEmpty() ? listed : fitting(clue);
        List<Row> rows = new ArrayList<>();
        for (List<Integer> digits : listed.size() > SHORT_LIST && !fit.isEmpty() ? fit : listed) {
            rows.add(new Row(digits, isCrossedOut(clue, digits), fit.contains(digits)));
        }
        return rows;
    }

    public void toggle(Clue clue, List<Integer> digits) {
        liveBoard.toggleCrossing(new Crossing(puzzle.clues().indexOf(clue), digits));
    }

    Move noteThese(Clue clue) {
        List<List<Integer>> remaining = new ArrayList<>(fitting(clue));
        remaining.removeIf(digits -> isCrossedOut(clue, digits));
        return Edits.noteCombinations(liveBoard.board(), clue, remaining);
    }

    private List<List<Integer>> listed(Clue clue) {
        return all.computeIfAbsent(
                clue, same -> Fits.ignoringLines(puzzle.givens()).combinations(clue));
    }

    private List<List<Integer>> fitting(Clue clue) {
        if (!fittedTo.equals(liveBoard.board().digits())) {
            fittedTo = liveBoard.board().digits();
            fitting.clear();
        }
        return fitting.computeIfAbsent(clue, same -> Fits.among(fittedTo).combinations(clue));
    }

    private boolean isCrossedOut(Clue clue, List<Integer> digits) {
        return liveBoard.board().isCrossedOut(new Crossing(puzzle.clues().indexOf(clue), digits));
    }
}
