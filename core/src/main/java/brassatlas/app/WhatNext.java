package brassatlas.app;

import brassatlas.format.PuzzleCode;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.store.Daily;
import brassatlas.store.Finishes;
import brassatlas.store.Finishes.Entry;
import brassatlas.store.Library;
import brassatlas.store.Stalls;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The one answer to "what next?", for Home, the finish, the path and the logbook. It reads the latest finishes once,
 * so a screen makes one and keeps it.
 */
public final class WhatNext {
    private static final int COMFORTABLE_SOLVES_TO_STEP_UP = 3;

    /** A comfortable solve takes no longer than this for each cell at Easy, twice that at Medium, and so on. */
    private static final int COMFORTABLE_MILLIS_A_CELL = 10_000;

    /** The player keeps stalling once a technique's stalls and the boards that they fell on add up to this. */
    private static final int STALLING = 6;

    private static final List<Level> LEVELS = List.of(Level.values());

    private final Library library;
    private final Course course;
    private final Finishes finishes;
    private final List<Entry> solves;
    private final Map<DailySeries, Daily> openDailies = new HashMap<>();

    public WhatNext(Services services) {
        this(services, new Finishes(services.library()));
    }

    public WhatNext(Services services, Finishes finishes) {
        this.finishes = finishes;
        library = services.library();
        course = new Course(library);
        solves = finishes.latest();
        if (!solves.isEmpty() && solves.get(0).origin() instanceof Origin.Daily) {
            DailySeries.ALL.forEach(series -> fetchIfOpen(services, series));
        }
    }

    /** That of the board finished last, or else the chosen track. */
    public Game game() {
        return solves.isEmpty() ? course.track() : solves.get(0).game();
    }

    /** After the board finished last, in whatever game. */
    public Next next() {
        return solves.isEmpty() ? in(game()) : after(solves.get(0), true);
    }

    /** Within one game. */
    public Next in(Game game) {
        List<Entry> own = finishes.latest(game);
        return own.isEmpty() ? onPathOrFirstBoard(game, path(game).from(0)) : after(own.get(0), false);
    }

    /** At a board's finish. */
    public Next after(Origin origin, Puzzle puzzle) {
        String code = PuzzleCode.write(puzzle);
        for (Entry solve : solves) {
            if (solve.origin().equals(origin) && solve.code().equals(code)) {
                return after(solve, true);
            }
        }
        return in(puzzle.game());
    }

    /** At the end of a lesson or of drills. */
    public Next after(Next.Step step) {
        Game game = step.stop().game();
        return onPathOrFirstBoard(game, path(game).after(step));
    }

    /** The step that the path points to; empty where none is left. */
    public Optional<Next.Step> onPath(Game game) {
        PathProgress path = path(game);
        return in(game) instanceof Next.Step step ? Optional.of(step) : path.from(0);
    }

    /** A technique's lesson, or its drills once the player has had that. */
    public Next.Step practise(Game track, Technique technique) {
        Stop stop = Stop.of(track, technique);
        return course.hasHadLesson(stop) ? new Next.Drills(stop) : new Next.Lesson(stop);
    }

    public PathProgress path(Game game) {
        return new PathProgress(course, game, finishes);
    }

    private Next after(Entry last, boolean offersDailies) {
        PathProgress path = path(last.game());
        Stop stop = path.stopOf(last).orElse(null);
        // A technique's drills may use any rule, so they wait until the rules have been taught.
        Optional<Next.Step> rule = stop == null ? ruleUnderWay(path, last) : Optional.empty();
        boolean atTheRules = rule.isPresent() || (stop != null && stop.isRule());
        Optional<Next.Step> step = atTheRules || isComfortable(last) ? rule : stall(last.game());
        if (step.isEmpty() && stop != null) {
            step = path.after(new Next.Drills(stop));
        }
        if (step.isPresent()) {
            return step.get();
        }
        Next.Fresh fresh = fresh(last);
        if (last.origin() instanceof Origin.Chart chart) {
            return chartAfter(chart.number()).orElse(fresh);
        }
        return offersDailies && last.origin() instanceof Origin.Daily ? daily().orElse(fresh) : fresh;
    }

