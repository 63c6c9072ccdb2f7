package brassatlas.screen.archive;

import brassatlas.calendar.Day;
import brassatlas.catalog.Daily;
import brassatlas.catalog.DailyRange;
import brassatlas.play.Origin;
import brassatlas.puzzle.Game;
import brassatlas.save.Progress;
import brassatlas.screen.Place;
import brassatlas.screen.Services;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The published dates up to today, a month at a time, with what the player has made of each. */
public final class ArchivePresenter {
    /** Whether there is a calendar to show. */
    public enum State {
        LOADING,
        NOT_LOADED,
        /** Today is before the first publication. */
        NOTHING_YET,
        READY
    }

    /** One game's daily on one date; {@code daily} is empty until its month has loaded. */
    public record Entry(Game game, Day day, Progress progress, Optional<Daily> daily) {}

    private final Services services;
    private final Map<Origin, Daily> loaded = new HashMap<>();
    private MonthPager pager;
    private State state = State.LOADING;

    /** {@code detail} is the month to show as {@code yyyy-mm}, or anything else for this month. */
    public ArchivePresenter(Services services, String detail) {
        this.services = services;
        Day start = Day.parse(detail + "-01").orElse(today());
        pager = new MonthPager(start, start, start);
        load();
    }

    public void load() {
        state = State.LOADING;
        services.catalog().dailyRange(this::show, () -> {
            state = State.NOT_LOADED;
            services.host().redraw();
        });
    }

    public State state() {
        return state;
    }

    public Day today() {
        return services.time().today();
    }

    public MonthPager pager() {
        return pager;
    }

    /** The address follows, so that Back from a daily returns to its month. */
    public void step(int months) {
        pager.step(months);
        services.host()
                .rewriteAddress(Place.ARCHIVE.route(pager.month().toString().substring(0, "yyyy-mm".length())));
        loadMonth();
    }

    /** The game's dailies in the month shown. */
    public List<Entry> entries(Game game) {
        List<Entry> entries = new ArrayList<>();
        for (Day day : availableDays()) {
            Optional<Daily> daily = Optional.ofNullable(loaded.get(new Origin.Daily(game, day)));
            entries.add(new Entry(game, day, services.library().daily(game, day), daily));
        }
        return entries;
    }

    private void show(DailyRange range) {
        if (range.first().isAfter(today())) {
            state = State.NOTHING_YET;
        } else {
            state = State.READY;
            pager = new MonthPager(
                    range.first(), range.last().isAfter(today()) ? today() : range.last(), pager.month());
            loadMonth();
        }
        services.host().redraw();
    }

    /** The first daily fetches the month's file, and the rest then come at once. Sizes are a nicety, so failure is silent. */
    private void loadMonth() {
        List<Day> days = availableDays();
        Runnable redraw = services.host()::redraw;
        services.catalog()
                .daily(
                        Game.CALCUDOKU,
                        days.get(0),
                        first -> {
                            for (Day day : days) {
                                for (Game game : Daily.GAMES) {
                                    Origin origin = new Origin.Daily(game, day);
                                    services.catalog()
                                            .daily(
                                                    game,
                                                    day,
                                                    found -> found.ifPresent(daily -> loaded.put(origin, daily)),
                                                    redraw);
                                }
                            }
                            redraw.run();
                        },
                        redraw);
    }

    private List<Day> availableDays() {
        List<Day> days = pager.days();
        days.removeIf(day -> !pager.covers(day));
        return days;
    }
}
