package brassatlas.text;

import brassatlas.calendar.Day;
import java.util.List;

/** Dates as the player reads them. */
public final class DateWords {
    /** From Monday, as {@link Day#weekday} counts. */
    public static final List<String> WEEKDAYS =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");

    private static final List<String> MONTHS = List.of(
            "January",
            "February",
            "March",
            "April",
            "May",
            "June",
            "July",
            "August",
            "September",
            "October",
            "November",
            "December");

    private DateWords() {}

    /** Such as "March 2026". */
    public static String month(Day day) {
        return MONTHS.get(day.month() - 1) + " " + day.year();
    }

    /** Such as "10 March 2026". */
    public static String date(Day day) {
        return day.day() + " " + month(day);
    }

    /** Such as "Tuesday 10 March 2026". */
    static String longDate(Day day) {
        return WEEKDAYS.get(day.weekday()) + " " + date(day);
    }

    /** Such as "10 Mar". */
    static String shortDate(Day day) {
        return day.day() + " " + month(day).substring(0, 3);
    }
}
