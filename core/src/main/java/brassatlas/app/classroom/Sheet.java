package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.Route;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.text.DealWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.SheetRuleWords;
import brassatlas.text.WorksheetWords;
import java.util.List;
import java.util.Optional;

/**
 * One printed page. It is made from puzzles and levels alone, so no answer can reach it.
 *
 * @param game where the whole set is of one
 * @param handout all the pages that one pupil gets
 * @param pupilLink where the style asks for one
 */
public record Sheet(
        PageStyle style,
        Optional<Game> game,
        Handout handout,
        List<Exercise> exercises,
        int number,
        int total,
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

    /** One pupil's puzzles. The week, group and sheet count from 1, and are 0 where the set has only one. */
    public record Handout(int week, int group, String groupName, int sheet, List<Puzzle> puzzles) {}

    public String title() {
        String own = style.title().trim();
        return own.isEmpty() ? game.map(PuzzleWords::game).orElse(translated(WorksheetWords.PUZZLES)) : own;
    }

    /** Its week, group and pupil's sheet, where the set has several. */
    public String whose() {
        return WorksheetWords.facts(List.of(
                handout.week == 0 ? "" : WorksheetWords.week(handout.week),
                handout.group == 0 ? "" : WorksheetWords.group(handout.groupName, handout.group - 1),
                handout.sheet == 0 ? "" : WorksheetWords.sheet(handout.sheet)));
    }

    /** Those that this pupil's puzzles need, unless the style leaves them out; then the teacher's own words. */
    public String rules() {
        String needed = style.has(PageStyle.Option.RULES) && !handout.puzzles.isEmpty()
                ? SheetRuleWords.of(handout.puzzles, style.signs())
                : "";
        return (needed + "\n" + style.ownWords()).trim();
    }

    /** What pupils fill in at the top. */
    public List<String> blanks() {
        return style.blanks().trim().isEmpty()
                ? List.of(translated(WorksheetWords.NAME), translated(WorksheetWords.DATE))
                : Fields.split(style.blanks(), ',');
    }

    /** Empty where the style leaves levels off. */
    public String levelMark(Exercise exercise) {
        CageSizes sizes = CageSizes.of(exercise.puzzle(), exercise.level());
        return switch (style.levelMark()) {
            case NAME -> DealWords.level(exercise.level(), sizes);
            case SHAPE -> WorksheetWords.shape(exercise.level(), sizes);
            case NONE -> "";
        };
    }
}
