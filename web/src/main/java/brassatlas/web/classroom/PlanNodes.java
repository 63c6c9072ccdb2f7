package brassatlas.web.classroom;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.nothing;
import static brassatlas.web.dom.Html.paragraph;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.classroom.Count;
import brassatlas.app.classroom.PageStyle;
import brassatlas.app.classroom.PlanForm;
import brassatlas.app.classroom.SetMaker;
import brassatlas.app.classroom.SetOrder;
import brassatlas.app.play.NewBoard;
import brassatlas.app.play.Order;
import brassatlas.puzzle.Game;
import brassatlas.text.ClassWords;
import brassatlas.text.DealWords;
import brassatlas.text.NewWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Dialogs;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.OrderControls;
import org.jspecify.annotations.Nullable;

/** A plan as a few plain lines. Each kind of puzzle opens in a dialog. */
final class PlanNodes {
    private final SetMaker maker;
    private final PlanForm form;
    private PlanForm.@Nullable Kind choosing;
    private boolean showsMore;

    PlanNodes(SetMaker maker) {
        this.maker = maker;
        this.form = maker.form();
    }

    Node view() {
        PageStyle style = maker.style();
        return div(
                "plan",
                div("").addEach(form.groups(), this::group),
                div(
                        "rows",
                        when(form.canGrow(), () -> add(translated(ClassWords.ANOTHER_GROUP), form::addGroup)),
                        line(translated(ClassWords.WEEKS), translated(ClassWords.WEEKS_NOTE), form.weeks()),
                        when(
                                form.isMixed(),
                                () -> StyleControls.toggle(PageStyle.Option.RISING, style, maker::restyle))),
                choosing == null ? nothing() : kindDialog(choosing));
    }

    private Node group(PlanForm.Group group) {
        int index = form.groups().indexOf(group);
        Node name = Controls.field("input", translated(ClassWords.GROUP_NAME), group.name(), group::rename)
                .attr("placeholder", WorksheetWords.group("", index))
                .attr("dir", "auto");
        return div(
                        "plan-group",
                        when(form.groups().size() > 1, () -> name),
                        div("rows").addEach(group.kinds(), this::kind),
                        div(
                                "rows",
                                when(
                                        group.canGrow(),
                                        () -> add(translated(ClassWords.ANOTHER_KIND), () -> choose(group.addKind()))),
                                line(
                                        translated(ClassWords.SHEETS),
                                        translated(ClassWords.SHEETS_NOTE),
                                        group.sheets())))
                .group(WorksheetWords.group(group.name(), index));
    }

    private Node kind(PlanForm.Kind kind) {
        Order first = kind.order().first();
        Node open = button(
                        "plan-kind",
                        () -> choose(kind),
                        span("plan-title", DealWords.kind(first.recipe())),
                        span(
                                "quiet",
                                WorksheetWords.details(
                                        first.recipe(),
                                        first.preset(),
                                        kind.order().last())),
                        Icon.NOTES.node())
                .attr("aria-haspopup", "dialog");
        return div("", open, counter(translated(WorksheetWords.COUNT), kind.count()));
    }

    private Node line(String name, String note, Count count) {
        return div("", div("titles", div("", text(name)), paragraph("quiet", note)), counter(name, count));
    }

    private Node add(String label, Runnable action) {
        return Controls.labelled("plan-add", Icon.NEW, label, changing(action));
    }

    private Node counter(String name, Count count) {
        return div(
                        "set-count",
                        button("button", changing(() -> count.step(-1)), "−").named(translated(WorksheetWords.FEWER)),
                        Controls.field(
                                        "input",
                                        name,
                                        count.typed(),
                                        typed -> changing(() -> count.type(typed))
                                                .run())
                                .attr("inputmode", "numeric")
                                .state("aria-invalid", !count.isValid()),
                        button("button", changing(() -> count.step(1)), "+").named(translated(WorksheetWords.MORE)))
                .group(name);
    }

    /** A change of plan stops a set that is being made. */
    private Runnable changing(Runnable change) {
        return () -> {
            maker.cancel();
            change.run();
        };
    }

    private void choose(PlanForm.Kind kind) {
        maker.cancel();
        choosing = kind;
        showsMore = kind.order().first().recipe().needsCalcudoku();
    }

    private Node kindDialog(PlanForm.Kind kind) {
        SetOrder order = kind.order();
        Order first = order.first();
        Runnable close = () -> choosing = null;
        Runnable remove = () -> {
            form.remove(kind);
            close.run();
        };
        return Dialogs.of(
                translated(ClassWords.KIND),
                close,
                OrderControls.game(first, game -> kind.choose(order.withGame(game))),
                OrderControls.size(first, kind::choose),
                OrderControls.level(
                        order.isRising() ? translated(WorksheetWords.FIRST_LEVEL) : translated(NewWords.LEVEL),
                        first,
                        kind::choose),
                when(
                        order.canRise(),
                        () -> Controls.toggle(
                                translated(WorksheetWords.RISING),
                                order.isRising(),
                                on -> kind.choose(order.rising(on)))),
                when(order.isRising(), () -> lastLevel(kind, order)),
                OrderControls.operations(first, kind::choose),
                OrderControls.hidden(first, kind::choose),
                when(
                        first.game() == Game.CALCUDOKU,
                        () -> OrderControls.more(
                                showsMore, () -> showsMore = !showsMore, OrderControls.family(first, kind::choose))),
                div(
                        "actions",
                        when(
                                form.hasSeveralKinds(),
                                () -> button("button danger spread", remove, translated(ClassWords.REMOVE))),
                        button("button primary", close, translated(ClassWords.DONE))));
    }

    private Node lastLevel(PlanForm.Kind kind, SetOrder order) {
        return Controls.captioned(
                translated(WorksheetWords.LAST_LEVEL),
                Controls.choice(
                        translated(WorksheetWords.LAST_LEVEL),
                        NewBoard.LEVELS,
                        order.last(),
                        PuzzleWords::level,
                        order::canRiseTo,
                        level -> kind.choose(order.upTo(level))));
    }
}
