package brassatlas.charts.publish;

import brassatlas.calendar.Day;
import brassatlas.catalog.Daily;
import brassatlas.charts.CommandFailure;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.text.PuzzleWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the dailies of a date. They depend only on that date and on what was published before it. */
final class DailyMaker {
    /** Monday to Sunday. */
    private static final Map<Game, List<Recipe>> WEEKS = Map.of(
            Game.CALCUDOKU, week(Game.CALCUDOKU, 4, 5, 5, 6, 6, 7, 7),
            Game.MATHRAX, week(Game.MATHRAX, 5, 6, 6, 7, 6, 7, 7));

    /** The middle one by effort is published, which evens out the weeks; a Monday takes the gentlest. */
    private static final int CONTENDERS = 3;

    private final Contenders contenders = new Contenders();

    DailyMaker(List<Puzzle> published) {
        published.forEach(contenders::markPublished);
    }

    Daily make(Game game, Day day) {
        Recipe recipe = Objects.requireNonNull(WEEKS.get(game)).get(day.weekday());
        List<Contender> dealt = contenders.deal(recipe, day.epochDay(), CONTENDERS);
        if (dealt.isEmpty()) {
            throw new CommandFailure("No new " + PuzzleWords.game(game) + " could be made for " + day + ".");
        }
        Puzzle puzzle = dealt.get(day.weekday() == 0 ? 0 : dealt.size() / 2).puzzle();
        contenders.markPublished(puzzle);
        return new Daily(day, puzzle, recipe.level());
    }

    private static List<Recipe> week(Game game, int... sizes) {
        List<Level> levels =
                List.of(Level.EASY, Level.EASY, Level.MEDIUM, Level.MEDIUM, Level.HARD, Level.HARD, Level.EXPERT);
        List<Recipe> recipes = new ArrayList<>();
        for (int weekday = 0; weekday < sizes.length; weekday++) {
            recipes.add(Recipe.of(game, sizes[weekday], levels.get(weekday)));
        }
        return List.copyOf(recipes);
    }
}
