package brassatlas.app.classroom;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.store.Fields;
import brassatlas.store.MalformedException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a teacher has out of a set: one week or all, as pages, as a pupil link or on the projector. The address says
 * which, after the set's own link, so that Back and a reload come to the right place.
 */
public final class SetDesk {
    public static final int ALL_WEEKS = 0;

    public enum View {
        PAGES,
        PUPIL_LINK,
        PRESENTING
    }

    /** What follows the link. The week and the puzzle count from 1. */
    private record Bookmark(int week, View view, int puzzle) {
        static final Bookmark START = new Bookmark(ALL_WEEKS, View.PAGES, 0);

        static Bookmark in(String detail) {
            try {
                Fields fields = new Fields(detail, '/');
                fields.text();
                return new Bookmark(fields.number(), fields.oneOf(View.values()), fields.number());
            } catch (MalformedException e) {
                return START;
            }
        }

        Route after(SetLink link) {
            String mark = equals(START)
                    ? ""
                    : "/" + week + "/" + List.of(View.values()).indexOf(view) + "/" + puzzle;
            return Place.WORKSHEETS.route(link.route().detail() + mark);
        }
    }

    private final Services services;
    private final SetViewer viewer;
    private Bookmark bookmark;
    private @Nullable Presentation presentation;

    public SetDesk(Services services, DealMemo memo, String detail) {
        this.services = services;
        bookmark = Bookmark.in(detail);
        viewer = new SetViewer(services, memo, linkIn(detail));
        viewer.onRestyled(this::rewriteAddress);
    }

    /**
     * Follows the browser to another view of this set, where the address is one. What was chosen in the last view
     * holds, though the history's older entry does not know of it.
     */
    public boolean follows(String detail) {
        Bookmark next = Bookmark.in(detail);
        if (next.view() == view() || !viewer.holds(linkIn(detail))) {
            return false;
        }
        mark(new Bookmark(bookmark.week(), next.view(), next.puzzle()));
        return true;
    }

    public SetViewer viewer() {
        return viewer;
    }

    public View view() {
        return bookmark.view();
    }

    public void open(View view) {
        rewriteAddress();
        services.host().go(new Bookmark(bookmark.week(), view, 0).after(viewer.link()));
    }

    /** From the pages to the form, and from any other view to the pages. */
    public void back() {
        Route pages = new Bookmark(bookmark.week(), View.PAGES, 0).after(viewer.link());
        services.host().back(view() == View.PAGES || sheets().isEmpty() ? Place.WORKSHEETS.route() : pages);
    }

    public void leave() {
        viewer.leave();
        if (presentation != null) {
            presentation.leave();
        }
        presentation = null;
    }

    public int weekCount() {
        List<ClassLink> links = viewer.classLinks();
        return links.isEmpty() ? 1 : links.get(links.size() - 1).week() + 1;
    }

    /** From 1, or {@link #ALL_WEEKS}. */
    public int week() {
        return bookmark.week() <= weekCount() ? bookmark.week() : ALL_WEEKS;
    }

    public void chooseWeek(int week) {
        mark(new Bookmark(week, view(), 0));
    }

    public List<Sheet> sheets() {
        return ofWeek(viewer.sheets());
    }

    public List<Sheet.Exercise> exercises() {
        return ofWeek(viewer.exercises());
    }

    /** One for each group. A link serves one week, which is the first where none is chosen. */
    public List<ClassLink> classLinks() {
        List<ClassLink> links = ofWeek(viewer.classLinks());
        return links.subList(0, viewer.classLinks().size() / weekCount());
    }

    public void downloadKey() {
        services.host().download(AnswerKey.of(viewer.title(), sheets(), viewer.answers()));
    }

    /** Empty in any other view, and until the set is loaded. */
    public Optional<Presentation> presentation() {
        if (presentation == null && view() == View.PRESENTING && !sheets().isEmpty()) {
            presentation =
                    new Presentation(services, exercises(), viewer.style().signs());
            presentation.choose(bookmark.puzzle() - exercises().get(0).number());
            presentation.onChosen(chosen -> mark(new Bookmark(bookmark.week(), view(), chosen.number())));
        }
        return Optional.ofNullable(presentation);
    }

    /** Every week has as many of everything. */
    private <T> List<T> ofWeek(List<T> all) {
        int each = all.size() / weekCount();
        return week() == ALL_WEEKS ? all : all.subList((week() - 1) * each, week() * each);
    }

    private void mark(Bookmark next) {
        bookmark = next;
        rewriteAddress();
    }

    private void rewriteAddress() {
        services.host().rewriteAddress(bookmark.after(viewer.link()));
    }

    private static String linkIn(String detail) {
        return new Fields(detail, '/').text();
    }
}
