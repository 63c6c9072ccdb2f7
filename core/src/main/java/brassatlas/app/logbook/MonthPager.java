package brassatlas.app.logbook;

import brassatlas.game.Day;
import java.util.ArrayList;
import java.util.List;

/** The month that a calendar shows, between a first and a last day. */
public final class MonthPager {
    private static final int MONTHS = 12;

    private final Day first;
    private final Day last;
    private int shown;

    /** Starts at the month nearest to {@code start}. */
    public MonthPager(Day first, Day last, Day start) {
        this.first = first;
        this.last = last;
        shown = number(start);
        step(0);
    }

    /** The first day of the month shown. */
    public Day month() {
        return new Day(shown / MONTHS, shown % MONTHS + 1, 1);
    }

    public List<Day> days() {
        Day month = month();
        List<Day> days = new ArrayList<>();
        for (int day = 1; day <= month.monthLength(); day++) {
            days.add(new Day(month.year(), month.month(), day));
        }
        return days;
    }

    public boolean covers(Day day) {
        return !first.isAfter(day) && !day.isAfter(last);
    }

    public boolean canStep(int months) {
        return clamped(shown + months) != shown;
    }

    /** Goes as far as it can. */
    public void step(int months) {
        shown = clamped(shown + months);
    }

    public List<Integer> years() {
        List<Integer> years = new ArrayList<>();
        for (int year = first.year(); year <= last.year(); year++) {
            years.add(year);
        }
        return years;
    }

    public int monthsTo(int year) {
        return (year - month().year()) * MONTHS;
    }

    private int clamped(int month) {
        return Math.max(number(first), Math.min(number(last), month));
    }

    private static int number(Day day) {
        return day.year() * MONTHS + day.month() - 1;
    }
}
