package brassatlas.app;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Solve;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** How far the player has come on one game's path, by the course and the finished boards. */
public final class PathProgress {
    /** This many boards solved unaided off the path show that the rules are known. */
    private static final int SOLVES_THAT_SHOW_THE_RULES = 3;

    private final Course course;
    private final List<Stop> stops;
    private final Set<String> finished = new HashSet<>();
    private int unaided;
    private Level hardest = Level.EASY;

    PathProgress(Course course, Game game, List<Solve> solves) {
        this.course = course;
        stops = Stop.path(game);
        for (Solve solve : solves) {
            finished.add(solve.code());
            boolean counts = solve.game() == game && !solve.finish().assisted() && solve.level() != Level.UNRATED;
            if (counts && stopOf(solve).isEmpty()) {
                unaided++;
                hardest = solve.level().compareTo(hardest) > 0 ? solve.level() : hardest;
            }
        }
    }

    public List<Stop> stops() {
        return stops;
    }

    public boolean isDone(Next.Step step) {
        if (step instanceof Next.PathBoard board) {
            return finished.contains(board.code());
        }
        return step instanceof Next.Drills
                ? course.isLearnt(step.stop()) || (step.stop().isRule() && isPast(step.stop()))
                : course.hasHadLesson(step.stop());
    }

    /** A stop is ticked when all its steps are done, or when the player's other play shows its idea to be known. */
    public boolean isTicked(Stop stop) {
        return firstOpen(stop).isEmpty() || stop.level().compareTo(hardest) < 0 || (stop.isRule() && knowsTheRules());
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

    /** Empty for a board that is not on the path. */
    Optional<Stop> stopOf(Solve solve) {
        for (Stop stop : stops) {
            if (stop.boards().contains(solve.code())) {
                return Optional.of(stop);
            }
        }
        return Optional.empty();
    }

    /** Nobody is sent back to a rule's drills from its boards, or where it has none, from the next lesson. */
    private boolean isPast(Stop rule) {
        boolean past = rule.boards().isEmpty() && course.hasHadLesson(stops.get(stops.indexOf(rule) + 1));
        for (String code : rule.boards()) {
            past |= finished.contains(code);
        }
        return past;
    }

    private boolean knowsTheRules() {
        boolean drilled = false;
        for (Stop stop : stops) {
            drilled |= !stop.isRule() && course.isLearnt(stop);
        }
        return drilled || unaided >= SOLVES_THAT_SHOW_THE_RULES;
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
