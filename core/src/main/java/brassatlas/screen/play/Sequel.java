package brassatlas.screen.play;

import brassatlas.api.Internal;
import brassatlas.catalog.Atlas;
import brassatlas.play.Mode;
import brassatlas.play.Origin;
import brassatlas.records.Claim;
import brassatlas.records.KnownTime;
import brassatlas.records.Names;
import brassatlas.screen.Place;
import brassatlas.screen.Route;
import brassatlas.screen.Services;
import brassatlas.screen.deal.BoardSupply;
import brassatlas.screen.deal.NewBoard;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.FinishWords;
import brassatlas.text.RecordWords;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What follows a board: a claim, the next chart, or a new deal. */
public final class Sequel {
    private final Services services;
    private final Sitting sitting;
    private final BoardSupply supply;
    private final NewBoard newBoard;
    private String typedName;
    private boolean prepared;
    private @Nullable Claim claim;

    Sequel(Services services, Sitting sitting, BoardSupply supply) {
        this.services = services;
        this.sitting = sitting;
        this.supply = supply;
        this.newBoard = new NewBoard(supply, sitting.proved().puzzle().game(), services.host()::redirect);
        this.typedName = services.library()
                .knownTimes()
                .ownName()
                .filter(own -> !own.equals(RecordWords.DEFAULT_NAME))
                .orElse("");
    }

    public NewBoard newBoard() {
        return newBoard;
    }

    /** The next unfinished chart, going round from this one; or simply the next, once all are finished. */
    public OptionalInt nextChart() {
        if (!(sitting.origin() instanceof Origin.Chart chart)) {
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
        return sitting.origin() instanceof Origin.Chart chart
                ? services.library().knownTimes().fastest(chart.number())
                : Optional.empty();
    }

    /** The name that a claim would be made under. */
    public String name() {
        String tidied = Names.tidied(typedName);
        return tidied.isEmpty() ? RecordWords.DEFAULT_NAME : tidied;
    }

    /** What the name's field holds. The default is only its placeholder, so that typing does not add to it. */
    @Internal
    public String typedName() {
        return typedName;
    }

    public void typeName(String typed) {
        typedName = typed;
    }

    public void makeClaim() {
        claim = sitting.claim(name());
    }

    public boolean hasClaimed() {
        return claim != null;
    }

    void shareClaim() {
        Claim made = Objects.requireNonNull(claim);
        services.host().share(FinishWords.claimTitle(made.time()), Place.CLAIM.route(made.payload()));
    }

    public void downloadClaim() {
        services.host().download(Objects.requireNonNull(claim).file());
    }

    void dealAnother() {
        newBoard.choose(
                supply.like(sitting.proved()).withChallenge(sitting.attempt().mode() != Mode.RELAXED));
        newBoard.deal();
    }

    /** Waits for a first move, so that a mere look costs no second worker. The atlas leads on to a chart instead. */
    void prepareAnother() {
        if (!prepared && !(sitting.origin() instanceof Origin.Chart)) {
            prepared = true;
            supply.prepare(supply.like(sitting.proved()));
        }
    }
}
