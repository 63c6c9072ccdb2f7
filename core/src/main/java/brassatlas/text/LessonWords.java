package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import java.util.List;

/** The lessons of the course, for cages and for seals. */
public final class LessonWords {
    private LessonWords() {}

    /** The paragraphs that teach a technique. */
    public static List<String> idea(Technique technique, Game game) {
        boolean seals = game == Game.MATHRAX;
        return translated(
                switch (technique) {
                    case ONLY_CANDIDATE ->
                        List.of(
                                "A cell's candidates are the digits that could still go there. On the board they are the small notes. Solving is crossing candidates out until one is left.",
                                seals
                                        ? "A row or a column holds each digit once. So when a cell is down to one candidate, that digit can be crossed out of every other cell in its row and its column."
                                        : "A row or a column holds each digit once. So when a cell is down to one candidate, that digit can be crossed out of every other cell in its row and its column. Cells of the same cage keep it, if they lie in another row and column.");
                    case ONLY_PLACE ->
                        List.of(
                                "Every row and every column needs every digit. So instead of asking what can go in a cell, ask where a digit can go in a line.",
                                "If only one cell of the line can still take it, it goes there, however many other candidates that cell has.");
                    case ORIGINAL_COMBINATIONS ->
                        seals
                                ? List.of(
                                        "A seal holds for both of its diagonals, and few pairs of digits meet it. 4+ is 1+3 or 2+2, so none of its four cells is above 3. E leaves only even digits, and O only odd ones.",
                                        "Once a cell is filled, the cell across from it follows: at 7+, a 2 faces a 5. The two diagonals never share a digit, because their cells share rows and columns.")
                                : List.of(
                                        "List the ways to make a cage's target. 15× in two cells is only 3×5, and 4+ is only 1+3. A digit that is in none of the ways can be crossed out.",
                                        "Digits already in the cage shorten the list: 12+ with a 5 in it leaves 7 for the other cells. A digit may repeat in a cage, but never in one row or column.");
                    case CURRENT_COMBINATIONS ->
                        seals
                                ? List.of(
                                        "A candidate at a seal needs a partner across the diagonal. When the partner is crossed out, the candidate goes too.",
                                        "At 7+, if one cell can no longer be 2, the cell across from it can no longer be 5. A pair also fails if it would take digits that the other diagonal needs.")
                                : List.of(
                                        "A candidate in a cage needs partners in the cage's other cells. When the partners are crossed out, the candidate goes too.",
                                        "In a 7+ cage of two cells, if one cell can no longer be 2, the other can no longer be 5. So each candidate that you cross out is a reason to look at its cage again.");
                    case LINE_ARRANGEMENTS ->
                        List.of(
                                "If two cells of a line can only be 2 or 5, one is the 2 and the other is the 5. You need not know which: no other cell of the line can be either. This is a naked pair.",
                                "A hidden pair is the same idea from the other side. If 2 and 5 have only two places in a line, they fill them, and those cells lose every other candidate. Both work with three or four digits too.");
                    case CLUE_CLAIMS_DIGIT ->
                        seals
                                ? List.of(
                                        "Two of a seal's cells lie in each line that passes it. Sometimes every way of filling the seal puts the same digit in one of those two.",
                                        "If the two can only be 2 and 3, or 2 and 6, the line gets its 2 at the seal either way. Cross 2 out of the rest of the line.")
                                : List.of(
                                        "Sometimes every way of filling a cage uses the same digit. On 6×6, 30× in three cells is 1×5×6 or 2×3×5: a 5 either way.",
                                        "If that 5 must lie in one row or column, the line gets its 5 inside the cage. Cross 5 out of the rest of the line.");
                    case LINE_CLAIMS_DIGIT ->
                        seals
                                ? List.of(
                                        "A line needs every digit. If its last two places for one of them are both at the same seal, the seal must supply it.",
                                        "Keep only the ways of filling the seal that put the digit in that line. At 7+, needing a 6 makes one diagonal 1+6, and leaves the other without either.")
                                : List.of(
                                        "A line needs every digit. If its last places for one of them all lie in the same cage, the cage must supply it.",
                                        "Keep only the ways of filling the cage that put the digit in that line. If a row can get its 6 only from a 7+ cage of two cells, that cage is 1+6.");
                    case LINE_SUM ->
                        List.of(
                                "Every line holds the same digits, so it always adds up to the same total: 10 on 4×4, 15 on 5×5, 21 on 6×6 and 45 on 9×9. Two lines make twice that.",
                                seals
                                        ? "Take away what you know. A 7+ seal inside two lines counts 14, since it has two diagonals. What is left belongs to the other cells."
                                        : "Take away what you know. If a row's cages make 17 of its 21, the last cell is 4. A × cage helps too: 15× in two cells adds up to 8.",
                                seals
                                        ? "Even a rough total can decide. The rest may be too large or too small to reach, or have to be odd: the four cells of a − seal always make an even sum."
                                        : "Even a rough total can decide. The rest may be too large or too small to reach, or have to be odd: a 1− cage always has an odd sum, and a 2− cage an even one.");
                    case LINE_PRODUCT ->
                        List.of(
                                "A line's digits always multiply to the same total too: 24 on 4×4, 120 on 5×5 and 720 on 6×6. Divide by what you know, and the other cells make what is left.",
                                seals
                                        ? "It is often easier to count factors. On 6×6 a line has one factor of 5, two of 3 (in 3 and 6) and four of 2 (in 2, 4 and 6). When some cells and seals have used them up, the other cells get none."
                                        : "It is often easier to count factors. On 6×6 a line has one factor of 5, two of 3 (in 3 and 6) and four of 2 (in 2, 4 and 6). When some cages have used them up, the other cells get none.");
                    case CROSSING_LINES ->
                        List.of(
                                "Follow one digit. Suppose that two rows each have two places left for it, in the same two columns. The four places are the corners of a rectangle, and the digit takes two opposite corners.",
                                "Either way, both columns get their digit in those rows, so it leaves the rest of both columns. This is an X-wing. It works with rows and columns exchanged, and with three or four lines.");
                    case CLUE_PAIR ->
                        seals
                                ? List.of(
                                        "Seals that share a cell or a line compete for digits. A way of filling one may be fine by itself, and yet leave its neighbour no way at all.",
                                        "Take the seal with the fewest ways left. Try each way of its neighbour against them, and drop those that clash with every one.")
                                : List.of(
                                        "Cages in one line compete for digits. A way of filling one may be fine by itself, and yet leave its neighbour no way at all.",
                                        "Beside a 12× cage, which is 2×6 or 3×4, a 6× cage in the same row cannot be 2×3: that would spoil both. So it is 1×6.");
                    case TRIAL ->
                        List.of(
                                "When nothing else works, suppose one candidate and follow it in your head with the techniques that you know. If a cell runs out of candidates, or a digit out of places, the supposition was wrong.",
                                "Cross that one candidate out, and forget all that followed from it. If nothing breaks you have learnt nothing, so try another. Only Master puzzles need this.");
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
                                ? "Cross out a candidate that is in no way of filling its seal."
                                : "Cross out a candidate that is in no way of filling its cage.";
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
                        "Find a digit whose places in some lines line up, and cross it out elsewhere in the crossing lines.";
                    case CLUE_PAIR ->
                        seals
                                ? "Cross out a candidate that would leave a neighbouring seal no way to be filled."
                                : "Cross out a candidate that would leave a neighbouring cage no way to be filled.";
                    case TRIAL -> "Cross out a candidate that leads to a dead end when you follow it.";
                });
    }
}
