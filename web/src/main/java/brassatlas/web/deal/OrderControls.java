package brassatlas.web.deal;

import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.when;

import brassatlas.puzzle.Game;
import brassatlas.puzzle.OperationPreset;
import brassatlas.screen.deal.NewBoard;
import brassatlas.screen.deal.Order;
import brassatlas.text.DealWords;
import brassatlas.text.NewWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import java.util.List;
import java.util.function.Consumer;

/** The choices of an {@link Order}, for New and for worksheets. Those that we cannot deal are greyed out. */
public final class OrderControls {
    private OrderControls() {}

    public static Node size(Order order, Consumer<Order> choose) {
        return Controls.captioned(
                NewWords.SIZE,
                Controls.choice(
                        NewWords.SIZE,
                        NewBoard.SIZES,
                        order.size(),
                        PuzzleWords::size,
                        size -> order.offers(size),
                        size -> choose.accept(order.withSize(size))));
    }

    public static Node level(String name, Order order, Consumer<Order> choose) {
        Node row = div("choice levels").role("group").named(name);
        if (order.game() == Game.CALCUDOKU) {
            row.add(option(DealWords.BEGINNER, order.isBeginner(), () -> choose.accept(order.forBeginners())));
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
                        NewWords.OPERATIONS,
                        List.of(OperationPreset.values()),
                        order.preset(),
                        NewWords::signs,
                        order::offers,
                        preset -> choose.accept(order.withOperations(preset, order.hidden()))));
    }

    public static Node hidden(Order order, Consumer<Order> choose) {
        return when(
                order.game() != Game.MATHRAX && !order.isBeginner(),
                () -> Controls.toggle(
                        NewWords.HIDDEN,
                        order.hidden(),
                        hidden -> choose.accept(order.withOperations(order.preset(), hidden))));
    }
}
