package brassatlas.text;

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
        return Message.plural(count, "board finished", "boards finished").text();
    }

    public static String dailies(int count) {
        return Message.plural(count, "daily", "dailies").text();
    }

    public static String charts(int of) {
        return Message.plural(of, "of {count} chart", "of {count} charts").text();
    }

    public static String finishes(int count) {
        return Message.plural(count, "{count} finish", "{count} finishes").text();
    }

    public static String share(int learnt, int all) {
        return Message.of("{learnt} of {all}")
                .with("learnt", learnt)
                .with("all", all)
                .text();
    }

    public static String next(String lesson) {
        return Message.of("Next: {lesson}").with("lesson", lesson).text();
    }
}
