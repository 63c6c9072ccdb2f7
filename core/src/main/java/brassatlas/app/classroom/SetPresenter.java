package brassatlas.app.classroom;

import brassatlas.app.Countdown;
import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.puzzle.Grid;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import brassatlas.store.SaveStatus;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A set opened from the teacher's link: one week or all, as pages, as a pupil link or on the projector. The address
 * says which, after the link, so that Back and a reload come to the right place. Nothing is shown until every puzzle is
 * proved.
 */
public final class SetPresenter {
    public static final int ALL_WEEKS = 0;
    /** Some browsers refuse to rewrite the address as often as a title is typed. */
    private static final int ADDRESS_DELAY_MILLIS = 400;
    /** A browser holds all that it prints in memory at once, at about a megabyte for each 9×9. */
    private static final int MOST_CELLS_PRINTED = 10_000;

    private static final int MOST_PAGES_PRINTED = 120;

    /** Addresses store a constant's place, so add only at the end. */
    public enum View {
        PAGES,
        PUPIL_LINK,
        PRESENTING
    }

    /** What follows the link in the address. The week and the puzzle count from 1. */
    private record Position(int week, View view, int puzzle) {
        static final Position START = new Position(ALL_WEEKS, View.PAGES, 0);

        static Position in(String detail) {
            Fields fields = new Fields(detail, '/');
            fields.text();
            return MalformedException.orEmpty(
                            () -> new Position(fields.number(), fields.oneOf(View.values()), fields.number()))
                    .orElse(START);
        }

        Route after(SetLink link) {
            String suffix = equals(START)
                    ? ""
                    : "/" + week + "/" + List.of(View.values()).indexOf(view) + "/" + puzzle;
            return Place.WORKSHEETS.route(link.route().detail() + suffix);
        }
    }

    private final Services services;
    private final Host host;
    private final SetLoader loader;
    private final Countdown addressDelay;
    private SetLink link = new SetLink(PageStyle.DEFAULT, new SetContents.Listed(List.of()));
    private final Supplier<String> refusal;
    private Position position;
    private @Nullable SetLayout layout;
    private @Nullable Presentation presentation;

    public SetPresenter(Services services, DealMemo memo, String detail) {
        this.services = services;
        host = services.host();
        addressDelay = new Countdown(host);
        position = Position.in(detail);
        Supplier<String> unreadable = null;
        try {
            link = linkIn(detail);
        } catch (UnreadableLink e) {
            unreadable = e.reason;
        }
        loader = new SetLoader(services, memo, link.contents());
        refusal = unreadable == null ? loader::refusal : unreadable;
        if (unreadable == null) {
            // Rating a Master can take seconds, so the pages wait for it only where their order rests on it.
            boolean rising = style().has(PageStyle.Option.RISING);
            loader.start(rising, () -> {
                layOut();
                host.announce(WorksheetWords.ready(puzzleCount(), pageCount()));
                if (!rising) {
                    loader.rateMasters(0, this::layOut);
                }
            });
        }
    }

    /** Why the set cannot be shown; empty where it can. */
    public String refusal() {
        return refusal.get();
    }

    public boolean isChecking() {
        return layout == null && loader.engineCall.isUnderWay();
    }

    public int checkedCount() {
        return loader.puzzles.size();
    }

    public int puzzleCount() {
        return link.contents().puzzleCount();
    }

    public int pageCount() {
        return link.contents().pageCount(style().perPage());
    }

    public int largestSize() {
        return layout == null ? 0 : layout.largestSize;
    }

    /** Other than {@code SAVED} while this set, or anything else, is only in the page's memory. */
    public SaveStatus status() {
        return services.library().status();
    }

    public PageStyle style() {
        return link.style();
    }

    public void restyle(PageStyle style) {
        link = new SetLink(style, link.contents());
        if (layout != null) {
            layOut();
        }
        addressDelay.start(ADDRESS_DELAY_MILLIS, () -> moveTo(position));
    }

    public int weekCount() {
        return link.contents() instanceof SetContents.Planned planned
                ? planned.plan().weeks()
                : 1;
    }

