package brassatlas.web.play;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.NewBoard;
import brassatlas.app.play.Order;
import brassatlas.text.NewWords;
import brassatlas.text.OpeningWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.OrderControls;
import brassatlas.web.ui.Pages;

/** Draws a {@link NewBoard}. */
public final class NewDialog {
    private NewDialog() {}

    /** {@code onClose} must cancel the deal. */
    public static Node of(NewBoard board, Runnable onClose) {
        Order order = board.order();
        return Dialogs.of(
                translated(NewWords.TITLE),
                onClose,
                OrderControls.game(order, board::choose),
                OrderControls.size(order, board::choose),
                OrderControls.level(translated(NewWords.LEVEL), order, board::choose),
                OrderControls.more(
                        board.showsMore(),
                        board::toggleMore,
                        OrderControls.operations(order, board::choose),
                        switches(board),
                        OrderControls.family(order, board::choose)),
                when(!board.refusal().isEmpty(), () -> Pages.alert(board.refusal())),
                div(
                        "pinned",
                        paragraph("quiet", board.isDealing() ? translated(OpeningWords.DEALING) : "")
                                .role("status"),
                        button("button primary large", board::deal, translated(NewWords.START))
                                .flag("autofocus", true)));
    }

    private static Node switches(NewBoard board) {
        Order order = board.order();
        return div(
                "",
                OrderControls.hidden(order, board::choose),
                Controls.toggle(
                        translated(NewWords.CHALLENGE),
                        order.challenge(),
                        challenge -> board.choose(order.withChallenge(challenge))));
    }
}
