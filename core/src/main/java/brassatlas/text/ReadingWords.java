package brassatlas.text;

import static brassatlas.text.Message.translated;

import brassatlas.format.Refusal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;

/** Why a text could not be read as a puzzle, or its puzzle cannot be played. */
public final class ReadingWords {
    private ReadingWords() {}

    /** One or two sentences that name the place and the cause. */
    public static String refusal(Refusal refusal) {
        String cause = cause(refusal)
                .with("subject", refusal.subject())
                .with("found", refusal.found())
                .with("expected", refusal.expected())
                .text();
        if (refusal.row() > 0) {
            cause = translated("Row {row}, column {column}: {cause}", refusal.row(), refusal.column(), cause);
        }
        if (refusal.line() > 0) {
            cause = translated("Line {line}: {cause}", refusal.line(), cause);
        }
        return PuzzleWords.capitalized(cause);
    }

    /** What stands above the boards of a text that can be read in several ways. */
    public static String whichReading() {
        return translated("This can be read in more than one way. Which puzzle did you mean?");
    }

    public static String reading(int number) {
        return translated("Reading {number}", number);
    }

    public static String chooseReading(int number) {
        return translated("Use reading {number}", number);
    }

    public static String unplayable(Verdict.Unplayable verdict) {
        // A switch would share its table with the refusals', and bring their causes into a chart's first download.
        if (verdict == Verdict.Unplayable.NO_ANSWER) {
            return translated("This puzzle has no answer: its clues contradict each other.");
        } else if (verdict == Verdict.Unplayable.SEVERAL_ANSWERS) {
            return translated("This puzzle has more than one answer.");
        }
        return translated("We could not decide whether this puzzle has exactly one answer: it takes too much work.");
    }

    /** Names the line, where two equal givens are why there is no answer. */
    public static String unplayable(Verdict.Unplayable verdict, Puzzle puzzle) {
        for (Line line : Line.all(puzzle.size())) {
            int seen = Digits.NONE;
            for (int digit : puzzle.givens().digitsAt(line.cells(puzzle.size()))) {
                if (digit != 0 && Digits.contains(seen, digit)) {
                    Message twice = line.axis() == Line.Axis.ROW
                            ? Message.of("This puzzle has no answer: {digit} is given twice in row {line}.")
                            : Message.of("This puzzle has no answer: {digit} is given twice in column {line}.");
                    return twice.with("digit", puzzle.values().text(digit))
                            .with("line", line.index() + 1)
                            .text();
                }
                seen |= Digits.of(digit);
            }
        }
        return unplayable(verdict);
    }

    /** Offers the reading under which a puzzle with bare targets has one answer. */
    public static String oneAnswerAs(Operation operation) {
        return translated(
                operation == Operation.MULTIPLY
                        ? "It has one answer if its bare targets are all products."
                        : "It has one answer if its bare targets are all sums.");
    }

    public static String playAs(Operation operation) {
        return translated(operation == Operation.MULTIPLY ? "Play as products" : "Play as sums");
    }

