package brassatlas.proof;

import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import java.util.List;
import java.util.Optional;

/**
 * The ways of deducing. Certificates store their places in this list, so add only at its end. The build lists the
 * switches that need a case, and tests ask for the rest: see "Adding a technique" in {@code docs/dev/architecture.md}.
 */
public enum Technique {
    ONLY_CANDIDATE("only-candidate", Level.EASY, 1),
    ONLY_PLACE("only-place", Level.EASY, 3),
    ORIGINAL_COMBINATIONS("combinations", Level.EASY, 4),
    CURRENT_COMBINATIONS("current-combinations", Level.MEDIUM, 8),
    LINE_ARRANGEMENTS("arrangements", Level.HARD, 16),
    CLUE_CLAIMS_DIGIT("clue-claims", Level.EXPERT, 24),
    LINE_CLAIMS_DIGIT("line-claims", Level.EXPERT, 28),
    LINE_SUM("line-sums", Level.EXPERT, 36),
    LINE_PRODUCT("line-products", Level.EXPERT, 44),
    CROSSING_LINES("crossing-lines", Level.EXPERT, 48),
    CLUE_PAIR("clue-pairs", Level.EXPERT, 56),
    TRIAL("trial", Level.MASTER, 150);

    private final String id;
    private final Level level;
    private final int weight;

    Technique(String id, Level level, int weight) {
        this.id = id;
        this.level = level;
        this.weight = weight;
    }

    /** The name in routes, JSON and saves. */
    public String id() {
        return id;
    }

    /** The first level whose repertoire holds this technique. */
    public Level level() {
        return level;
    }

    /** How hard one step is to see, for effort scores and for choosing between hints. */
    public int weight() {
        return weight;
    }

    /** By level, and within a level in the order of this list. */
    public static List<Technique> easiestFirst() {
        return Lists.sorted(List.of(values()), (a, b) -> a.level.compareTo(b.level));
    }

    public static Optional<Technique> withId(String id) {
        return Lists.first(List.of(values()), technique -> technique.id.equals(id));
    }
}
