package brassatlas.app.classroom;

import brassatlas.app.Services;
import brassatlas.app.play.Order;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The form: it takes a plan, deals its puzzles one by one, and goes to the finished set. */
public final class SetMaker {
    private final Services services;
    private final DealMemo memo;
    private final PastSets pastSets;
    private PlanForm form = new PlanForm(SetPlan.of(SetOrder.DEFAULT));
    private PlanForm.Kind kind;
    private PageStyle style;
    private @Nullable SetLoader loader;
    private String fault = "";

    public SetMaker(Services services) {
        this(services, new DealMemo());
    }

    public SetMaker(Services services, DealMemo memo) {
        this.services = services;
        this.memo = memo;
        pastSets = new PastSets(services.library());
        style = PageStyle.DEFAULT.withSigns(services.settings().signs());
        recall();
        kind = form.firstKind();
    }

    public PlanForm form() {
        return form;
    }

    public PastSets pastSets() {
        return pastSets;
    }

    /** Makes this the kind that {@link #order} and the count speak of. */
    public void select(PlanForm.Kind selected) {
        cancel();
        kind = selected;
    }

    public void removeKind() {
        form.remove(kind);
        select(form.firstKind());
    }

    public SetOrder order() {
        return kind.order();
    }

    public void choose(SetOrder chosen) {
        cancel();
        kind.choose(chosen);
    }

    public void choose(Order first) {
        choose(order().startingWith(first));
    }

    public PageStyle style() {
        return style;
    }

    public void restyle(PageStyle chosen) {
        style = chosen;
    }

    public int puzzleCount() {
        return form.plan().puzzleCount();
    }

    public int pageCount() {
        return form.plan().pageCount(style.perPage());
    }

    public void make() {
        cancel();
        fault = form.fault();
        if (fault.isEmpty()) {
            SetLoader started = new SetLoader(
                    services,
                    memo,
                    new SetContents.Planned(form.plan(), services.host().randomSeed()));
            loader = started;
            started.start(this::openSet);
        }
    }

    public void cancel() {
        if (loader != null) {
            loader.cancel();
        }
        loader = null;
        fault = "";
    }

    public boolean isDealing() {
        return loader != null && loader.isUnderWay();
    }

    public int dealtCount() {
        return loader == null ? 0 : loader.puzzles().size();
    }

    /** Why the last set could not be made; empty where it could. */
    public String refusal() {
        return loader == null ? fault : loader.refusal();
    }

    /** Goes to the puzzles dealt so far: all of them, or up to 120 of those that there were before a refusal. */
    public void openSet() {
        if (loader == null || dealtCount() == 0) {
            return;
        }
        List<Puzzle> some = new ArrayList<>();
        loader.puzzles()
                .subList(0, Math.min(dealtCount(), SetOrder.MOST_PUZZLES))
                .forEach(proved -> some.add(proved.puzzle()));
        boolean whole = dealtCount() == loader.contents().puzzleCount();
        SetLink link = whole ? new SetLink(style, loader.contents()) : new SetLink(style, some);
        pastSets.keep(link);
        services.host().go(link.route());
    }

    /** Starts from the newest set that was dealt or, failing one, from the choices that the first release stored. */
    private void recall() {
        try {
            for (PastSets.Entry entry : pastSets.all()) {
                SetLink link = SetLink.read(entry.route().detail());
                if (link.contents() instanceof SetContents.Planned planned) {
                    form = new PlanForm(planned.plan());
                    style = link.style();
                    return;
                }
            }
            Fields fields = new Fields(
                    services.library().document("worksheets", 1).read().orElse(""), '.');
            style = PageStyle.read(fields);
            form = new PlanForm(SetPlan.of(SetOrder.parse(fields.rest())));
        } catch (MalformedException | SetLink.Unreadable none) {
            // The form starts from its defaults.
        }
    }
}
