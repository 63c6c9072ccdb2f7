package brassatlas.app.logbook;

import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Daily;
import brassatlas.store.DailyRange;
import brassatlas.store.Fields;
import brassatlas.store.Progress;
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

    private static final int RECENT_DAYS = 14;

    private final Services services;
    private final Map<Origin, Daily> loaded = new HashMap<>();
    private final Map<DailySeries, DailyRange> ranges = new HashMap<>();
    private DailySeries chosen;
    private MonthPager pager;
    private State state = State.LOADING;

    /** {@code detail} is {@code yyyy-mm} and perhaps {@code /<series>}, or anything else for this month. */
    public ArchivePresenter(Services services, String detail) {
        this.services = services;
        Fields fields = new Fields(detail, '/');
        Day start = Day.parse(fields.text() + "-01").orElse(today());
        chosen = detail.isEmpty()
                ? favourite()
                : DailySeries.withId(fields.hasMore() ? fields.text() : "").orElse(DailySeries.CALCUDOKU);
        pager = new MonthPager(start, start, start);
        load();
    }

    public void load() {
        state = State.LOADING;
        services.catalog().dailyRange(this::show, this::fail);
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

    /** The series that a screen with room for only one shows. */
    public DailySeries chosen() {
        return chosen;
    }

    public void choose(DailySeries series) {
        chosen = series;
        keepAddress();
    }

    public void step(int months) {
        pager.step(months);
        keepAddress();
        loadMonth();
    }

    public List<Entry> entries(DailySeries series) {
        List<Entry> entries = new ArrayList<>();
        for (Day day : availableDays(series)) {
            Optional<Daily> daily = Optional.ofNullable(loaded.get(new Origin.Daily(series, day)));
            entries.add(new Entry(series.game(), day, services.library().daily(series, day), daily));
        }
        return entries;
    }

    /** The series with the most finishes of late, so that nobody is met by a calendar of one they never play. */
    private DailySeries favourite() {
        DailySeries favourite = DailySeries.CALCUDOKU;
        for (DailySeries series : DailySeries.ALL) {
            if (recentFinishes(series) > recentFinishes(favourite)) {
                favourite = series;
            }
        }
        return favourite;
    }

    private int recentFinishes(DailySeries series) {
        int finishes = 0;
        for (int ago = 0; ago < RECENT_DAYS; ago++) {
            if (services.library().daily(series, today().plusDays(-ago)).isFinished()) {
                finishes++;
            }
        }
        return finishes;
    }

    /** Back from a daily then returns to its month and series. */
    private void keepAddress() {
        String month = pager.month().toString().substring(0, "yyyy-mm".length());
        services.host()
                .rewriteAddress(
                        Place.ARCHIVE.route(chosen.equals(DailySeries.CALCUDOKU) ? month : month + "/" + chosen.id()));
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

    private void loadMonth() {
        for (DailySeries series : DailySeries.ALL) {
            services.catalog()
                    .dailyRange(
                            series,
                            range -> {
                                ranges.put(series, range);
                                loadDays(series, availableDays(series));
                                services.host().redraw();
                            },
                            this::fail);
        }
    }

    /** The first daily fetches the month's file, and the rest then come at once. Sizes are a nicety, so failure is silent. */
    private void loadDays(DailySeries series, List<Day> days) {
        if (days.isEmpty()) {
            return;
        }
        Runnable redraw = services.host()::redraw;
        services.catalog()
                .daily(
                        series,
                        days.get(0),
                        first -> {
                            for (Day day : days) {
                                Origin origin = new Origin.Daily(series, day);
                                services.catalog()
                                        .daily(
                                                series,
                                                day,
                                                found -> found.ifPresent(daily -> loaded.put(origin, daily)),
                                                redraw);
                            }
                            redraw.run();
                        },
                        redraw);
    }

    private void fail() {
        state = State.NOT_LOADED;
        services.host().redraw();
    }

    private List<Day> availableDays(DailySeries series) {
        DailyRange range = ranges.get(series);
        List<Day> days = pager.days();
        days.removeIf(day -> range == null || !range.contains(day) || !pager.covers(day));
        return days;
    }
}
