package brassatlas.app.play;

import brassatlas.app.Route;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The New dialog: an order being put together, and its deal. The board behind it stays until another is proved. */
public final class NewBoard {
    public static final List<Integer> SIZES = List.of(3, 4, 5, 6, 7, 8, 9);

    public static final List<Integer> LARGER_SIZES = List.of(10, 11, 12);

    public static final List<Level> LEVELS = List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT, Level.MASTER);

    private final BoardSupply supply;
    private final Consumer<Route> onDealt;
    private final Game game;
    private @Nullable Order order;
    private boolean showsMore;
    private @Nullable Supplier<String> refusal;

    public NewBoard(BoardSupply supply, Game game, Consumer<Route> onDealt) {
        this.supply = supply;
        this.onDealt = onDealt;
        this.game = game;
    }

    /** The last order is read only once the dialog is opened, so that its screen downloads without it. */
    public Order order() {
        if (order == null) {
            order = supply.remembered(game);
            showsMore = order.isUnusual();
        }
        return order;
    }

    public void choose(Game game) {
        choose(supply.remembered(game));
    }

    public void choose(Order chosen) {
        cancel();
        showsMore = showsMore() || chosen.isUnusual();
        order = chosen;
    }

    /** Whether the choices beyond game, size and level show. They open by themselves where one of them is in use. */
    public boolean showsMore() {
        order();
        return showsMore;
    }

    public void toggleMore() {
        showsMore = !showsMore();
    }

    public void deal() {
        refusal = null;
        supply.deal(order(), onDealt, reason -> refusal = reason);
    }

    void dealLike(Verdict.Proved proved, boolean challenge) {
        choose(supply.like(proved).withChallenge(challenge));
        deal();
    }

    public void cancel() {
        refusal = null;
        supply.cancel();
    }

    public boolean isDealing() {
        return supply.isDealing();
    }

    /** Why the last deal failed; empty where it did not. */
    public String refusal() {
        return refusal == null ? "" : refusal.get();
    }
}
