package brassatlas.app.logbook;

import brassatlas.app.Services;
import brassatlas.game.KnownTime;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.ClaimVerifier;
import brassatlas.store.KnownTimes;
import brassatlas.store.Progress;
import brassatlas.store.SaveStatus;

/** Replays a claim and enters it among the known times. It shows neither the moves nor the chart. */
public final class ClaimPresenter {
    /** What the screen shows. */
    public sealed interface View {}

    /** There is no verdict yet. */
    public enum Pending implements View {
        CHECKING,
        NOT_LOADED
    }

    /** The claim failed, and changed nothing. */
    public record Refused(ClaimVerifier.Refusal reason) implements View {}

    /** The claim replayed. {@code fastest} is the chart's fastest known time now, and {@code own} the player's progress. */
    public record Accepted(KnownTime time, KnownTime fastest, Progress own, boolean stored) implements View {}

    private final Services services;
    private final String payload;
    private View view = Pending.CHECKING;

    public ClaimPresenter(Services services, String payload) {
        this.services = services;
        this.payload = payload;
        check();
    }

    public View view() {
        return view;
    }

    public void check() {
        view = Pending.CHECKING;
        services.loadRecords(
                () -> services.catalog().atlas(atlas -> show(verdict(atlas)), () -> show(Pending.NOT_LOADED)));
    }

    private View verdict(Atlas atlas) {
        ClaimVerifier.Result result =
                ClaimVerifier.verify(payload, number -> atlas.chart(number).map(Chart::puzzle));
        if (!(result instanceof ClaimVerifier.Verified verified)) {
            return new Refused((ClaimVerifier.Refusal) result);
        }
        KnownTime time = verified.claim().time();
        KnownTimes known = services.library().knownTimes();
        boolean stored = known.enter(time) == SaveStatus.SAVED;
        return new Accepted(
                time,
                known.fastest(time.chart()).orElse(time),
                services.library().chart(time.chart()),
                stored);
    }

    private void show(View next) {
        view = next;
        services.host().redraw();
    }
}
