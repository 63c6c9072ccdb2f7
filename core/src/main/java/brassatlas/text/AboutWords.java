package brassatlas.text;

import java.util.List;

/** The setting, the charts, and how they are proved. */
public final class AboutWords {
    public static final String LABORATORY_TITLE = "The laboratory";
    public static final List<String> LABORATORY = List.of(
            "At the top of a narrow stair, among orreries and cold retorts, stands an arithmetician made of brass. It"
                    + " was built to check the sums of alchemists. The alchemists have long gone, and it has not stopped.",
            "Having no more sums to check, it sets its own. It rules a square, fills it with digits, and presses a seal"
                    + " wherever two diagonals agree. Then it polishes the digits away, until just enough is left for a"
                    + " patient visitor to find them all again. The best of these it has bound into an atlas.");

    public static final String CHARTS_TITLE = "The 160 charts";
    public static final List<Passage> CHARTS = List.of(
            new Passage(
                    "Forty of 4×4",
                    "The first six bring in the six kinds of seal, one at a time. The rest climb from Easy to Medium."),
            new Passage("Sixty of 5×5", "From Easy to Hard, each asking a little more than the one before."),
            new Passage("Sixty of 6×6", "From Easy to Hard again, where × and ÷ come into their own."));
    public static final String CHARTS_INTRO =
            "All are open from the start. Our own generator made them, they were chosen"
                    + " from thousands, and none is a turn or mirror of another. Beyond them, New deals as many boards as you like.";

    public static final String PROOF_TITLE = "How they are proved";
    public static final List<Passage> PROOFS = List.of(
            new Passage(
                    "Once by reasoning",
                    "Each chart comes with a complete deduction from its clues to its answer. A plain checker tests every step, and does so again on your device when you open the chart. You never need to guess."),
            new Passage(
                    "Once by exhaustion",
                    "A second solver, Sat4j, which shares no code with the generator, finds that answer and shows that there is no other. Every daily is proved both ways too."));

    public static final String COLOPHON_TITLE = "Colophon";
    public static final List<Passage> COLOPHON = List.of(
            new Passage(
                    "Yours alone",
                    "There is no account, advertising or tracking. Your boards and times stay in this browser, and leave it only when you download or share them. A board embedded in another site’s page tells that page when you solve it: the puzzle, your time and the help that you took."),
            new Passage(
                    "Translations",
                    "The translations were made by a model, and have not yet been reviewed by native speakers. To correct one, edit its language’s PO file in the game’s source and send that to the project."),
            new Passage(
                    "Made of",
                    "Brass Atlas is written in Java, under the MIT licence. It is compiled for the browser by TeaVM, whose runtime is under the Apache License 2.0. QR codes are made by Project Nayuki’s library, under the MIT licence. Set in Fraunces and Inter, under the SIL Open Font License."));

    public static final String LICENCES = "Licences and notices";

    private AboutWords() {}

    public static String version(String number) {
        return Message.translated("Version {number}", number);
    }
}
