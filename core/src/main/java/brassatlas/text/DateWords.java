package brassatlas.text;

import brassatlas.game.Day;
import brassatlas.text.Translation.DateForm;
import java.util.List;

/** Dates as the player reads them. */
public final class DateWords {
    /** In English, from Monday, as {@link Day#weekday} counts. */
    public static final List<String> WEEKDAYS =
            List.of("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday");

    private DateWords() {}

    /** Such as "March 2026". */
    public static String month(Day day) {
        return Message.translation().date(day, DateForm.MONTH);
    }

    /** Such as "10 March 2026". */
    public static String date(Day day) {
        return Message.translation().date(day, DateForm.DATE);
    }

    /** Such as "Tuesday 10 March 2026". */
    static String longDate(Day day) {
        return Message.translation().date(day, DateForm.LONG_DATE);
    }

    /** Such as "10 Mar". */
    public static String shortDate(Day day) {
        return Message.translation().date(day, DateForm.SHORT_DATE);
    }

    /** Such as "Tuesday". */
    static String weekday(Day day) {
        return Message.translation().date(day, DateForm.WEEKDAY);
    }

    /** Such as "T". */
    public static String initial(Day day) {
        return Message.translation().date(day, DateForm.INITIAL);
    }

    /** 0 for Monday to 6 for Sunday. */
    public static int firstWeekday() {
        return Message.translation().firstWeekday();
    }
}
