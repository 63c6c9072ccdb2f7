package brassatlas.app.play;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.KnownTime;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.store.Atlas;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What follows a board: its finish, a claim, the next chart, or a new deal. */
public final class NextSteps {
    private final Services services;
    private final LiveBoard liveBoard;
    private final BoardSupply supply;
    private final NewBoard newBoard;
    private boolean prepared;
    private @Nullable FinishSummary finishSummary;
    private int finishSummaryRevision;
    private Optional<ClaimForm> claimForm = Optional.empty();

    NextSteps(Services services, LiveBoard liveBoard, BoardSupply supply) {
        this.services = services;
        this.liveBoard = liveBoard;
        this.supply = supply;
        this.newBoard = new NewBoard(supply, liveBoard.proved().puzzle().game(), services.host()::redirect);
    }

    public NewBoard newBoard() {
        return newBoard;
    }

    /** The next unfinished chart, going round from this one; or simply the next, once all are finished. */
    public OptionalInt nextChart() {
        if (!(liveBoard.origin() instanceof Origin.Chart chart)) {
            return OptionalInt.empty();
        }
        for (int ahead = 0; ahead < Atlas.CHART_COUNT - 1; ahead++) {
            int number = (chart.number() + ahead) % Atlas.CHART_COUNT + 1;
            if (!services.library().chart(number).isFinished()) {
                return OptionalInt.of(number);
            }
        }
        return OptionalInt.of(chart.number() % Atlas.CHART_COUNT + 1);
    }

    public void goToChart(int number) {
        services.host().redirect(Route.chart(number));
    }

    public Optional<KnownTime> fastest() {
        return liveBoard.origin() instanceof Origin.Chart chart
                ? services.library().knownTimes().fastest(chart.number())
                : Optional.empty();
    }

    /** What is shown of the finish, while the board is solved. */
    public FinishSummary finishSummary() {
        if (finishSummary == null || finishSummaryRevision != liveBoard.revision()) {
            finishSummaryRevision = liveBoard.revision();
            finishSummary = new FinishSummary(services, liveBoard);
            claimForm = ClaimForm.of(services, liveBoard.origin());
        }
        return finishSummary;
    }

    /** The claim of this chart's time, also where this finish is only practice. */
    public Optional<ClaimForm> claimForm() {
        if (liveBoard.state() == LiveBoard.State.SOLVED) {
            finishSummary();
        }
        return claimForm;
    }

    void dealAnother() {
        newBoard.choose(supply.like(liveBoard.proved())
                .withChallenge(liveBoard.attempt().mode() != Mode.RELAXED));
        newBoard.deal();
    }

    /** Waits for a first move, so that a mere look costs no second worker. The atlas leads on to a chart instead. */
    void prepareAnother() {
        if (!prepared && !(liveBoard.origin() instanceof Origin.Chart)) {
            prepared = true;
            supply.prepare(supply.like(liveBoard.proved()));
        }
    }
}