    /** A player who is part of the way through the rules comes back to them, unless they have taken to the atlas. */
    private Optional<Next.Step> ruleUnderWay(PathProgress path, Entry last) {
        return path.hasBegunTheRules() && !(last.origin() instanceof Origin.Chart)
                ? path.from(0).filter(step -> step.stop().isRule())
                : Optional.empty();
    }

    private Optional<Next.Step> stall(Game game) {
        for (Stalls.Count count : new Stalls(library).worstFirst()) {
            if ((count.track() == game || game == Game.SEALED)
                    && count.stalls() + count.boards() >= STALLING
                    && !course.isLearnt(Stop.of(count.track(), count.technique()))) {
                return Optional.of(practise(count.track(), count.technique()));
            }
        }
        return Optional.empty();
    }

    private Next onPathOrFirstBoard(Game game, Optional<Next.Step> step) {
        List<Entry> own = finishes.latest(game);
        if (step.isPresent()) {
            return step.get();
        }
        return own.isEmpty() ? nearestDealt(game, 4, Level.EASY) : fresh(own.get(0));
    }

    private Optional<Next> chartAfter(int last) {
        int number = library.unfinishedChartFrom(last);
        return library.chart(number).isFinished()
                ? Optional.empty()
                : Optional.of(new Next.AtlasChart(number, finishes.charts()));
    }

    /** One of today's that is at most one step beyond a board solved lately without help. */
    private Optional<Next> daily() {
        for (DailySeries series : DailySeries.ALL) {
            Daily daily = openDailies.get(series);
            for (Entry solve : finishes.latest(series.game())) {
                if (daily != null && !solve.finish().assisted() && stepsUp(solve, daily) <= 1) {
                    return Optional.of(new Next.TodaysDaily(series, daily));
                }
            }
        }
        return Optional.empty();
    }

    private static int stepsUp(Entry from, Daily to) {
        return Math.max(0, to.puzzle().size() - from.size())
                + Math.max(0, to.level().compareTo(from.level()));
    }

    /** Size and level go up by turns: 4×4 Easy, 5×5 Easy, 5×5 Medium, 6×6 Medium, and so on. */
    private Next.Fresh fresh(Entry last) {
        Next.Fresh same = nearestDealt(last.game(), last.size(), last.level());
        List<Entry> alike = finishes.latest(last.game());
        alike.removeIf(solve -> solve.size() != same.size() || solve.level() != same.level());
        int run = 0;
        while (run < alike.size() && isComfortable(alike.get(run))) {
            run++;
        }
        if (run < COMFORTABLE_SOLVES_TO_STEP_UP) {
            return same;
        }
        Level harder = LEVELS.get(LEVELS.indexOf(same.level()) + 1);
        boolean canGrow = same.size() < Puzzle.LARGEST_STANDARD_SIZE;
        if (Recipe.isOffered(same.game(), same.size(), harder)
                && (!canGrow || same.size() >= LEVELS.indexOf(harder) + 4)) {
            return new Next.Fresh(same.game(), same.size(), harder, true);
        }
        return canGrow ? new Next.Fresh(same.game(), same.size() + 1, same.level(), true) : same;
    }

    /** A board from elsewhere may be of a kind that is not dealt. */
    private static Next.Fresh nearestDealt(Game game, int size, Level level) {
        int offered = game == Game.SEALED ? Math.max(5, Math.min(size, Puzzle.LARGEST_STANDARD_SIZE)) : size;
        int place = LEVELS.indexOf(level);
        while (place > 0 && !Recipe.isOffered(game, offered, LEVELS.get(place))) {
            place--;
        }
        return new Next.Fresh(game, offered, LEVELS.get(place), false);
    }

    private static boolean isComfortable(Entry solve) {
        int allowed = COMFORTABLE_MILLIS_A_CELL * solve.size() * solve.size() * (LEVELS.indexOf(solve.level()) + 1);
        return !solve.finish().assisted() && solve.finish().millis() <= allowed;
    }

    private void fetchIfOpen(Services services, DailySeries series) {
        Day today = services.time().today();
        if (!library.daily(series, today).isFinished()) {
            services.catalog()
                    .daily(
                            series,
                            today,
                            found -> found.ifPresent(daily -> {
                                openDailies.put(series, daily);
                                services.host().redraw();
                            }),
                            () -> {});
        }
    }
}
