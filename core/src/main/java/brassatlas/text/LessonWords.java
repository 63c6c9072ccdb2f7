package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.List;

/** The lessons of the course, for cages and for seals. */
public final class LessonWords {
    private LessonWords() {}

    /** What the guide says at each step of a technique's lesson. It speaks of that lesson's own board. */
    public static List<String> steps(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE ->
                        List.of(
                                "The small digits are a cell’s candidates: what could still go there. Tap the cell that has four of them.",
                                "A row holds each digit once. Cross out the two that this row has already.",
                                "The same goes for the column.",
                                "One candidate is left. Enter it.",
                                "Your digit is now in the row, so no other cell there can have it.");
                    case ONLY_PLACE ->
                        List.of(
                                "Every row needs every digit. Tap the only cell of this row that can take a 3.",
                                "It is the only place, so the digit goes here.",
                                "Columns need every digit too. Tap the only cell of this one that can take a 2.",
                                "It is the only place, so the digit goes here.");
                    case ORIGINAL_COMBINATIONS ->
                        seals
                                ? List.of(
                                        "Few pairs of digits meet a seal. 4+ is 1+3 or 2+2, so one candidate fits none of its cells.",
                                        "Once a cell is filled, its partner follows. Tap the cell diagonally across the seal from the 1.",
                                        "The two must add up to 4.",
                                        "The other diagonal must add up to 4 as well, and neither of its cells can be 1.")
                                : List.of(
                                        "Some cages can be filled in only one way. Tap the one that adds up to 4.",
                                        "2+2 would repeat a digit in the row, so 4+ is 1+3. The other candidates go.",
                                        "Which two digits multiply to 6? The other candidates go.");
                    case CURRENT_COMBINATIONS ->
                        List.of(
                                "The two cells with candidates must make 7, as 2+5 or 3+4. Tap the one that cannot be 2.",
                                "With no 2 there, one candidate of the other cell has lost its partner.",
                                "It works both ways. Which candidate of the first cell has no partner?");
                    case LINE_ARRANGEMENTS ->
                        List.of(
                                "Two cells of this row have the same two candidates: a naked pair. Tap one of them.",
                                "One is the 2 and the other is the 5, so no other cell of the row can be either.",
                                "In this row, 1 and 4 fit in only two cells: a hidden pair. Tap one of them.",
                                "1 and 4 fill those two cells, so their other candidates go. Both ideas work with three or four digits too.");
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? List.of(
                                        "The 6× needs 1×6 on one diagonal and 2×3 on the other. So it puts 2 or 3 in this row, which has a 3 already. Which does it put there?",
                                        "So the row’s 2 is in one of the two cells at the seal. No other cell of the row can be 2.",
                                        "One candidate is left. Enter it.")
                                : List.of(
                                        "This 30× is 1×5×6 or 2×3×5. Which digit does it hold either way?",
                                        "So the row’s 5 is in the cage. No other cell of the row can be 5.",
                                        "One candidate is left. Enter it.");
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? List.of(
                                        "This row needs a 6. Tap a cell that can still take it.",
                                        "Both places lie at the 7+, so it must supply the 6. Which digit goes with it there?",
                                        "That 1 lies across the seal, in the row above. So neither of the lower cells is 1.",
                                        "And the 6 is in a lower cell, so neither of the upper cells is 6.")
                                : List.of(
                                        "This row needs a 6. Tap a cell that can still take it.",
                                        "Both places lie at the 7+, so it must supply the 6. Which digit goes with it there?",
                                        "So the cage is 1+6, and its other candidates go.");
                    case LINE_SUM ->
                        seals
                                ? List.of(
                                        "Each row holds 1 to 5, which add up to 15. So these two make 30. Tap their one empty cell that no seal touches.",
                                        "A seal counts twice, once for each diagonal. So 30\u00a0−\u00a014\u00a0−\u00a010\u00a0−\u00a01\u00a0=\u00a0?")
                                : List.of(
                                        "Each row holds 1 to 5, which add up to 15. Tap the cell of this row that is in no cage.",
                                        "It makes up the rest: 15\u00a0−\u00a05\u00a0−\u00a07\u00a0=\u00a0?",
                                        "A × cage helps too. 8× is 2×4, which adds up to 6. So 15\u00a0−\u00a06\u00a0−\u00a04\u00a0=\u00a0?");
                    case LINE_PRODUCT ->
                        seals
                                ? List.of(
                                        "Each row multiplies to 1×2×3×4×5×6. How many of those digits have a factor of 3?",
                                        "So these two rows hold four factors of 3. Each diagonal of the 6× and the 12× takes one. How many is that?",
                                        "None is left for the other cells, so every candidate with a factor of 3 goes.")
                                : List.of(
                                        "Each row holds 1 to 6, which multiply to 720. Tap the cell of this row that is in no cage.",
                                        "It makes up the rest: 720\u00a0÷\u00a030\u00a0÷\u00a06\u00a0=\u00a0?",
                                        "Or count factors. A row has two factors of 3, in its 3 and its 6. These cages take one each, so none is left for the marked cell.");
                    case CROSSING_LINES ->
                        List.of(
                                "Follow one digit. This row has only two places for its 4. Tap one of them.",
                                "This row has only two as well, in the same columns. Tap one of them.",
                                "The two 4s take opposite corners, one in each column. So no other cell of those columns can be 4.");
                    case CLUE_PAIR ->
                        seals
                                ? List.of(
                                        "Neighbouring seals compete for digits. Tap a cell that these two share.",
                                        "Suppose that the upper shared cell were 2. Enter it, to see what follows.",
                                        "The 2 is on a diagonal of the 7+. What would go at its other end?",
                                        "The 2 is on a diagonal of the 3− too. What would go at the other end of that?",
                                        "That puts two 5s in one row. So the digit that you supposed cannot suit both seals.")
                                : List.of(
                                        "Cages in one row compete for digits. Tap the cage that is 2×6 or 3×4.",
                                        "The 6× is 1×6 or 2×3. One of those would spoil both ways of the 12×, so its digits go.",
                                        "Now the 6× holds the row’s 6, which leaves the 12× one way.");
                    case TRIAL ->
                        List.of(
                                "When nothing else works, suppose a candidate and follow it. Try 1 here.",
                                "What would that leave for this cell of its row?",
                                "And for this cell of its column?",
                                "Now one cell has no candidate left. Tap it.",
                                "That is a dead end, so the digit that you supposed was wrong.");
                });
    }

    /** Where to look for it. */
    public static String tip(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE ->
                        "After each digit that you enter, run your eye along its row and its column. Start with the fullest lines.";
                    case ONLY_PLACE ->
                        "Pick a digit that is on the board often, and go through the lines that still lack it.";
                    case ORIGINAL_COMBINATIONS ->
                        seals
                                ? "Start with × and ÷, with very small or very large sums, and with any seal that touches a filled cell."
                                : "Start with small cages, with × and ÷, with very small or very large sums, and with any cage that has one empty cell.";
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? "Look for a seal in which one cell has far fewer candidates than its partner."
                                : "Look for a cage in which one cell has far fewer candidates than its partner.";
                    case LINE_ARRANGEMENTS ->
                        "Look for two cells of a line with the same two candidates, or two digits that turn up only twice in it.";
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? "Look at seals with two or three ways left, and ask what those ways have in common."
                                : "Look at cages with two or three ways left, and ask what those ways have in common.";
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? "When a digit has only two or three places in a line, see whether they belong to one seal."
                                : "When a digit has only two or three places in a line, see whether they belong to one cage.";
                    case LINE_SUM ->
                        seals
                                ? "Look at two neighbouring lines that hold several seals, above all + seals."
                                : "Look for one, two or three lines that whole cages nearly cover. The edges of the board are best.";
                    case LINE_PRODUCT ->
                        seals
                                ? "Look for lines with several × seals, and count the factors of 5 and 3 first."
                                : "Look for lines with several × cages, and count the factors of 5 and 3 first.";
                    case CROSSING_LINES ->
                        "Take one digit at a time, and find the lines in which it has exactly two places.";
                    case CLUE_PAIR ->
                        seals
                                ? "Look for two seals side by side that each have few ways left, made from the same digits."
                                : "Look for two cages side by side that each have few ways left, made from the same digits.";
                    case TRIAL ->
                        "Choose a cell with two candidates among other cells with few, so that each digit forces the next.";
                });
    }

    /** What a drill asks for. */
    public static String task(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE -> "Cross out a candidate that its row or column already has.";
                    case ONLY_PLACE -> "Enter a digit that has only one place left in a row or column.";
                    case ORIGINAL_COMBINATIONS ->
                        seals
                                ? "Work out the ways to fill a seal, and cross out a candidate that none of them uses."
                                : "Work out the ways to fill a cage, and cross out a candidate that none of them uses.";
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? "Cross out a candidate that has no partners left in its seal."
                                : "Cross out a candidate that has no partners left in its cage.";
                    case LINE_ARRANGEMENTS ->
                        "Find a naked or hidden pair, triple or quad, and cross out a candidate that it rules out.";
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? "Find a digit that a seal must put in a line, and cross it out elsewhere in that line."
                                : "Find a digit that a cage must put in a line, and cross it out elsewhere in that line.";
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? "Find a digit that a line can get only from one seal, and cross out a candidate that no longer fits there."
                                : "Find a digit that a line can get only from one cage, and cross out a candidate that no longer fits there.";
                    case LINE_SUM ->
                        "Add up one, two or three neighbouring lines, and cross out a candidate that cannot fit their sum.";
                    case LINE_PRODUCT ->
                        "Multiply out one, two or three neighbouring lines, and cross out a candidate that cannot fit their product.";
                    case CROSSING_LINES ->
                        "Find rows or columns whose places for a digit line up, and cross it out elsewhere in the crossing lines.";
                    case CLUE_PAIR ->
                        seals
                                ? "Cross out a candidate that would leave a neighbouring seal no way to be filled."
                                : "Cross out a candidate that would leave a neighbouring cage no way to be filled.";
                    case TRIAL -> "Cross out a candidate that leads to a dead end when you follow it.";
                });
    }
}
