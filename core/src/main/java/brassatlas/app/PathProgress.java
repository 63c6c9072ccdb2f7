package brassatlas.app;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Finishes;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** How far the player has come on one game's path, by the course and the finished boards. */
public final class PathProgress {
    /** This many boards solved unaided off the path show that the rules are known. */
    private static final int SOLVES_THAT_SHOW_THE_RULES = 3;

    private final Course course;
    private final List<Stop> stops;
    private final Finishes finishes;
    private final Game game;

    PathProgress(Course course, Game game, Finishes finishes) {
        this.course = course;
        this.game = game;
        this.finishes = finishes;
        stops = Stop.path(game);
    }

    public List<Stop> stops() {
        return stops;
    }

    public boolean isDone(Next.Step step) {
        if (step instanceof Next.PathBoard board) {
            return finishes.has(board.code());
        }
        return step instanceof Next.Drills
                ? course.isLearnt(step.stop()) || (step.stop().isRule() && isPast(step.stop()))
                : course.hasHadLesson(step.stop());
    }

    /** A stop is ticked when all its steps are done, or when the player's other play shows its idea to be known. */
    public boolean isTicked(Stop stop) {
        return firstOpen(stop).isEmpty()
                || (stop.isRule() && knowsTheRules())
                || hasSolved(1, level -> level.compareTo(stop.level()) > 0);
    }

    public Optional<Next.Step> firstOpen(Stop stop) {
        return firstOpen(stop.steps());
    }

    /** The rest of this step's stop, ticked or not, and then the stops that are not. */
    public Optional<Next.Step> after(Next.Step step) {
        List<Next.Step> steps = step.stop().steps();
        return firstOpen(steps.subList(steps.indexOf(step) + 1, steps.size()))
                .or(() -> from(stops.indexOf(step.stop()) + 1));
    }

    /** The first open step of the stops that are not ticked, from this place on. */
    Optional<Next.Step> from(int place) {
        for (Stop stop : stops.subList(place, stops.size())) {
            if (!isTicked(stop)) {
                return firstOpen(stop);
            }
        }
        return Optional.empty();
    }

    /** Whether any board of a rule's stop is finished. */
    boolean hasBegunTheRules() {
        boolean begun = false;
        for (Stop stop : stops) {
            begun |= stop.isRule() && hasFinishedABoardOf(stop);
        }
        return begun;
    }

    /** Empty for a board that is not on the path. */
    Optional<Stop> stopOf(Finishes.Entry solve) {
        for (Stop stop : stops) {
            if (stop.boards().contains(solve.code())) {
                return Optional.of(stop);
            }
        }
        return Optional.empty();
    }

    /** Nobody is sent back to a rule's drills from its boards, or where it has none, from the next lesson. */
    private boolean isPast(Stop rule) {
        return rule.boards().isEmpty()
                ? course.hasHadLesson(stops.get(stops.indexOf(rule) + 1))
                : hasFinishedABoardOf(rule);
    }

    private boolean hasFinishedABoardOf(Stop stop) {
        boolean found = false;
        for (String code : stop.boards()) {
            found |= finishes.has(code);
        }
        return found;
    }

    private boolean knowsTheRules() {
        boolean drilled = false;
        for (Stop stop : stops) {
            drilled |= !stop.isRule() && course.isLearnt(stop);
        }
        return drilled || hasSolved(SOLVES_THAT_SHOW_THE_RULES, level -> true);
    }

    /** Without help, and off the path. */
    private boolean hasSolved(int count, Predicate<Level> wanted) {
        return finishes.atLeast(
                count,
                game,
                solve -> !solve.finish().assisted()
                        && solve.level() != Level.UNRATED
                        && wanted.test(solve.level())
                        && stopOf(solve).isEmpty());
    }

    private Optional<Next.Step> firstOpen(List<Next.Step> steps) {
        for (Next.Step step : steps) {
            if (!isDone(step)) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }
}
