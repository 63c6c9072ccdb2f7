package brassatlas.charts.publish;

import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.store.Daily;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the dailies of a date. They depend only on that date and on what was published before it. */
final class DailyMaker {
    /** Monday to Sunday. */
    private static final Map<DailySeries, String> WEEKS = Map.of(
            DailySeries.MINI, "4 easy, 4 easy, 4 easy, 5 easy, 4 easy, 5 easy, 5 easy",
            DailySeries.CALCUDOKU, "4 easy, 5 easy, 5 medium, 6 medium, 6 hard, 7 hard, 7 expert",
            DailySeries.GRAND, "8 hard, 8 hard, 9 hard, 9 hard, 8 expert, 9 expert, 9 expert",
            DailySeries.MATHRAX, "5 easy, 6 easy, 6 medium, 7 medium, 6 hard, 7 hard, 7 expert");

    /** The middle one by effort is published, which evens out the weeks; a Monday and a mini take the gentlest. */
    private static final int CONTENDERS = 3;

    private final Contenders contenders = new Contenders();

    DailyMaker(List<Puzzle> published) {
        published.forEach(contenders::markPublished);
    }

    Daily make(DailySeries series, Day day) {
        Recipe recipe = recipe(series, day);
        boolean mini = series.equals(DailySeries.MINI);
        // Some minis have the recipe of that day's Calcudoku, and must not have its contenders too.
        List<Contender> dealt = contenders.deal(recipe, mini ? -day.epochDay() : day.epochDay(), CONTENDERS);
        if (dealt.isEmpty()) {
            throw new CannotPublish("No new puzzle could be made for " + Prover.dailyName(series, day) + ".");
        }
        Puzzle puzzle =
                dealt.get(mini || day.weekday() == 0 ? 0 : dealt.size() / 2).puzzle();
        contenders.markPublished(puzzle);
        return new Daily(day, puzzle, recipe.level());
    }

    private static Recipe recipe(DailySeries series, Day day) {
        String[] kind = Objects.requireNonNull(WEEKS.get(series))
                .split(", ", -1)[day.weekday()]
                .split(" ", -1);
        return Recipe.of(
                series.game(), Integer.parseInt(kind[0]), Level.withId(kind[1]).orElseThrow());
    }
}
