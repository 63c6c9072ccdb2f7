package brassatlas.puzzle;

import java.util.List;
import java.util.Optional;

/** The least repertoire of techniques that fills a puzzle's grid, from the smallest. */
public enum Level {
    EASY("easy"),
    MEDIUM("medium"),
    HARD("hard"),
    EXPERT("expert"),
    MASTER("master"),
    /** Has one answer, but every technique stalls within its budget. */
    UNRATED("unrated");

    private final String id;

    Level(String id) {
        this.id = id;
    }

    /** The name in JSON, commands and saves. */
    public String id() {
        return id;
    }

    public static Optional<Level> withId(String id) {
        return Lists.first(List.of(values()), level -> level.id.equals(id));
    }
}
