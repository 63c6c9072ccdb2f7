package brassatlas.web.ui;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.play.NewBoard;
import brassatlas.app.play.Order;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.OperationPreset;
import brassatlas.puzzle.Values;
import brassatlas.text.DealWords;
import brassatlas.text.NewWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.dom.Node;
import java.util.List;
import java.util.function.Consumer;

/** The choices of an {@link Order}, for New and for worksheets. Those that we cannot deal are greyed out. */
public final class OrderControls {
    private OrderControls() {}

    public static Node game(Order order, Consumer<Game> choose) {
        return Controls.choice(
                translated(NewWords.GAME), List.of(Game.values()), order.game(), PuzzleWords::game, choose);
    }

    /** A grid of the chosen size, between a step down and a step up. */
    public static Node size(Order order, Consumer<Order> choose) {
        return div(
                        "size-steps",
                        sizeStep(order, -1, choose).named(translated(NewWords.SMALLER)),
                        span("size-grid", "").attr("style", "--size:" + order.size()),
                        element("output", "", PuzzleWords.size(order.size())),
                        sizeStep(order, 1, choose).named(translated(NewWords.LARGER)))
                .group(translated(NewWords.SIZE));
    }

    private static Node sizeStep(Order order, int by, Consumer<Order> choose) {
        int size = order.size() + by;
        return button(
                        "button",
                        () -> choose.accept(order.offers(size) ? order.withSize(size) : order),
                        by < 0 ? "−" : "+")
                .usable(order.offers(size));
    }

    public static Node level(String name, Order order, Consumer<Order> choose) {
        Node row = div("choice levels").group(name);
        if (order.game() == Game.CALCUDOKU) {
            row.add(option(
                    translated(DealWords.BEGINNER), order.isBeginner(), () -> choose.accept(order.forBeginners())));
        }
        row.addEach(
                NewBoard.LEVELS,
                level -> option(
                                PuzzleWords.level(level),
                                level == order.level() && !order.isBeginner(),
                                () -> choose.accept(order.withLevel(level)))
                        .flag("disabled", !order.offers(level)));
        return Controls.captioned(name, row);
    }

    private static Node option(String label, boolean chosen, Runnable choose) {
        return button("button", choose, label).key(label).state("aria-pressed", chosen);
    }

    public static Node operations(Order order, Consumer<Order> choose) {
        return Controls.captioned(
                DealWords.preset(order.preset()),
                Controls.choice(
                        translated(NewWords.OPERATIONS),
                        List.of(OperationPreset.values()),
                        order.preset(),
                        NewWords::signs,
                        order::offers,
                        preset -> choose.accept(order.withOperations(preset, order.hidden()))));
    }

    public static Node hidden(Order order, Consumer<Order> choose) {
        return when(
                order.game() != Game.MATHRAX && !order.isBeginner() && !order.longCages(),
                () -> Controls.toggle(
                        translated(NewWords.HIDDEN),
                        order.hidden(),
                        hidden -> choose.accept(order.withOperations(order.preset(), hidden))));
    }

    /** Further choices, behind one button. */
    public static Node more(boolean shown, Runnable toggle, Node... choices) {
        Node more = div(
                "more", button("more-button", toggle, translated(NewWords.MORE)).state("aria-expanded", shown));
        return shown ? more.add(choices) : more;
    }

    /** The other numbers and cages, which only Calcudoku has. */
    public static Node family(Order order, Consumer<Order> choose) {
        return when(
                order.game() == Game.CALCUDOKU,
                () -> div("more", values(order, choose), when(!order.isBeginner(), () -> cages(order, choose))));
    }

    private static Node values(Order order, Consumer<Order> choose) {
        boolean longCages = order.longCages();
        return Controls.captioned(
                NewWords.valuesOf(order.values(), order.size()),
                Controls.choice(
                        translated(NewWords.VALUES),
                        List.of(Values.values()),
                        order.values(),
                        NewWords::values,
                        values -> order.offers(order.cageSizes(), values, longCages),
                        values -> choose.accept(order.withKind(order.cageSizes(), values, longCages))));
    }

    private static Node cages(Order order, Consumer<Order> choose) {
        return div(
                "",
                Controls.toggle(
                        translated(NewWords.LONG_CAGES),
                        order.longCages(),
                        on -> choose.accept(order.withKind(order.cageSizes(), order.values(), on))),
                when(
                        order.offers(CageSizes.LARGE, order.values(), order.longCages()),
                        () -> Controls.toggle(
                                translated(NewWords.LARGE_CAGES),
                                order.cageSizes() == CageSizes.LARGE,
                                on -> choose.accept(order.withKind(
                                        on ? CageSizes.LARGE : CageSizes.USUAL, order.values(), order.longCages())))));
    }
}
