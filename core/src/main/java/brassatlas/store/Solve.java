package brassatlas.store;

import brassatlas.format.PuzzleCode;
import brassatlas.game.Finish;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A board that the player has finished, with the finish that stands. */
public record Solve(Origin origin, String code, Game game, int size, Level level, Finish finish) {
    /** The board played last comes first. It reads every save. */
    public static List<Solve> all(Library library) {
        List<Solve> solves = new ArrayList<>();
        for (Save save : library.store.saves(unreadable -> {})) {
            of(save).ifPresent(solves::add);
        }
        return solves;
    }

    static Optional<Solve> of(Save save) {
        Finish finish = save.finish();
        int size = (int) Math.sqrt(save.digits().length());
        return finish == null
                ? Optional.empty()
                : PuzzleCode.gameOf(save.code())
                        .map(game -> new Solve(save.origin(), save.code(), game, size, save.level(), finish));
    }
}
