package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Route;
import brassatlas.app.play.Handover;
import brassatlas.app.play.PlayPresenter;
import brassatlas.game.Origin;
import brassatlas.text.HandoverWords;
import brassatlas.text.SaveWords;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.LinkNodes;
import brassatlas.web.shell.QrCodes;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import java.util.Optional;

/** Draws a {@link Handover}: a code while the board fits one, a link while it fits that, and always the file. */
final class HandoverDialog {
    private HandoverDialog() {}

    static Node of(PlayPresenter play) {
        Handover handover = play.handover();
        String title = translated(HandoverWords.TITLE);
        Optional<Route> link = handover.link();
        Optional<Node> code =
                link.filter(Route::fitsQrCode).map(route -> QrCodes.of(route, translated(HandoverWords.CODE)));
        String advice = code.isPresent()
                ? translated(HandoverWords.SCAN)
                : link.isPresent() ? translated(HandoverWords.NO_CODE) : translated(HandoverWords.NO_LINK);
        Node file = Controls.labelled(
                link.isPresent() ? "button" : "button primary",
                Icon.DOWNLOAD,
                translated(SaveWords.DOWNLOAD),
                handover::download);
        boolean chartInPlay = play.liveBoard().origin() instanceof Origin.Chart
                && !play.liveBoard().attempt().isSolved()
                && !play.liveBoard().attempt().assisted();
        Node ways = div(
                "stack",
                paragraph("", advice),
                when(chartInPlay, () -> paragraph("quiet", translated(HandoverWords.CHART_CLOCK))),
                link.map(route -> LinkNodes.of(play.host(), title, route, file)).orElse(file));
        return Dialogs.of(title, handover::close, code.orElse(nothing()), ways)
                .attr("class", code.isPresent() ? "handover" : "");
    }
}