    private static Message cause(Refusal refusal) {
        int found = refusal.found();
        int expected = refusal.expected();
        boolean named = !refusal.subject().isEmpty();
        return switch (refusal.cause()) {
            case EMPTY -> Message.of("there is nothing here to read.");
            case TOO_LONG -> Message.of("this is too long to be a puzzle: the limit is {expected} characters.");
            case NOT_A_PUZZLE ->
                Message.of(
                        "no puzzle was found here. We read codes, links, Keen and Mathrax game IDs, a grid of cage names with its clues, two grids, and one cage a line.");
            case PICTURE -> Message.of("This is a picture, not text. Scan it instead, or type the puzzle.");
            case PDF ->
                Message.of("This is a PDF, and only text can be read. Type the puzzle, or draw it in the workshop.");
            case DOCUMENT ->
                Message.of(
                        "This is a workbook, a document or an archive. Copy the puzzle out of it, or save it as CSV or plain text.");
            case MARKUP ->
                Message.of(
                        "this is JSON or XML, which is not read. Write one cage a line instead, such as “7+ A1 B1”.");
            case NOT_UTF_8 ->
                Message.of(
                        "some signs were lost, because this was not saved as UTF-8. Save it as UTF-8, or type x and / for × and ÷.");
            case SEVERAL_PUZZLES -> Message.of("this holds more than one puzzle. Open them one at a time.");
            case LINK_WITHOUT_CLUES ->
                Message.of(
                        "this link names a chart or a daily, and holds no clues. Open it in the game, where Share gives its code.");
            case SAVE_OF_ANOTHER_GAME ->
                Message.of("this is a saved game of “{subject}”. Only Keen and Mathrax can be read.");
            case CODE_CUT_SHORT -> Message.of("this puzzle code is cut short. Copy the whole of it again.");
            case CODE_DAMAGED ->
                Message.of(
                        "this puzzle code is damaged: a character is wrong, missing or extra. Copy the whole of it again.");
            case CODE_FROM_NEWER_VERSION ->
                Message.of("this puzzle code comes from a newer Brass Atlas. Update, and try again.");
            case RANDOM_SEED ->
                Message.of(
                        "“{subject}” is a random seed, not a puzzle. Copy the game ID instead: it has a colon after the size.");
            case ID_CUT_SHORT -> Message.of("this game ID is cut short. Copy the whole of it again.");
            case ID_BAD_SYMBOL -> Message.of("this game ID has “{subject}” where it does not belong.");
            case ID_LONG_RUN ->
                Message.of(
                        "this Keen ID has “{subject}” among its walls. Keen itself writes and reads y and z differently, so the cages cannot be known.");
            case ID_STRAY_NUMBER ->
                Message.of(
                        "a number follows this game ID, and may or may not be the end of its last clue. Remove the space or the number.");
            case WALL_COUNT -> Message.of("this Keen ID describes {found} edges, but its grid has {expected}.");
            case CELL_COUNT ->
                found < expected
                        ? Message.of("the givens of this Mathrax ID cover only {found} of its {expected} cells.")
                        : Message.of("the givens of this Mathrax ID cover more than its {expected} cells.");
            case CORNER_COUNT ->
                found < expected
                        ? Message.of("the seals of this Mathrax ID cover only {found} of its {expected} corners.")
                        : Message.of("the seals of this Mathrax ID cover more than its {expected} corners.");
            case CLUE_COUNT -> clueCount(found, expected);
            case SIZE_OUT_OF_RANGE ->
                Message.of("this grid is {size}. Sizes run from {least} to {most}.")
                        .with("size", PuzzleWords.size(found))
                        .with("least", PuzzleWords.size(Puzzle.MIN_SIZE))
                        .with("most", PuzzleWords.size(Puzzle.LARGEST_SIZE));
            case SIZE_LINE_DIFFERS -> Message.of("the size is given as {expected}, but the grid is {found}×{found}.");
            case ROW_WIDTH ->
                Message.plural(
                        found,
                        "this row has {count} cell and needs {expected}.",
                        "this row has {count} cells and needs {expected}.");
            case ROW_COUNT ->
                Message.of("the grid that starts here has {found} rows of {expected} cells, and must be square.");
            case TWO_GRIDS_ROW_COUNT ->
                Message.of(
                                "there are {found} rows. A {expected}×{expected} needs {caged} as a Calcudoku (labels, then cage numbers), or {sealed} as a Mathrax (givens, then seals).")
                        .with("caged", 2 * expected)
                        .with("sealed", 2 * expected - 1);
            case SEAL_ROW_COUNT -> Message.of("there are {found} rows of seals, but a {found}×{found} has {expected}.");
            case CELL_OUTSIDE -> Message.of("“{subject}” names a cell that is not in the {expected}×{expected} grid.");
            case CELL_LISTED_TWICE -> Message.of("this cell is listed twice.");
            case CELL_NOT_LISTED -> Message.of("no line that can be read as a cage lists this cell.");
            case TARGETS_UNCLEAR ->
                Message.of("it is unclear which numbers are the targets. Write the cells as A1, B1 and so on.");
            case GRIDS_UNCLEAR ->
                Message.of(
                        "the empty cells leave it unclear where each grid begins. Write a full stop in each blank cell of the grids.");
            case BAD_CELL -> Message.of("“{subject}” is neither a cage’s letter nor a given.");
            case BAD_GIVEN -> Message.of("a given must be a digit from 1 to {expected}, not “{subject}”.");
            case BAD_CLUE -> Message.of("“{subject}” cannot be read as a cage’s clue, such as 12× or A: 3+.");
            case BAD_SEAL ->
                Message.of("“{subject}” is not a seal. A seal is a number with +, −, × or ÷, or else E or O.");
            case BAD_CAGE_NUMBER ->
                named ? Message.of("“{subject}” is not a cage number.") : Message.of("a cage number is missing.");
            case TARGET_TOO_LARGE ->
                Message.of("this target is too large: the limit is {limit}.").with("limit", Clue.MAX_TARGET);
            case UNKNOWN_CAGE -> Message.of("there is a clue for cage {subject}, which is not in the grid.");
            case CAGE_WITHOUT_CLUE -> Message.of("cage {subject} has no clue.");
            case CAGE_WITH_TWO_CLUES -> Message.of("cage {subject} has two clues.");
            case CAGE_IN_PIECES ->
                !named
                        ? Message.of("this cage’s cells do not all touch.")
                        : found == 2
                                ? Message.of("cage {subject} is in two pieces.")
                                : Message.of("cage {subject} is in {found} pieces.");
            case CAGE_NEEDS_TWO_CELLS ->
                named
                        ? Message.of("cage {subject} has 1 cell, but − and ÷ need two or more.")
                        : Message.of("this cage has 1 cell, but − and ÷ need two or more.");
            case UNKNOWN_VALUES ->
                Message.of(
                        "these numbers cannot be played. They must run from 1, from 0 or from −2, or be the first primes or Fibonacci numbers.");
            case VALUE_COUNT -> Message.of("there are {found} numbers here, but the grid is {expected}×{expected}.");
            case VALUES_WITH_SEALS -> Message.of("only a Calcudoku can have other numbers than those from 1.");
            case GIVEN_NOT_A_VALUE ->
                Message.of(
                        "{subject} is not one of this puzzle’s numbers. Other numbers need a line such as “Values: 0 1 2 3”.");
            case NEGATIVE_WITHOUT_SIGN ->
                Message.of(
                        "write {found}− for a difference, (−{found})+ for a negative sum, or (−{found})? to hide the operation.");
        };
    }

    private static Message clueCount(int clues, int cages) {
        if (cages == 1) {
            return clues == 0
                    ? Message.of("this puzzle has 1 cage but no clues.")
                    : Message.of("this puzzle has 1 cage but {found} clues.");
        }
        return clues == 0
                ? Message.of("this puzzle has {expected} cages but no clues.")
                : Message.plural(
                        clues,
                        "this puzzle has {expected} cages but {count} clue.",
                        "this puzzle has {expected} cages but {count} clues.");
    }
}
