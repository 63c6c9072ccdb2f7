package brassatlas.puzzle;

import java.util.List;
import java.util.Optional;

/** The three games, told apart by the clues that a puzzle has. */
public enum Game {
    CALCUDOKU("calcudoku"),
    MATHRAX("mathrax"),
    SEALED("sealed");

    private final String id;

    Game(String id) {
        this.id = id;
    }

    /** The name in routes, JSON, commands and saves. */
    public String id() {
        return id;
    }

    public static Optional<Game> withId(String id) {
        return Lists.first(List.of(values()), game -> game.id.equals(id));
    }
}
