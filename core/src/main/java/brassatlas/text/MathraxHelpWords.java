package brassatlas.text;

import java.util.List;

/** How to play Mathrax. */
public final class MathraxHelpWords {
    public static final String LEDE = "A square of digits, held true by brass seals. You need no guessing and no hard"
            + " sums, only a steady eye for the diagonals.";

    public static final List<Passage> RULES = List.of(
            new Passage(
                    "The goal",
                    "Fill the grid so that every row and every column holds each digit once: 1 to 4 on a 4×4, 1 to 6 on a 6×6. The digits on green are given."),
            new Passage(
                    "The seals",
                    "A seal sits where four cells meet, and must hold for each of its two diagonal pairs separately. A corner without a seal asks nothing."),
            new Passage(
                    "How a chart ends",
                    "The moment that the grid is full and every row, column and seal holds, the chart finishes by itself and the clock stops. A full grid with a fault in it says so, and waits for you to mend it."));

    public static final String RECORDS_TITLE = "Times and records";
    public static final List<Passage> RECORDS = List.of(
            new Passage(
                    "One clock",
                    "Your first attempt at a chart has one clock, which starts when the chart appears. It cannot be paused, and runs on through Restart, a reload, and while the game is closed."),
            new Passage(
                    "Just looking",
                    "Go back to the atlas without making a move, and the attempt and its clock are discarded. After a look of more than ten seconds, your time on that chart can no longer be a record."),
            new Passage(
                    "Your time",
                    "Your first finish without help is your time for good. Every later play of that chart is practice, and is not saved."),
            new Passage(
                    "What counts as help",
                    "Hint, Check, Fill notes and the list of combinations are help, and the game asks before the first. A finish with help has no time; solve the chart afresh and you can still earn one, though not a record. Your own notes, highlights, clash marks and Inspect are not help."),
            new Passage(
                    "Setting a record",
                    "Finish a first attempt without help, in one go and faster than the fastest known, and Race a friend puts your name to it. After a reload, another screen, a second tab or an import, your time still counts but cannot be a record. The line under the chart’s name says where you stand."),
            new Passage(
                    "What a record proves",
                    "A record travels as a link or a file that holds your timed moves. Open one, and it joins the times known to your device. Replaying it proves that its moves solve the chart. The clock is that of the player’s own device, and is taken on trust."));

    public static final String TIPS_TITLE = "Tips";
    public static final List<Passage> TIPS = List.of(
            new Passage(
                    "A seal is two equations",
                    "Work out both. The pairs share rows and columns, so they never share a digit: on a 6×6, 12× is 2 and 6 one way and 3 and 4 the other."),
            new Passage(
                    "Set it against a line",
                    "List the digits that a row or column still lacks, and try only those in the seal. Few will find a partner."),
            new Passage(
                    "Start with E and O",
                    "They halve the choices in four cells at a stroke. On a 4×4 they take both the even or both the odd digits of four lines."),
            new Passage(
                    "Mend, and carry on",
                    "A correction does not reset the clock, and nor does Restart. Undo a slip as soon as you see it: it costs only the seconds that it takes."));

    public static final String QUESTIONS_TITLE = "Questions";
    public static final List<Passage> QUESTIONS = List.of(
            new Passage(
                    "Are there boxes, as in Sudoku?",
                    "No. Only rows and columns must hold each digit once. The long diagonals may repeat digits too."),
            new Passage(
                    "Does a seal total all four digits?",
                    "No. 7+ means that each diagonal pair makes 7, so the four together make 14."),
            new Passage(
                    "Does order matter in − and ÷?",
                    "Never. Take the larger digit first, wherever it stands. Division must be exact, and 0− or 1÷ means the same digit twice."),
            new Passage(
                    "What do E and O mean?",
                    "E: all four digits are even. O: all four are odd. The two on a diagonal may be the same."),
            new Passage(
                    "Can a given change?", "No. Taps, keys and Erase leave it as it is, and a stroke passes over it."),
            new Passage(
                    "Can playing again improve my time?",
                    "No. Once you have seen the answer, a second run would measure your memory. The first time stands."));

    private MathraxHelpWords() {}
}
