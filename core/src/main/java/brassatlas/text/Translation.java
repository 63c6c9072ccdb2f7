package brassatlas.text;

import brassatlas.game.Day;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One language's catalogue, with the platform's way of writing lists, dates and numbers in it. */
public interface Translation {
    /** Stands between a context and its message in a key, as in gettext. */
    char AFTER_CONTEXT = '\4';

    /** Ways to write a day, each with its Unicode date skeleton. */
    enum DateForm {
        /** "10 March 2026" */
        DATE("yMMMMd"),
        /** "Tuesday 10 March 2026" */
        LONG_DATE("yMMMMEEEEd"),
        /** "10 Mar" */
        SHORT_DATE("MMMd"),
        /** "March 2026" */
        MONTH("yMMMM"),
        /** "Tuesday" */
        WEEKDAY("EEEE"),
        /** "T" */
        INITIAL("EEEEE");

        public final String skeleton;

        DateForm(String skeleton) {
            this.skeleton = skeleton;
        }
    }

    Language language();

    /** The template in this language, in the form that suits the count if it has several; null where it is missing. */
    @Nullable
    String template(String key, int count);

    /** The items joined by "and", or else by "or". */
    String list(List<String> items, boolean all);

    String date(Day day, DateForm form);

    /** With the language's grouping of thousands, and always in the digits 0 to 9. */
    String number(int number);

    /** A code such as {@code AT}. */
    String region();

    /** 0 for Monday to 6 for Sunday. */
    int firstWeekday();

    /** What stands for a key in the site's catalogues, which leave the English out. */
    static String shortKey(String key) {
        return Integer.toString(key.hashCode() & 0x3FFFFFFF, 32);
    }
}
