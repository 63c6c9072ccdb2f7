package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.DealRequest;
import brassatlas.engine.Engine;
import brassatlas.game.Origin;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Values;
import brassatlas.store.Document;
import brassatlas.text.DealWords;
import brassatlas.text.ShellWords;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Deals boards, one request at a time, and keeps the next one ready. It outlives the screens that use it. */
public final class BoardSupply {
    private static final int VERSION = 1;

    /** A board that has just been dealt, on its way to the play screen. */
    public record Fresh(Verdict.Proved proved, boolean challenge) {}

    private final Services services;
    private final EngineCall wanted;
    private final EngineCall ahead;
    private @Nullable Recipe spareRecipe;
    private Verdict.@Nullable Proved spare;
    private @Nullable Fresh fresh;
    private @Nullable Puzzle preparedAfter;

    /** {@code background} has a worker of its own, so that a hint never waits behind the next board. */
    public BoardSupply(Services services, Engine background) {
        this.services = services;
        this.wanted = new EngineCall(services);
        this.ahead = new EngineCall(background, services.host());
    }

    /** The game's last order. */
    public Order remembered(Game game) {
        return document(game).read().flatMap(text -> Order.parse(game, text)).orElse(Order.first(game));
    }

    /** An order for another board like this one. */
    public Order like(Verdict.Proved proved) {
        Order last = remembered(proved.puzzle().game());
        boolean hidden = false;
        for (Clue clue : proved.puzzle().clues()) {
            hidden |= clue.operation() == Operation.HIDDEN;
        }
        CageSizes sizes = CageSizes.of(proved.puzzle(), proved.level());
        Order like = last.withKind(CageSizes.USUAL, Values.ONE, false)
                .withOperations(last.preset(), hidden)
                .withSize(proved.puzzle().size())
                .withLevel(proved.level());
        return like.withKind(sizes, proved.puzzle().values(), proved.puzzle().hasLongCages());
    }

    /** Replaces any deal under way. {@code onDealt} gets the new board's route, and {@code onRefused} a reason to word when it is drawn. */
    public void deal(Order order, Consumer<Route> onDealt, Consumer<Supplier<String>> onRefused) {
        cancel();
        Recipe recipe = order.recipe();
        Consumer<Deal> onReply = reply -> {
            if (reply instanceof Deal.Dealt dealt) {
                document(order.game()).write(order.text());
                fresh = new Fresh(dealt.proved(), order.challenge());
                onDealt.accept(Route.play(dealt.proved().puzzle()));
            } else {
                onRefused.accept(() -> DealWords.unmet(recipe, (Deal.Unmet) reply));
            }
        };
        Verdict.Proved ready = recipe.equals(spareRecipe) ? spare : null;
        dropSpare();
        if (ready == null) {
            wanted.ask(request(recipe), onReply, () -> onRefused.accept(() -> translated(ShellWords.NOT_LOADED)));
        } else {
            onReply.accept(new Deal.Dealt(ready));
        }
    }

    /** Deals the order in the background, so that asking for it takes no time. */
    public void prepare(Order order) {
        Recipe recipe = order.recipe();
        if (!recipe.equals(spareRecipe)) {
            dropSpare();
            spareRecipe = recipe;
            ahead.ask(
                    request(recipe),
                    reply -> spare = reply instanceof Deal.Dealt dealt ? dealt.proved() : null,
                    this::dropSpare);
        }
    }

    /** Call it at a move, so that a mere look costs no second worker. A chart leads on to a chart instead. */
    void prepareAfter(LiveBoard played) {
        if (!played.proved().puzzle().equals(preparedAfter) && !(played.origin() instanceof Origin.Chart)) {
            preparedAfter = played.proved().puzzle();
            prepare(like(played.proved()));
        }
    }

    public void cancel() {
        wanted.cancel();
    }

    public boolean isDealing() {
        return wanted.isUnderWay();
    }

    /** Hands over the board just dealt, if it is this one, which then need not be examined again. */
    public Optional<Fresh> takeFresh(Puzzle puzzle) {
        Optional<Fresh> taken = Optional.ofNullable(fresh)
                .filter(dealt -> dealt.proved().puzzle().equals(puzzle));
        fresh = null;
        return taken;
    }

    private void dropSpare() {
        ahead.cancel();
        spareRecipe = null;
        spare = null;
    }

    private DealRequest request(Recipe recipe) {
        return new DealRequest(recipe, services.host().randomSeed());
    }

    private Document document(Game game) {
        return services.library().document("new-" + game.id(), VERSION);
    }
}
