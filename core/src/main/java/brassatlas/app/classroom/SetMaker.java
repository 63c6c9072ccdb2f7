package brassatlas.app.classroom;

import brassatlas.app.Services;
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
    private PageStyle style;
    private @Nullable SetLoader loader;
    private boolean asked;

    public SetMaker(Services services, DealMemo memo) {
        this.services = services;
        this.memo = memo;
        pastSets = new PastSets(services.library());
        style = PageStyle.DEFAULT.withSigns(services.settings().signs());
        recall();
    }

    public PlanForm form() {
        return form;
    }

    public PastSets pastSets() {
        return pastSets;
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
        asked = true;
        if (form.fault().isEmpty()) {
            loader = new SetLoader(
                    services,
                    memo,
                    new SetContents.Planned(form.plan(), services.host().randomSeed()));
            loader.start(this::openSet);
        }
    }

    public void cancel() {
        if (loader != null) {
            loader.engineCall.cancel();
        }
        loader = null;
        asked = false;
    }

    public boolean isDealing() {
        return loader != null && loader.engineCall.isUnderWay();
    }

    public int dealtCount() {
        return loader == null ? 0 : loader.puzzles.size();
    }

    /** Why the last set could not be made; empty where it could. */
    public String refusal() {
        return loader != null ? loader.refusal() : asked ? form.fault() : "";
    }

    /** Goes to the puzzles dealt so far: all of them, or up to 120 of those that there were before a refusal. */
    public void openSet() {
        if (loader == null || dealtCount() == 0) {
            return;
        }
        List<Puzzle> some = new ArrayList<>();
        loader.puzzles
                .subList(0, Math.min(dealtCount(), SetOrder.MOST_PUZZLES))
                .forEach(proved -> some.add(proved.puzzle()));
        boolean whole = dealtCount() == loader.contents.puzzleCount();
        SetLink link = new SetLink(style, whole ? loader.contents : new SetContents.Listed(some));
        pastSets.keep(link);
        services.host().go(link.route());
    }

    /**
     * Starts from the newest set that was dealt or, failing one, from the choices that the first release stored. The
     * teacher's own words were meant for that set alone.
     */
    private void recall() {
        for (PastSets.Entry entry : pastSets.all()) {
            if (entry.link().contents() instanceof SetContents.Planned planned) {
                form = new PlanForm(planned.plan());
                style = entry.link().style().withOwnWords("");
                return;
            }
        }
        try {
            Fields fields = new Fields(
                    services.library().document("worksheets", 1).read().orElse(""), '.');
            style = SetLink.readPlainStyle(fields);
            form = new PlanForm(SetPlan.of(SetOrder.parse(fields.rest())));
        } catch (MalformedException none) {
            // The form starts from its defaults.
        }
    }
}
