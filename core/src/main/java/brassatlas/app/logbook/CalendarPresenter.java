package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Services;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.store.Daily;
import brassatlas.store.Fields;
import brassatlas.store.Finishes;
import brassatlas.store.Progress;
import brassatlas.text.CalendarWords;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The logbook's calendar: what was played on each day up to today, and the dailies of the day that is chosen. */
public final class CalendarPresenter {
    /**
     * What is known of one day.
     *
     * @param dailies how many of this date's are finished, whenever that was
     * @param boards how many were finished on this day
     * @param played whether a board was finished or, with activity on, a move was made
     */
    public record Mark(Day day, int dailies, int boards, boolean played) {}

    /** One of the chosen day's dailies, and what the player has made of it. */
    public record Offer(DailySeries series, Daily daily, Progress progress) {}

    private static final int MONTHS = 12;

    private final Services services;
    private final Supplier<Finishes> finishes;
    private final Map<Origin, Daily> loaded = new HashMap<>();
    private List<Mark> month = List.of();
    private Set<Day> activeDays = Set.of();
    private Day first;
    private Day chosen;
    private boolean failed;

    /** {@code detail} starts with a date or with {@code yyyy-mm}, or is anything else for today. */
    public CalendarPresenter(Services services, Supplier<Finishes> finishes, String detail) {
        this.services = services;
        this.finishes = finishes;
        String date = new Fields(detail, '/').text();
        Day wanted = Day.parse(date).or(() -> Day.parse(date + "-01")).orElse(today());
        chosen = wanted.isAfter(today()) ? today() : wanted;
        first = today();
        refresh();
    }

    public void refresh() {
        activeDays = services.library().activity().days();
        activeDays.forEach(this::reachBackTo);
        finishes.get().where(entry -> true).forEach(entry -> reachBackTo(entry.day()));
        show(chosen);
    }

    public Day today() {
        return services.time().today();
    }

    public Day chosen() {
        return chosen;
    }

    /** Every day of the chosen day's month. */
    public List<Mark> month() {
        return month;
    }

    /** The address keeps the day, so that Back from a daily returns to it. */
    public void choose(Day day) {
        show(day.isAfter(today()) ? today() : day);
        services.host().rewriteAddress(Place.ARCHIVE.route(chosen.toString()));
    }

    public boolean canStep(int months) {
        return months < 0 ? number(chosen) > number(first) : number(chosen) < number(today());
    }

    /** Goes as far as it can, and keeps to the day of the month where it can. */
    public void step(int months) {
        if (canStep(months)) {
            int number = Math.max(number(first), Math.min(number(today()), number(chosen) + months));
            Day start = new Day(number / MONTHS, number % MONTHS + 1, 1);
            choose(start.plusDays(Math.min(chosen.day(), start.monthLength()) - 1));
        }
    }

    /** Those that are published, as far as they have loaded. */
    public List<Offer> dailies() {
        List<Offer> offers = new ArrayList<>();
        for (DailySeries series : DailySeries.ALL) {
            Daily daily = loaded.get(new Origin.Daily(series, chosen));
            if (daily != null) {
                offers.add(new Offer(series, daily, services.library().daily(series, chosen)));
            }
        }
        return offers;
    }

    /** Whether the dailies could not be loaded. {@link #refresh} tries again. */
    public boolean hasFailed() {
        return failed;
    }

    public boolean hasActivity() {
        return !activeDays.isEmpty();
    }

    public void eraseActivity() {
        services.library().activity().erase();
        refresh();
        services.host().toast(translated(CalendarWords.ERASED));
    }

    private void show(Day day) {
        chosen = day;
        month = new ArrayList<>();
        for (int date = 1; date <= day.monthLength(); date++) {
            month.add(mark(new Day(day.year(), day.month(), date)));
        }
        failed = false;
        Runnable fail = () -> arrived(() -> failed = true);
        services.catalog().dailyRange(DailySeries.CALCUDOKU, range -> arrived(() -> reachBackTo(range.first())), fail);
        for (DailySeries series : DailySeries.ALL) {
            Origin origin = new Origin.Daily(series, day);
            Consumer<Daily> keep = daily -> loaded.put(origin, daily);
            services.catalog().daily(series, day, found -> arrived(() -> found.ifPresent(keep)), fail);
        }
    }

    private Mark mark(Day day) {
        int dailies = finishes.get()
                .where(entry -> entry.origin() instanceof Origin.Daily daily
                        && daily.day().equals(day))
                .size();
        int boards = finishes.get().where(entry -> entry.day().equals(day)).size();
        return new Mark(day, dailies, boards, boards > 0 || activeDays.contains(day));
    }

    private void arrived(Runnable change) {
        change.run();
        services.host().redraw();
    }

    private void reachBackTo(Day day) {
        first = first.isAfter(day) ? day : first;
    }

    private static int number(Day day) {
        return day.year() * MONTHS + day.month() - 1;
    }
}