    /** From 1, or {@link #ALL_WEEKS}. */
    public int week() {
        return position.week() <= weekCount() ? position.week() : ALL_WEEKS;
    }

    public void chooseWeek(int week) {
        moveTo(new Position(week, view(), 0));
    }

    /** Of the chosen week, and none until the set is loaded. */
    public List<Sheet> sheets() {
        return layout == null ? List.of() : ofWeek(layout.sheets, week());
    }

    /** The same sheets, in runs that a browser can print at once. */
    public List<List<Sheet>> parts() {
        List<Sheet> sheets = sheets();
        int cellsOnAPage = style().perPage() * largestSize() * largestSize();
        int most = Math.min(MOST_PAGES_PRINTED, MOST_CELLS_PRINTED / Math.max(1, cellsOnAPage));
        List<List<Sheet>> parts = new ArrayList<>();
        for (int from = 0; from < sheets.size(); from += most) {
            parts.add(sheets.subList(from, Math.min(sheets.size(), from + most)));
        }
        return parts;
    }

    public List<Sheet.Exercise> exercises() {
        return layout == null ? List.of() : ofWeek(layout.exercises, week());
    }

    /** One for each group. A link serves one week, which is the first where none is chosen. */
    public List<ClassLink> classLinks() {
        return layout == null ? List.of() : ofWeek(layout.classLinks, Math.max(1, week()));
    }

    /** Those of every week, in the order of the exercises' numbers. */
    public List<Grid> answers() {
        return layout == null ? List.of() : layout.answers;
    }

    /** The key of the chosen week, yet to be written. The set must be loaded. */
    public AnswerKey key() {
        return new AnswerKey(sheets(), weekCount() > 1 ? week() : ALL_WEEKS, answers());
    }

    public void share() {
        host.share(sheets().get(0).title(), link.route());
    }

    public void share(ClassLink pupils) {
        host.share(sheets().get(0).title(), pupils.route());
    }

    public View view() {
        return position.view();
    }

    public void open(View view) {
        moveTo(position);
        host.go(new Position(position.week(), view, 0).after(link));
    }

    /**
     * Follows the browser to another view of this set, where the address is one. What was chosen in the last view
     * holds, though the history's older entry does not know of it.
     */
    public boolean follows(String detail) {
        Position next = Position.in(detail);
        try {
            if (next.view() == view()
                    || layout == null
                    || !linkIn(detail).contents().equals(link.contents())) {
                return false;
            }
        } catch (UnreadableLink e) {
            return false;
        }
        moveTo(new Position(position.week(), next.view(), next.puzzle()));
        return true;
    }

    /** From the pages to the form, and from any other view to the pages. */
    public void back() {
        Route pages = new Position(position.week(), View.PAGES, 0).after(link);
        host.back(view() == View.PAGES || layout == null ? Place.WORKSHEETS.route() : pages);
    }

    /** Empty in any other view, and until the set is loaded. */
    public Optional<Presentation> presentation() {
        if (presentation == null && view() == View.PRESENTING && layout != null) {
            presentation = new Presentation(
                    services,
                    exercises(),
                    style().signs(),
                    position.puzzle() - exercises().get(0).number(),
                    chosen -> moveTo(new Position(position.week(), view(), chosen.number())));
        }
        return Optional.ofNullable(presentation);
    }

    public void leave() {
        loader.engineCall.cancel();
        if (presentation != null) {
            presentation.leave();
        }
        presentation = null;
    }

    private void layOut() {
        layout = new SetLayout(style(), loader);
        new PastSets(services.library()).keep(link);
    }

    /** Every week has as many of everything. */
    private <T> List<T> ofWeek(List<T> all, int week) {
        int each = all.size() / weekCount();
        return week == ALL_WEEKS ? all : all.subList((week - 1) * each, week * each);
    }

    private void moveTo(Position next) {
        position = next;
        host.rewriteAddress(position.after(link));
    }

    private static SetLink linkIn(String detail) throws UnreadableLink {
        return SetLink.read(new Fields(detail, '/').text());
    }
}
