package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.ClaimPresenter;
import brassatlas.game.KnownTime;
import brassatlas.game.Origin;
import brassatlas.puzzle.Game;
import brassatlas.store.Progress;
import brassatlas.text.ClaimWords;
import brassatlas.text.FinishWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ShellWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Frame;
import brassatlas.web.ui.Pages;

/** Draws a {@link ClaimPresenter}. */
public final class ClaimScreen implements Screen {
    private final Host host;
    private final ClaimPresenter claim;

    public ClaimScreen(Services services, String payload) {
        host = services.host();
        claim = new ClaimPresenter(services, payload);
    }

    @Override
    public String title() {
        return claim.view() instanceof ClaimPresenter.Refused
                ? translated(ClaimWords.REFUSED)
                : translated(ClaimWords.TITLE);
    }

    @Override
    public Node view() {
        ClaimPresenter.View view = claim.view();
        if (view instanceof ClaimPresenter.Refused refused) {
            String reason = ClaimWords.refusal(refused.reason()) + " " + translated(ClaimWords.NOTHING_CHANGED);
            return Pages.failure(title(), reason, this::back, nothing());
        }
        if (view == ClaimPresenter.Pending.NOT_LOADED) {
            return Pages.failure(
                    title(),
                    translated(ShellWords.NOT_LOADED),
                    this::back,
                    button("button primary", claim::check, translated(ShellWords.TRY_AGAIN)));
        }
        return Frame.page(
                Frame.Section.ATLAS,
                Frame.head(this::back, title(), ""),
                view instanceof ClaimPresenter.Accepted accepted
                        ? plate(accepted)
                        : Pages.waiting(translated(ClaimWords.CHECKING)));
    }

    @Override
    public void back() {
        host.up(Place.HOME.route());
    }

    private static Node plate(ClaimPresenter.Accepted accepted) {
        KnownTime time = accepted.time();
        KnownTime fastest = accepted.fastest();
        Progress own = accepted.own();
        return element(
                "section",
                "card stack claim-plate sky dial",
                Pages.emblem(),
                element("h2", "ruled", RecordWords.boardName(new Origin.Chart(time.chart()), Game.MATHRAX)),
                div(
                        "",
                        paragraph("claim-time", RecordWords.exactTime(time.millis())),
                        element("bdi", "claim-name", time.name())),
                paragraph("", ClaimWords.verdict(fastest.equals(time))).role("status"),
                when(!accepted.stored(), () -> Pages.alert(translated(ClaimWords.NOT_KEPT))),
                when(
                        !fastest.equals(time),
                        () -> element("p", "", text(FinishWords.fastest(fastest)), element("bdi", "", fastest.name()))),
                when(own.kind() == Progress.Kind.FINISHED, () -> paragraph("", ClaimWords.ownTime(own.millis()))),
                div(
                        "saves-buttons",
                        link("button", Place.MATHRAX.route(), translated(ClaimWords.ATLAS)),
                        link("button primary", Route.chart(time.chart()), ClaimWords.play(time.chart()))),
                paragraph("quiet", translated(RecordWords.WHAT_A_CLAIM_PROVES)));
    }
}
