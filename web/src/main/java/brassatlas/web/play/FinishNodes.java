package brassatlas.web.play;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.play.Mode;
import brassatlas.records.Attempt;
import brassatlas.records.KnownTime;
import brassatlas.screen.play.PlayDialog;
import brassatlas.screen.play.PlayPresenter;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.FinishWords;
import brassatlas.text.PlayWords;
import brassatlas.text.RecordWords;
import brassatlas.web.dom.Node;
import java.util.OptionalInt;

/** The card that takes the place of panel and pad once the board is solved. */
final class FinishNodes {
    private FinishNodes() {}

    static Node of(PlayPresenter play) {
        Sitting sitting = play.sitting();
        Attempt attempt = sitting.attempt();
        Node figures = div(
                "figures",
                figure(RecordWords.time(attempt.millis()), FinishWords.TIME),
                figure(String.valueOf(attempt.hints()), FinishWords.hints(attempt.hints())),
                when(
                        attempt.mode() != Mode.RELAXED,
                        () -> figure(String.valueOf(attempt.mistakes()), FinishWords.mistakes(attempt.mistakes()))));
        String earned = RecordWords.finish(sitting.standing(), attempt.interruption(), sitting.canClaim());
        return element(
                "section",
                "card finish",
                element("h2", "ruled", FinishWords.SOLVED),
                figures,
                actions(play),
                when(!earned.isEmpty(), () -> paragraph("", earned)),
                play.sequel().fastest().map(FinishNodes::fastest).orElse(nothing()),
                paragraph("quiet", FinishWords.techniques(sitting.proved())),
                SaveNotice.of(play),
                PlayMenu.extras(play));
    }

    private static Node actions(PlayPresenter play) {
        OptionalInt next = play.sequel().nextChart();
        Node onwards = next.isPresent()
                ? button("button primary", () -> play.sequel().goToChart(next.getAsInt()), FinishWords.NEXT_CHART)
                : button("button primary", play::dealAnother, FinishWords.ANOTHER);
        return div(
                "actions",
                button("button", play::playAgain, PlayWords.PLAY_AGAIN),
                when(
                        play.sitting().canClaim(),
                        () -> button("button", () -> play.open(PlayDialog.CLAIM), FinishWords.CLAIM_SHORT)
                                .named(FinishWords.CLAIM)),
                onwards.focusOnArrival());
    }

    private static Node fastest(KnownTime time) {
        return element("p", "quiet", text(FinishWords.fastest(time)), element("bdi", "", time.name()));
    }

    private static Node figure(String value, String caption) {
        return div("", element("b", "", value), span("quiet", caption));
    }
}
