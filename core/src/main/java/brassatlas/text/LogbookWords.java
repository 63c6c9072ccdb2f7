package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

/** The logbook. Its boards, archive and activity have words of their own. */
public final class LogbookWords {
    public static final String SHOW = "Part of the logbook";
    public static final String BESTS = "Bests";
    public static final String BOARDS = "Boards";
    public static final String BEST_TIMES = "Best times";
    public static final String NO_TIMES =
            "Finish a board without hints, and your best time for its size and level is entered here.";
    public static final String TECHNIQUES = "Techniques learnt";
    public static final String NO_RUN = "Finish a daily to start a run";

    private LogbookWords() {}

    /** Each of these three stands under its number. */
    public static String boards(int count) {
        return counted(count, "board finished", "boards finished");
    }

    public static String dailies(int count) {
        return counted(count, "daily", "dailies");
    }

    public static String charts(int of) {
        return counted(of, "of {count} chart", "of {count} charts");
    }

    public static String finishes(int count) {
        return counted(count, "{count} finish", "{count} finishes");
    }

    public static String share(int learnt, int all) {
        return translated("{learnt} of {all}", learnt, all);
    }

    public static String next(String lesson) {
        return translated("Next: {lesson}", lesson);
    }
}
