package brassatlas.app.classroom;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.DealRequest;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A page like the first that a plan will print, with other puzzles of the same kinds. */
final class SamplePage {
    private final EngineCall engineCall;
    private final DealMemo memo;
    private @Nullable DealRequest asked;

    SamplePage(Services services, DealMemo memo) {
        this.engineCall = new EngineCall(services);
        this.memo = memo;
    }

    /** Holds the puzzles that have come so far, and if {@code mayDeal} asks for the next. */
    Sheet of(SetPlan plan, PageStyle style, boolean mayDeal) {
        SetPlan.Group group = plan.groups().get(0);
        Batch batch = plan.batches(0).get(0);
        List<Integer> places = batch.order(style.risingPerPage());
        List<Sheet.Exercise> exercises = new ArrayList<>();
        List<Puzzle> puzzles = new ArrayList<>();
        for (int place : places.subList(0, Math.min(places.size(), style.perPage()))) {
            DealRequest request = batch.request(place);
            Deal deal = memo.find(request).orElse(null);
            if (deal instanceof Deal.Dealt dealt) {
                puzzles.add(dealt.proved().puzzle());
                exercises.add(new Sheet.Exercise(
                        puzzles.size(), dealt.proved().puzzle(), dealt.proved().level()));
            } else if (deal == null) {
                if (mayDeal && !request.equals(asked)) {
                    // A failure leaves the page as it is. Making the set reports it.
                    asked = request;
                    memo.fetch(engineCall, request, () -> {}, () -> {});
                }
                break;
            }
        }
        Set<Game> games = new HashSet<>();
        plan.groups()
                .forEach(each ->
                        each.kinds().forEach(kind -> games.add(kind.first().game())));
        Optional<Game> game = Optional.of(games.iterator().next()).filter(only -> games.size() == 1);
        Sheet.Handout handout = new Sheet.Handout(
                firstOf(plan.weeks()), firstOf(plan.groups().size()), group.name(), firstOf(group.sheets()), puzzles);
        return new Sheet(style, game, handout, exercises, 1, plan.pageCount(style.perPage()), Optional.empty());
    }

    void cancel() {
        asked = null;
        engineCall.cancel();
    }

    /** A page names its week, group or sheet only where there are several. */
    private static int firstOf(int count) {
        return count > 1 ? 1 : 0;
    }
}
