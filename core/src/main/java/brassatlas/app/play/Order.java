package brassatlas.app.play;

import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the player asks New for. */
public record Order(
        Game game,
        int size,
        Level level,
        OperationPreset preset,
        boolean hidden,
        boolean challenge,
        CageSizes cageSizes,
        Values values,
        boolean longCages) {

    /** A gentle board, for a first visit. */
    public static Order first(Game game) {
        return new Order(
                game,
                game == Game.SEALED ? 5 : 4,
                Level.EASY,
                OperationPreset.ALL,
                false,
                false,
                CageSizes.USUAL,
                Values.ONE,
                false);
    }

    public Recipe recipe() {
        return new Recipe(
                game, size, level, preset.operations(), hidden && game != Game.MATHRAX, cageSizes, values, longCages);
    }

    public boolean offers(int size) {
        return Recipe.isOffered(game, size, Level.EASY);
    }

    public boolean offers(Level level) {
        return with(isBeginner() ? CageSizes.USUAL : cageSizes, values, longCages)
                .isDealableAt(level);
    }

    public boolean offers(OperationPreset preset) {
        return withOperations(preset, hidden).recipe().isDealable();
    }

    public Order withSize(int size) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes, values, longCages).dealable();
    }

    public Order withLevel(Level level) {
        CageSizes sizes = isBeginner() ? CageSizes.USUAL : cageSizes;
        return new Order(game, size, level, preset, hidden, challenge, sizes, values, longCages).dealable();
    }

    /** Whether it asks for more than a game, a size and a level. */
    boolean isUnusual() {
        return preset != OperationPreset.ALL || recipe().hidden() || challenge || recipe().needsCalcudoku();
    }

    public boolean isBeginner() {
        return cageSizes == CageSizes.PAIRS;
    }

    /** For Calcudoku only. */
    public Order forBeginners() {
        return new Order(game, size, Level.EASY, preset, false, challenge, CageSizes.PAIRS, values, false).dealable();
    }

    public Order withOperations(OperationPreset preset, boolean hidden) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes, values, longCages);
    }

    public Order withChallenge(boolean challenge) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes, values, longCages);
    }

    /** Whether some level can be dealt with these cages and rules. */
    public boolean offers(CageSizes sizes, Values values, boolean longCages) {
        return with(sizes, values, longCages).isDealableAt(Level.EASY);
    }

    public Order withKind(CageSizes sizes, Values values, boolean longCages) {
        return with(sizes, values, longCages).dealable();
    }

    /** The nearest order that we can deal. New shows it before anything is dealt, so nothing is quietly made easier. */
    Order dealable() {
        CageSizes sizes = offers(cageSizes, Values.ONE, false) ? cageSizes : CageSizes.USUAL;
        Order kind = offers(CageSizes.USUAL, values, longCages)
                ? with(sizes, values, longCages)
                : with(sizes, Values.ONE, false);
        Level[] levels = Level.values();
        for (int i = Arrays.asList(levels).indexOf(level); i >= 0; i--) {
            if (kind.isDealableAt(levels[i])) {
                Order offered = new Order(
                        game, size, levels[i], preset, hidden, challenge, kind.cageSizes, kind.values, kind.longCages);
                return offered.recipe().isDealable() ? offered : offered.withOperations(OperationPreset.ALL, false);
            }
        }
        return first(game);
    }

    private Order with(CageSizes sizes, Values values, boolean longCages) {
        return new Order(game, size, level, preset, hidden, challenge, sizes, values, longCages);
    }

    /** With every operation allowed and shown. */
    private boolean isDealableAt(Level other) {
        return withOperations(OperationPreset.ALL, false)
                .recipe()
                .withLevel(other)
                .isDealable();
    }

    public static Optional<Order> parse(Game game, String text) {
        return MalformedException.orEmpty(() -> read(game, new Fields(text, ' ')));
    }

    private static Order read(Game game, Fields fields) {
        Order order = new Order(
                game,
                fields.number(),
                fields.parsed(Level::withId),
                fields.parsed(OperationPreset::withId),
                fields.flag(),
                fields.flag(),
                CageSizes.USUAL,
                Values.ONE,
                false);
        List<String> words = Fields.split(fields.hasMore() ? fields.rest() : "", ' ');
        Values values = Values.ONE;
        for (String word : words) {
            values = Values.withId(word).orElse(values);
        }
        CageSizes sizes = words.contains("beginner")
                ? CageSizes.PAIRS
                : words.contains("large") ? CageSizes.LARGE : CageSizes.USUAL;
        return order.withKind(sizes, values, words.contains("long"));
    }

    public String text() {
        return size + " " + level.id() + " " + preset.id() + (hidden ? " 1" : " 0") + (challenge ? " 1" : " 0")
                + (isBeginner() ? " beginner" : "") + (cageSizes == CageSizes.LARGE ? " large" : "")
                + (values == Values.ONE ? "" : " " + values.id())
                + (longCages ? " long" : "");
    }
}
