package brassatlas.text;

import brassatlas.game.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The source language. It needs no catalogue, and reads the same on every platform and in every region. */
final class English implements Translation {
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

    @Override
    public Language language() {
        return Language.ENGLISH;
    }

    @Override
    public @Nullable String template(String key, int count) {
        return null;
    }

    @Override
    public String list(List<String> items, boolean all) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + (all ? " and " : " or ") + items.get(last);
    }

    @Override
    public String date(Day day, DateForm form) {
        String month = MONTHS.get(day.month() - 1);
        String weekday = DateWords.WEEKDAYS.get(day.weekday());
        return switch (form) {
            case DATE -> day.day() + " " + month + " " + day.year();
            case LONG_DATE -> weekday + " " + date(day, DateForm.DATE);
            case SHORT_DATE -> day.day() + " " + month.substring(0, 3);
            case MONTH -> month + " " + day.year();
            case WEEKDAY -> weekday;
            case INITIAL -> weekday.substring(0, 1);
        };
    }

    @Override
    public String number(int number) {
        return String.valueOf(number);
    }

    @Override
    public String region() {
        return "GB";
    }

    @Override
    public int firstWeekday() {
        return 0;
    }
}
