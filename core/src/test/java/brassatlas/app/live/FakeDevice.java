package brassatlas.app.live;

import brassatlas.game.Claim;
import brassatlas.game.FakeTime;
import brassatlas.game.Move;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.FakeStorage;
import brassatlas.store.Library;
import brassatlas.store.legacy.Migration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One browser's storage and clocks, and a few puzzles to play on it. */
public final class FakeDevice {
    public static final Origin.Chart CHART = new Origin.Chart(17);
    /** A 4×4 with no clues but givens: its first two rows are to be filled. */
    public static final Verdict.Proved SMALL = rowsToFill(4, 2);

    public final FakeStorage storage = new FakeStorage();
    public final FakeTime time = new FakeTime();

    /** The rows are 1 to N, each shifted by one. A board takes the answer on trust, so it need not be the only one. */
    public static Verdict.Proved rowsToFill(int size, int rows) {
        int[] answer = new int[size * size];
        Arrays.setAll(answer, cell -> (cell / size + cell % size) % size + 1);
        int[] givens = answer.clone();
        Arrays.fill(givens, 0, rows * size, 0);
        Puzzle puzzle = new Puzzle(Grid.of(size, givens), List.of(), List.of());
        return new Verdict.Proved(puzzle, Grid.of(size, answer), Level.EASY, List.of());
    }

    public static Move entry(int cell, int digit) {
        return Move.of(List.of(new Move.Change(cell, digit, Digits.NONE)));
    }

    public static Move notes(int cell, int digits) {
        return Move.of(List.of(new Move.Change(cell, 0, digits)));
    }

    /** The library of a page that has just loaded. */
    public Library library() {
        Library library = Migration.open(storage, time);
        if (Migration.isDue(library)) {
            Migration.complete(library);
        }
        return library;
    }

    /** Opens the small puzzle in a page that has just loaded. */
    public LiveBoard open(Origin origin) {
        return LiveBoard.open(library(), SMALL, origin);
    }

    /** Enters what is missing of the answer, a cell a second. */
    public void finish(LiveBoard liveBoard) {
        Grid answer = liveBoard.proved().answer();
        for (int cell = 0; cell < answer.cellCount(); cell++) {
            if (liveBoard.board().digit(cell) != answer.digit(cell)) {
                time.pass(FakeTime.SECOND);
                liveBoard.play(entry(cell, answer.digit(cell)));
            }
        }
    }

    /** Gives the verdict where every chart and daily is the small puzzle. */
    public static ClaimVerifier.Result verify(String claim) {
        return ClaimVerifier.verify(claim, origin -> Optional.of(SMALL.puzzle()));
    }

    public boolean canClaim(LiveBoard liveBoard) {
        return liveBoard.recording().filter(library().claims()::canClaim).isPresent();
    }

    public Claim claim(LiveBoard liveBoard, String name) {
        return library().claims().claim(liveBoard.recording().orElseThrow(), name);
    }
}
