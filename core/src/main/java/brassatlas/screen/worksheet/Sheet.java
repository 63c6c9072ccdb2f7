package brassatlas.screen.worksheet;

import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/**
 * One printed page. It is made from puzzles and levels alone, so no answer can reach it.
 *
 * @param rules empty where the style leaves them out
 */
public record Sheet(String title, PageStyle style, String rules, List<Exercise> exercises, int number, int total) {
    /** A puzzle with its number in the set, from 1. */
    public record Exercise(int number, Puzzle puzzle, Level level) {}

    static List<Sheet> of(String title, PageStyle style, List<Exercise> exercises) {
        List<Sheet> sheets = new ArrayList<>();
        List<Puzzle> puzzles = new ArrayList<>();
        for (Exercise exercise : exercises) {
            puzzles.add(exercise.puzzle());
        }
        String rules = style.rules() ? WorksheetWords.rules(puzzles, style.slash()) : "";
        int total = style.pageCount(exercises.size());
        for (int from = 0; from < exercises.size(); from += style.perPage()) {
            List<Exercise> onPage = exercises.subList(from, Math.min(exercises.size(), from + style.perPage()));
            sheets.add(new Sheet(title, style, rules, List.copyOf(onPage), sheets.size() + 1, total));
        }
        return sheets;
    }
}
