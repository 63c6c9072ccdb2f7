package brassatlas.game;

import java.util.Optional;

/** A date of the Gregorian calendar, in the years 1970 to 9999. */
public record Day(int year, int month, int day) implements Comparable<Day> {
    private static final int FIRST_YEAR = 1970;
    private static final int LAST_YEAR = 9999;

    public Day {
        if (!exists(year, month, day)) {
            throw new IllegalArgumentException("No such date");
        }
    }

    /** Reads exactly {@code yyyy-mm-dd}. */
    public static Optional<Day> parse(String text) {
        if (text.length() != 10 || text.charAt(4) != '-' || text.charAt(7) != '-') {
            return Optional.empty();
        }
        int year = number(text, 0, 4);
        int month = number(text, 5, 7);
        int day = number(text, 8, 10);
        return exists(year, month, day) ? Optional.of(new Day(year, month, day)) : Optional.empty();
    }

    public static Day ofEpochDay(int epochDay) {
        int year = FIRST_YEAR + epochDay / 366;
        while (daysBefore(year + 1) <= epochDay) {
            year++;
        }
        int month = 1;
        int left = epochDay - daysBefore(year);
        while (left >= monthLength(year, month)) {
            left -= monthLength(year, month++);
        }
        return new Day(year, month, left + 1);
    }

    /** Days since 1970-01-01. */
    public int epochDay() {
        int days = daysBefore(year) + day - 1;
        for (int earlier = 1; earlier < month; earlier++) {
            days += monthLength(year, earlier);
        }
        return days;
    }

    public Day plusDays(int days) {
        return ofEpochDay(epochDay() + days);
    }

    /** 0 for Monday to 6 for Sunday. */
    public int weekday() {
        return (epochDay() + 3) % 7;
    }

    public int monthLength() {
        return monthLength(year, month);
    }

    public boolean isAfter(Day other) {
        return compareTo(other) > 0;
    }

    @Override
    public int compareTo(Day other) {
        return epochDay() - other.epochDay();
    }

    @Override
    public String toString() {
        return year + (month < 10 ? "-0" : "-") + month + (day < 10 ? "-0" : "-") + day;
    }

    private static boolean exists(int year, int month, int day) {
        boolean monthExists = year >= FIRST_YEAR && year <= LAST_YEAR && month >= 1 && month <= 12;
        return monthExists && day >= 1 && day <= monthLength(year, month);
    }

    private static int monthLength(int year, int month) {
        return switch (month) {
            case 2 -> 28 + leapYearsThrough(year) - leapYearsThrough(year - 1);
            case 4, 6, 9, 11 -> 30;
            default -> 31;
        };
    }

    private static int daysBefore(int year) {
        return 365 * (year - FIRST_YEAR) + leapYearsThrough(year - 1) - leapYearsThrough(FIRST_YEAR - 1);
    }

    private static int leapYearsThrough(int year) {
        return year / 4 - year / 100 + year / 400;
    }

    private static int number(String text, int from, int to) {
        int value = 0;
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c < '0' || c > '9') {
                return -1;
            }
            value = value * 10 + c - '0';
        }
        return value;
    }
}
