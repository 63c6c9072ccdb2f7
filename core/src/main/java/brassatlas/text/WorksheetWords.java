package brassatlas.text;

import static brassatlas.text.Message.counted;
import static brassatlas.text.Message.translated;

import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import java.util.ArrayList;
import java.util.List;

/** The worksheet screens, and what a worksheet itself says. */
public final class WorksheetWords {
    public static final String INVITATION = "Sets to print, or to play in class";
    public static final String PUZZLES = "Puzzles";

    public static final String RISING = "Rise in level";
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

    public static final String SLASH_NEEDED = "At this size ÷ prints as a slash, so that it cannot be taken for +.";
    public static final String MAKE = "Make the set";
    public static final String PRINT = "Print";
    public static final String SHARE = "Share link";

    public static final String ANOTHER = "Make another set";
    public static final String SHOW_ANSWERS = "Show answers";
    public static final String ANSWERS = "Answers";
    public static final String ANSWERS_STAY = "Answers are for this screen only. They are never printed.";
    public static final String PRINT_ADVICE =
            "Print upright on A4 or US Letter, at 100% scale, with headers and footers off.";

    public static final String NAME = "Name";
    public static final String DATE = "Date";

    public static final String DAMAGED_LINK = "This worksheet link is damaged or cut short. Ask for it again.";
    public static final String NEWER_LINK = "This link was made by a newer Brass Atlas. Reload the page to update.";

    private static final String SHAPES = "●▲■◆▼○";
    private static final String BEGINNERS_SHAPE = "◇";

    private WorksheetWords() {}

    public static String countOutOfRange(int most) {
        return translated("Say how many puzzles, from 1 to {most}.", most);
    }

    public static String sheetsOutOfRange(int most) {
        return translated("Say how many different sheets, from 1 to {most}.", most);
    }

    public static String weeksOutOfRange(int most) {
        return translated("Say how many weeks, from 1 to {most}.", most);
    }

    public static String tooMany(int count, int most) {
        return counted(
                count,
                "That is {count} puzzle, and this kind of set holds {most} at most. Split it into smaller sets.",
                "That is {count} puzzles, and this kind of set holds {most} at most. Split it into smaller sets.",
                Message.translation().number(most));
    }

    public static String puzzles(int count) {
        return counted(count, "{count} puzzle", "{count} puzzles");
    }

    public static String extent(int puzzles, int pages) {
        return counted(pages, "{puzzles} on {count} page", "{puzzles} on {count} pages", puzzles(puzzles));
    }

    public static String ready(int puzzles, int pages) {
        return translated("The set is ready: {extent}.", extent(puzzles, pages));
    }

    public static String making(int made, int count) {
        return translated("Making puzzle {number} of {count}…", made + 1, count);
    }

    public static String checking(int checked, int count) {
        return translated("Checking puzzle {number} of {count}…", checked + 1, count);
    }

    public static String takeThese(int count) {
        return counted(count, "Use the {count} puzzle made", "Use the {count} puzzles made");
    }

    public static String linkBrokenAt(int number, int count) {
        return translated(
                "This link is cut short or damaged at puzzle {number} of {count}. Ask for it again.", number, count);
    }

    public static String unplayable(int number, Verdict.Unplayable verdict) {
        Message message = switch (verdict) {
            case NO_ANSWER -> Message.of("Puzzle {number} of this set has no answer.");
            case SEVERAL_ANSWERS -> Message.of("Puzzle {number} of this set has more than one answer.");
            case UNDECIDED -> Message.of("Puzzle {number} of this set is too hard for us to check.");
        };
        return message.with("number", number).text();
    }

    /** All else about a kind of puzzle, which rises to the last level. */
    public static String details(Recipe recipe, OperationPreset preset, Level last) {
        return facts(List.of(
                last == recipe.level() ? "" : translated("Rising to {level}", PuzzleWords.level(last)),
                DealWords.preset(preset),
                recipe.hidden() ? Message.translated(NewWords.HIDDEN) : "",
                recipe.values() == Values.ONE ? "" : NewWords.values(recipe.values()),
                recipe.longCages() ? Message.translated(NewWords.LONG_CAGES) : "",
                recipe.cageSizes() == CageSizes.LARGE ? Message.translated(NewWords.LARGE_CAGES) : ""));
    }

    /** Those that are not empty, in one line. */
    public static String facts(List<String> facts) {
        return String.join(" · ", Lists.where(facts, fact -> !fact.isEmpty()));
    }

    public static String week(int number) {
        return translated("Week {number}", number);
    }

    /** Its own name, or else a letter by its place from 0. */
    public static String group(String name, int index) {
        return name.trim().isEmpty() ? translated("Group {letter}", String.valueOf((char) ('A' + index))) : name.trim();
    }

    public static String sheet(int number) {
        return translated("Sheet {number}", number);
    }

    public static String shape(Level level, CageSizes cageSizes) {
        return cageSizes == CageSizes.PAIRS
                ? BEGINNERS_SHAPE
                : String.valueOf(
                        translated(SHAPES).charAt(List.of(Level.values()).indexOf(level)));
    }

    /** What each shape stands for. */
    public static String shapes() {
        List<String> key =
                new ArrayList<>(List.of(BEGINNERS_SHAPE + "\u00a0" + DealWords.level(Level.EASY, CageSizes.PAIRS)));
        for (Level level : Level.values()) {
            key.add(level == Level.UNRATED ? "" : shape(level, CageSizes.USUAL) + "\u00a0" + PuzzleWords.level(level));
        }
        return facts(key);
    }

    public static String page(int number, int total) {
        return translated("Page {number} of {total}", number, total);
    }

    public static String pages(int first, int last) {
        return translated("Pages {first} to {last}", first, last);
    }

    public static String puzzle(int number) {
        return translated("Puzzle {number}", number);
    }

    /** Such as "Puzzle 3: 4×4 Easy Calcudoku". */
    public static String described(int number, Puzzle puzzle, Level level) {
        return translated("Puzzle {number}: {kind}", number, DealWords.kind(puzzle, level));
    }

    public static String spokenAnswer(int number, Puzzle puzzle, Grid answer) {
        return translated("Answer to puzzle {number}, row by row: {rows}", number, rows(puzzle, answer));
    }

    public static String keyTitle(String title) {
        return translated("{title}: answers", title);
    }

    private static String rows(Puzzle puzzle, Grid grid) {
        StringBuilder text = new StringBuilder();
        for (int cell = 0; cell < grid.cellCount(); cell++) {
            text.append(cell == 0 ? "" : cell % grid.size() == 0 ? "; " : " ")
                    .append(puzzle.values().text(grid.digit(cell)));
        }
        return text.toString();
    }
}
