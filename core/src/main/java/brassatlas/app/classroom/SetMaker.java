package brassatlas.app.classroom;

import brassatlas.app.Services;
import brassatlas.app.play.Order;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.store.legacy.OldWorksheetForm;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The form: it takes a plan, deals its puzzles one by one, and goes to the finished set. */
public final class SetMaker {
    private final Services services;
    private final DealMemo memo;
    private final PastSets pastSets;
    private final SamplePage sample;
    private PlanForm form = new PlanForm(SetPlan.of(SetOrder.DEFAULT));
    private PageStyle style;
    private @Nullable SetLoader loader;
    private boolean asked;
    private boolean made;

    public SetMaker(Services services, DealMemo memo) {
        this.services = services;
        this.memo = memo;
        sample = new SamplePage(services, memo);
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

    /** Call it while drawing. Its puzzles come one by one, and wait while a set is being made. */
    public Sheet samplePage() {
        return sample.of(form.plan(), style, !isDealing());
    }

    /** Call it while drawing, so that a reload finds the form as it stands. Once a set is made, that holds the choices. */
    public void remember() {
        services.host()
                .remember(
                        made
                                ? ""
                                : new SetLink(style, new SetContents.Planned(form.plan(), 0))
                                        .route()
                                        .detail());
    }

    public void make() {
        cancel();
        asked = true;
        if (form.fault().isEmpty()) {
            loader = new SetLoader(
                    services,
                    memo,
                    new SetContents.Planned(form.plan(), services.host().randomSeed()));
            loader.start(true, this::openSet);
        }
    }

    public void cancel() {
        if (loader != null) {
            loader.engineCall.cancel();
        }
        sample.cancel();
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
        made = true;
        remember();
        services.host().go(link.route());
    }

    /**
     * Starts as the form was left, or else from the newest set that was dealt or, failing one, from the choices that the
     * first release stored. The teacher's own words in a past set were meant for that set alone.
     */
    private void recall() {
        try {
            if (takeUp(SetLink.read(services.host().remembered()))) {
                return;
            }
        } catch (UnreadableLink none) {
            // This is a fresh visit, or the form asked for more than a set can hold.
        }
        for (PastSets.Entry entry : pastSets.all()) {
            if (takeUp(entry.link())) {
                style = style.withOwnWords("");
                return;
            }
        }
        OldWorksheetForm.in(services.library()).ifPresent(this::recall);
    }

    private boolean takeUp(SetLink link) {
        if (!(link.contents() instanceof SetContents.Planned planned)) {
            return false;
        }
        form = new PlanForm(planned.plan());
        style = link.style();
        return true;
    }

    private void recall(OldWorksheetForm old) {
        style = MalformedException.orEmpty(() -> SetLink.readPlainStyle(new Fields(old.style(), '.')))
                .orElse(style);
        Order.parse(old.game(), old.firstKind())
                .filter(first -> old.count() > 0 && old.count() <= SetOrder.MOST_PUZZLES)
                .map(first -> new SetOrder(first, old.lastLevel(), old.count()).upTo(old.lastLevel()))
                .ifPresent(order -> form = new PlanForm(SetPlan.of(order)));
    }
}
