package brassatlas.text;

import brassatlas.engine.Verdict;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.screen.worksheet.Sheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The worksheet screens, and what a worksheet itself says. */
public final class WorksheetWords {
    public static final String INVITATION = "A set of new puzzles to print";
    public static final String PUZZLES = "Puzzles";
    public static final String PAGES = "Pages";
    public static final String RISING = "Rise in level through the set";
    public static final String FIRST_LEVEL = "First level";
    public static final String LAST_LEVEL = "Last level";
    public static final String COUNT = "How many puzzles";
    public static final String FEWER = "One fewer";
    public static final String MORE = "One more";
    public static final String TITLE = "Title";
    public static final String TITLE_EXAMPLE = "Such as: Friday puzzles";
    public static final String PER_PAGE = "Puzzles to a page";
    public static final String NAME_LINE = "A line for name and date";
    public static final String RULES = "The rules in brief";
    public static final String SLASH = "Write ÷ as a slash";
    public static final String SLASH_NEEDED = "At this size ÷ prints as a slash, so that it cannot be taken for +.";
    public static final String MAKE = "Make the set";
    public static final String PRINT = "Print";
    public static final String SHARE = "Share link";
    public static final String DOWNLOAD = "Download answers";
    public static final String ANOTHER = "Make another set";
    public static final String SHOW_ANSWERS = "Show answers";
    public static final String ANSWERS = "Answers";
    public static final String ANSWERS_STAY = "Answers are for this screen only. They are never printed.";
    public static final String PRINT_ADVICE =
            "Print upright on A4 or US Letter, at 100% scale, with headers and footers off. This page’s link opens the same set again.";
    public static final String PLAY = "Play";
    public static final String NAME = "Name";
    public static final String DATE = "Date";
    public static final String ANSWERS_FILE = "brass-atlas-answers.txt";
    public static final String DAMAGED_LINK = "This worksheet link is damaged or cut short. Ask for it again.";
    public static final String NEWER_LINK = "This link was made by a newer Brass Atlas. Reload the page to update.";

    private WorksheetWords() {}

    public static String countOutOfRange(int most) {
        return "Say how many puzzles, from 1 to " + most + ".";
    }

    public static String extent(int puzzles, int pages) {
        return PuzzleWords.counted(puzzles, "puzzle") + " on " + PuzzleWords.counted(pages, "page");
    }

    public static String ready(int puzzles, int pages) {
        return "The set is ready: " + extent(puzzles, pages) + ".";
    }

    public static String making(int made, int count) {
        return "Making puzzle " + (made + 1) + " of " + count + "…";
    }

    public static String checking(int checked, int count) {
        return "Checking puzzle " + (checked + 1) + " of " + count + "…";
    }

    public static String takeThese(int count) {
        return "Use the " + PuzzleWords.counted(count, "puzzle") + " made";
    }

    public static String linkBrokenAt(int number, int count) {
        return "This link is cut short or damaged at puzzle " + number + " of " + count + ". Ask for it again.";
    }

    public static String unplayable(int number, Verdict.Unplayable verdict) {
        return "Puzzle " + number + " of this set "
                + switch (verdict) {
                    case NO_ANSWER -> "has no answer.";
                    case SEVERAL_ANSWERS -> "has more than one answer.";
                    case UNDECIDED -> "is too hard for us to check.";
                };
    }

    public static String page(Sheet sheet) {
        return "Page " + sheet.number() + " of " + sheet.total();
    }

    public static String puzzle(Sheet.Exercise exercise) {
        return "Puzzle " + exercise.number();
    }

    /** Such as "Puzzle 3: 4×4 Easy Calcudoku". */
    public static String described(Sheet.Exercise exercise) {
        Puzzle puzzle = exercise.puzzle();
        return puzzle(exercise) + ": " + DealWords.kind(puzzle.game(), puzzle.size(), exercise.level());
    }

    public static String spokenAnswer(Sheet.Exercise exercise, Grid answer) {
        return "Answer to puzzle " + exercise.number() + ", row by row: " + rows(answer, "; ");
    }

    public static String answers(String title, List<Sheet.Exercise> exercises, List<Grid> answers) {
        StringBuilder text = new StringBuilder(title).append(": answers\n");
        for (int i = 0; i < exercises.size(); i++) {
            text.append('\n').append(described(exercises.get(i))).append('\n');
            text.append(rows(answers.get(i), "\n")).append('\n');
        }
        return text.toString();
    }

    /** The rules that these puzzles need, and no others. */
    public static String rules(List<Puzzle> puzzles, boolean slash) {
        int size = puzzles.get(0).size();
        boolean oneSize = true;
        boolean cages = false;
        boolean seals = false;
        Set<Operation> used = new HashSet<>();
        for (Puzzle puzzle : puzzles) {
            oneSize &= puzzle.size() == size;
            cages |= !puzzle.cages().isEmpty();
            seals |= !puzzle.seals().isEmpty();
            for (Clue clue : puzzle.clues()) {
                used.add(clue.operation());
            }
        }
        StringBuilder rules = new StringBuilder("Put 1 to ").append(oneSize ? String.valueOf(size) : "the grid’s size");
        rules.append(" once in every row and column.");
        if (cages) {
            rules.append(" The digits in each outlined cage make its target, using its sign.");
            rules.append(" A cage may repeat a digit, but not in one row or column.");
        }
        if (used.contains(Operation.HIDDEN)) {
            rules.append(" A ? hides the sign: it may be +, −, × or ÷.");
        }
        if (seals) {
            rules.append(" Around each circle, both diagonal pairs of digits make its target, using its sign.");
        }
        if (used.contains(Operation.EVEN) || used.contains(Operation.ODD)) {
            rules.append(" E: all four are even. O: all four are odd.");
        }
        return rules.append(largerFirst(used, slash)).toString();
    }

    private static String largerFirst(Set<Operation> used, boolean slash) {
        List<String> verbs = new ArrayList<>();
        if (used.contains(Operation.SUBTRACT)) {
            verbs.add("subtract (−)");
        }
        if (used.contains(Operation.DIVIDE)) {
            verbs.add(slash ? "divide (/)" : "divide (÷)");
        }
        return verbs.isEmpty() ? "" : " To " + PuzzleWords.listed(verbs, "or") + ", start with the larger digit.";
    }

    private static String rows(Grid grid, String betweenRows) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            text.append(cell == 0 ? "" : cell % grid.size() == 0 ? betweenRows : " ")
                    .append(grid.digit(cell));
        }
        return text.toString();
    }
}
