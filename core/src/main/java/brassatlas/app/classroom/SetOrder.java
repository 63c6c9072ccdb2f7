package brassatlas.app.classroom;

import brassatlas.app.play.NewBoard;
import brassatlas.app.play.Order;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.store.MalformedException;
import java.util.List;

/**
 * What a teacher asks for.
 *
 * @param first the kind of the first puzzle
 * @param last the level of the last puzzle; those between rise evenly
 */
public record SetOrder(Order first, Level last, int count) {
    public static final int MOST_PUZZLES = 120;

    static final SetOrder DEFAULT = new SetOrder(Order.first(Game.CALCUDOKU), Level.EASY, 12);

    public boolean isRising() {
        return last != first.level();
    }

    /** Whether a run can rise from the first level to this one. */
    public boolean canRiseTo(Level level) {
        return !first.isBeginner()
                && level.compareTo(first.level()) > 0
                && recipe(level).isDealable();
    }

    public boolean canRise() {
        return rising(true).isRising();
    }

    public SetOrder rising(boolean rises) {
        Level usual = first.level().compareTo(Level.HARD) < 0 ? Level.HARD : Level.MASTER;
        return upTo(rises ? usual : first.level());
    }

    /** Stops short of this level where it cannot be dealt. The form shows the result before anything is dealt. */
    public SetOrder upTo(Level wanted) {
        Level reached = first.level();
        for (Level level : NewBoard.LEVELS) {
            reached = level.compareTo(wanted) <= 0 && canRiseTo(level) ? level : reached;
        }
        return new SetOrder(first, reached, count);
    }

    SetOrder startingWith(Order order) {
        return new SetOrder(order, last, count).upTo(isRising() ? last : order.level());
    }

    public SetOrder withGame(Game game) {
        Order order = new Order(
                game,
                first.size(),
                first.level(),
                first.preset(),
                first.hidden(),
                false,
                CageSizes.USUAL,
                Values.ONE,
                false);
        return startingWith(order.withSize(first.size()));
    }

    SetOrder withCount(int count) {
        return new SetOrder(first, last, count);
    }

    /** The recipe of the puzzle at this place in the set. */
    Recipe recipeAt(int index) {
        int lowest = NewBoard.LEVELS.indexOf(first.level());
        int rise = NewBoard.LEVELS.indexOf(last) - lowest;
        // A set with fewer puzzles than levels skips some, and still ends on the last.
        int step = count > rise ? index * (rise + 1) / count : index * rise / Math.max(1, count - 1);
        return recipe(NewBoard.LEVELS.get(lowest + step));
    }

    private Recipe recipe(Level level) {
        return first.recipe().withLevel(level);
    }

    /** Every constant goes by its place in its enum. */
    void write(LinkNumbers.Writer out) {
        out.oneOf(List.of(Game.values()), first.game())
                .number(first.size())
                .oneOf(NewBoard.LEVELS, first.level())
                .oneOf(List.of(OperationPreset.values()), first.preset())
                .flag(first.hidden())
                .oneOf(List.of(CageSizes.values()), first.cageSizes())
                .oneOf(List.of(Values.values()), first.values())
                .flag(first.longCages())
                .oneOf(NewBoard.LEVELS, last)
                .number(count);
    }

    static SetOrder read(LinkNumbers.Reader in) {
        Order first = new Order(
                in.oneOf(List.of(Game.values())),
                in.between(Puzzle.MIN_SIZE, Puzzle.LARGEST_SIZE),
                in.oneOf(NewBoard.LEVELS),
                in.oneOf(List.of(OperationPreset.values())),
                in.flag(),
                false,
                in.oneOf(List.of(CageSizes.values())),
                in.oneOf(List.of(Values.values())),
                in.flag());
        SetOrder order = new SetOrder(first, in.oneOf(NewBoard.LEVELS), in.between(1, MOST_PUZZLES));
        MalformedException.unless(order.last.compareTo(first.level()) >= 0);
        return order;
    }
}
