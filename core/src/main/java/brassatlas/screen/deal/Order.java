package brassatlas.screen.deal;

import brassatlas.api.Internal;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Recipe;
import brassatlas.records.Fields;
import brassatlas.records.MalformedException;
import java.util.Arrays;
import java.util.Optional;

/** What the player asks New for. */
public record Order(
        Game game,
        int size,
        Level level,
        OperationPreset preset,
        boolean hidden,
        boolean challenge,
        @Internal CageSizes cageSizes) {
    public Order(Game game, int size, Level level, OperationPreset preset, boolean hidden, boolean challenge) {
        this(game, size, level, preset, hidden, challenge, CageSizes.USUAL);
    }

    /** A gentle board, for a first visit. */
    public static Order first(Game game) {
        return new Order(game, game == Game.SEALED ? 5 : 4, Level.EASY, OperationPreset.ALL, false, false);
    }

    public Recipe recipe() {
        return new Recipe(game, size, level, preset.operations(), hidden && game != Game.MATHRAX, cageSizes);
    }

    public boolean offers(int size) {
        return Recipe.isOffered(game, size, Level.EASY);
    }

    public boolean offers(Level level) {
        return Recipe.isOffered(game, size, level);
    }

    public boolean offers(OperationPreset preset) {
        return withOperations(preset, hidden).recipe().isDealable();
    }

    public Order withSize(int size) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes).dealable();
    }

    public Order withLevel(Level level) {
        CageSizes sizes = isBeginner() ? CageSizes.USUAL : cageSizes;
        return new Order(game, size, level, preset, hidden, challenge, sizes).dealable();
    }

    @Internal
    public boolean isBeginner() {
        return cageSizes == CageSizes.PAIRS;
    }

    /** For Calcudoku only. */
    @Internal
    public Order forBeginners() {
        return new Order(game, size, Level.EASY, preset, false, challenge, CageSizes.PAIRS);
    }

    public Order withOperations(OperationPreset preset, boolean hidden) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes);
    }

    public Order withChallenge(boolean challenge) {
        return new Order(game, size, level, preset, hidden, challenge, cageSizes);
    }

    /** The nearest order that we can deal. New shows it before anything is dealt, so nothing is quietly made easier. */
    Order dealable() {
        Level[] levels = Level.values();
        for (int i = Arrays.asList(levels).indexOf(level); i >= 0; i--) {
            if (Recipe.isOffered(game, size, levels[i])) {
                Order offered = new Order(game, size, levels[i], preset, hidden, challenge, cageSizes);
                return offered.recipe().isDealable() ? offered : offered.withOperations(OperationPreset.ALL, false);
            }
        }
        return first(game);
    }

    public static Optional<Order> parse(Game game, String text) {
        try {
            Fields fields = new Fields(text, ' ');
            int size = fields.number();
            Optional<Level> level = Level.withId(fields.text());
            Optional<OperationPreset> preset = OperationPreset.withId(fields.text());
            if (level.isEmpty() || preset.isEmpty()) {
                return Optional.empty();
            }
            Order order = new Order(game, size, level.get(), preset.get(), fields.flag(), fields.flag()).dealable();
            boolean beginner =
                    game == Game.CALCUDOKU && fields.hasMore() && fields.text().equals("beginner");
            return Optional.of(beginner ? order.forBeginners() : order);
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }

    public String text() {
        return size + " " + level.id() + " " + preset.id() + (hidden ? " 1" : " 0") + (challenge ? " 1" : " 0")
                + (isBeginner() ? " beginner" : "");
    }
}
