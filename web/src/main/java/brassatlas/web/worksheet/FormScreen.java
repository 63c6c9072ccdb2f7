package brassatlas.web.worksheet;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.when;

import brassatlas.puzzle.Game;
import brassatlas.screen.Host;
import brassatlas.screen.Place;
import brassatlas.screen.Services;
import brassatlas.screen.deal.NewBoard;
import brassatlas.screen.deal.Order;
import brassatlas.screen.worksheet.SetMaker;
import brassatlas.screen.worksheet.SetOrder;
import brassatlas.text.HomeWords;
import brassatlas.text.NewWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.deal.OrderControls;
import brassatlas.web.dom.Node;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Pages;
import java.util.List;

/** Draws a {@link SetMaker}. */
final class FormScreen implements Screen {
    private final Host host;
    private final SetMaker maker;

    FormScreen(Services services) {
        host = services.host();
        maker = new SetMaker(services);
    }

    @Override
    public String title() {
        return translated(HomeWords.WORKSHEETS);
    }

    @Override
    public Node view() {
        return element(
                "main",
                "page wide",
                Pages.header(title(), translated(WorksheetWords.INVITATION), () -> host.up(Place.HOME.route())),
                div(
                        "set-form",
                        puzzles(),
                        div(
                                "stack",
                                StyleControls.of(
                                        maker.style(), maker.order().first().size(), maker::restyle),
                                outcome())));
    }

    @Override
    public void back() {
        if (maker.isDealing()) {
            maker.cancel();
        } else {
            host.up(Place.HOME.route());
        }
    }

    @Override
    public void leave() {
        maker.cancel();
    }

    private Node puzzles() {
        SetOrder order = maker.order();
        Order first = order.first();
        return element(
                "section",
                "card stack",
                heading(2, translated(WorksheetWords.PUZZLES)),
                Controls.setting(
                        translated(NewWords.GAME),
                        List.of(Game.values()),
                        first.game(),
                        PuzzleWords::game,
                        game -> maker.choose(order.withGame(game))),
                OrderControls.size(first, maker::choose),
                OrderControls.level(
                        order.isRising() ? translated(WorksheetWords.FIRST_LEVEL) : translated(NewWords.LEVEL),
                        first,
                        maker::choose),
                when(
                        order.canRise(),
                        () -> Controls.toggle(
                                translated(WorksheetWords.RISING),
                                order.isRising(),
                                on -> maker.choose(order.rising(on)))),
                when(order.isRising(), () -> lastLevel(order)),
                OrderControls.operations(first, maker::choose),
                OrderControls.hidden(first, maker::choose),
                Controls.captioned(translated(WorksheetWords.COUNT), count()));
    }

    private Node lastLevel(SetOrder order) {
        return Controls.captioned(
                translated(WorksheetWords.LAST_LEVEL),
                Controls.choice(
                        translated(WorksheetWords.LAST_LEVEL),
                        NewBoard.LEVELS,
                        order.last(),
                        PuzzleWords::level,
                        order::canRiseTo,
                        level -> maker.choose(order.upTo(level))));
    }

    private Node count() {
        return div(
                "set-count",
                button("button", () -> maker.stepCount(-1), "−").named(translated(WorksheetWords.FEWER)),
                Controls.field("input", translated(WorksheetWords.COUNT), maker.typedCount(), maker::typeCount)
                        .attr("inputmode", "numeric")
                        .state("aria-invalid", !maker.hasCount()),
                button("button", () -> maker.stepCount(1), "+").named(translated(WorksheetWords.MORE)));
    }

    /** The second half of a double click would otherwise cancel what the first began. */
    private static Node singleClick(String classes, Runnable action, String label) {
        return element("button", classes, label).attr("type", "button").on("click", event -> {
            if (event.getDetail() <= 1) {
                action.run();
            }
        });
    }

    /** Make and Cancel are one button, so that the focus stays where it is. */
    private Node outcome() {
        int count = maker.order().count();
        boolean refused = !maker.refusal().isEmpty();
        String extent = maker.hasCount()
                ? WorksheetWords.extent(count, maker.style().pageCount(count))
                : WorksheetWords.countOutOfRange(SetOrder.MOST_PUZZLES);
        return div(
                "stack",
                when(refused, () -> Pages.alert(maker.refusal())),
                when(
                        refused && maker.dealtCount() > 0,
                        () -> button("button", maker::openSet, WorksheetWords.takeThese(maker.dealtCount()))),
                maker.isDealing()
                        ? singleClick("button", maker::cancel, translated(ShellWords.CANCEL))
                        : singleClick("button primary", maker::make, translated(WorksheetWords.MAKE)),
                maker.isDealing()
                        ? SetProgress.of(WorksheetWords.making(maker.dealtCount(), count), maker.dealtCount(), count)
                        : paragraph("quiet set-note", extent));
    }
}
