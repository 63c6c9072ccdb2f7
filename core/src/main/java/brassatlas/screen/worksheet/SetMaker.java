package brassatlas.screen.worksheet;

import static brassatlas.text.Message.translated;

import brassatlas.engine.DealRequest;
import brassatlas.engine.Series;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.records.Fields;
import brassatlas.records.MalformedException;
import brassatlas.save.Document;
import brassatlas.screen.Errand;
import brassatlas.screen.Services;
import brassatlas.screen.deal.Order;
import brassatlas.screen.settings.Settings;
import brassatlas.text.DealWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** The form: it takes an order, deals its puzzles one by one, and goes to the finished set. */
public final class SetMaker {
    private static final int VERSION = 1;

    private final Services services;
    private final Errand errand;
    private final List<Puzzle> dealt = new ArrayList<>();
    private SetOrder order = SetOrder.DEFAULT;
    private PageStyle style;
    private String typedCount;
    private String refusal = "";

    public SetMaker(Services services) {
        this.services = services;
        errand = new Errand(services);
        style = PageStyle.DEFAULT.withSlash(services.settings().isOn(Settings.Switch.SLASH_FOR_DIVISION));
        document().read().ifPresent(this::recall);
        typedCount = String.valueOf(order.count());
    }

    public SetOrder order() {
        return order;
    }

    public void choose(SetOrder chosen) {
        cancel();
        order = chosen;
    }

    public void choose(Order first) {
        choose(order.startingWith(first));
    }

    public PageStyle style() {
        return style;
    }

    public void restyle(PageStyle chosen) {
        style = chosen;
    }

    /** The count as it stands in its field, where it may be half typed. */
    public String typedCount() {
        return typedCount;
    }

    public void typeCount(String typed) {
        typedCount = typed;
        choose(hasCount() ? order.withCount(countOf(typed)) : order);
    }

    public void stepCount(int step) {
        typeCount(String.valueOf(Math.max(1, Math.min(SetOrder.MOST_PUZZLES, order.count() + step))));
    }

    public boolean hasCount() {
        return countOf(typedCount) > 0;
    }

    public void make() {
        cancel();
        if (hasCount()) {
            dealNext(new Series(services.host().randomSeed()));
        } else {
            refusal = WorksheetWords.countOutOfRange(SetOrder.MOST_PUZZLES);
        }
    }

    public void cancel() {
        errand.cancel();
        dealt.clear();
        refusal = "";
    }

    public boolean isDealing() {
        return errand.isUnderWay();
    }

    public int dealtCount() {
        return dealt.size();
    }

    /** Why the last set could not be made; empty where it could. */
    public String refusal() {
        return refusal;
    }

    /** Goes to the puzzles dealt so far: all of them, or those that there were before a refusal. */
    public void openSet() {
        document().write(style.text() + "." + order.text());
        services.host().go(new SetLink(style, dealt).route());
    }

    private void dealNext(Series series) {
        Recipe recipe = order.recipeAt(dealt.size());
        errand.ask(
                new DealRequest(recipe, series.nextSeed()),
                deal -> {
                    series.take(deal).ifPresent(proved -> dealt.add(proved.puzzle()));
                    if (dealt.size() == order.count()) {
                        openSet();
                    } else if (series.isExhausted()) {
                        refusal = DealWords.exhausted(recipe, deal, dealt.size());
                    } else {
                        dealNext(series);
                    }
                },
                () -> refusal = translated(ShellWords.NOT_LOADED));
    }

    private void recall(String text) {
        try {
            Fields fields = new Fields(text, '.');
            style = PageStyle.read(fields);
            order = SetOrder.parse(fields.rest());
        } catch (MalformedException e) {
            order = SetOrder.DEFAULT;
        }
    }

    /** 0 for anything but a count that we deal. */
    private static int countOf(String typed) {
        try {
            return new Fields(typed.trim(), '\n').below(SetOrder.MOST_PUZZLES + 1);
        } catch (MalformedException e) {
            return 0;
        }
    }

    private Document document() {
        return services.library().document("worksheets", VERSION);
    }
}
