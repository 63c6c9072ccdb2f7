package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.Route;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.text.DealWords;
import brassatlas.text.WorksheetWords;
import java.util.List;
import java.util.Optional;

/**
 * One printed page. It is made from puzzles and levels alone, so no answer can reach it.
 *
 * @param rules empty where the style leaves them out
 * @param whose its week, group and pupil's sheet, where the set has several
 * @param pupilLink where the style asks for one
 */
public record Sheet(
        String title,
        PageStyle style,
        String rules,
        List<Exercise> exercises,
        int number,
        int total,
        String whose,
        Optional<Route> pupilLink) {
    /** A puzzle with its number in the set, from 1. */
    public record Exercise(int number, Puzzle puzzle, Level level) {
        public String described() {
            return WorksheetWords.described(number, puzzle, level);
        }

        public String spokenAnswer(Grid answer) {
            return WorksheetWords.spokenAnswer(number, puzzle, answer);
        }
    }

    public Sheet(String title, PageStyle style, String rules, List<Exercise> exercises, int number, int total) {
        this(title, style, rules, exercises, number, total, "", Optional.empty());
    }

    /** What pupils fill in at the top. */
    public List<String> blanks() {
        String own = style.extras().blanks();
        return own.trim().isEmpty()
                ? List.of(translated(WorksheetWords.NAME), translated(WorksheetWords.DATE))
                : Fields.split(own, ',');
    }

    /** Empty where the style leaves levels off. */
    public String levelMark(Exercise exercise) {
        CageSizes sizes = CageSizes.of(exercise.puzzle(), exercise.level());
        return switch (style.extras().levelMark()) {
            case NAME -> DealWords.level(exercise.level(), sizes);
            case SHAPE -> WorksheetWords.shape(exercise.level(), sizes);
            case NONE -> "";
        };
    }
}
