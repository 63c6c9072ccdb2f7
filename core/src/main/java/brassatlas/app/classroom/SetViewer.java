package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.SaveStatus;
import brassatlas.text.PuzzleWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A set opened from the teacher's link. Nothing is shown until every puzzle is proved. */
public final class SetViewer {
    /** Some browsers refuse to rewrite the address as often as a title is typed. */
    private static final int ADDRESS_DELAY_MILLIS = 400;

    private final Host host;
    private final PastSets pastSets;
    private final SetLoader loader;
    private SetLink link = new SetLink(PageStyle.DEFAULT, List.of());
    private @Nullable SetLayout layout;
    private SaveStatus status = SaveStatus.SAVED;
    private String unreadable = "";
    private boolean answersWanted;
    private boolean printing;
    private int restyles;
    private Runnable rewriteAddress;

    public SetViewer(Services services, String detail) {
        this(services, new DealMemo(), detail);
    }

    public SetViewer(Services services, DealMemo memo, String detail) {
        host = services.host();
        rewriteAddress = () -> host.rewriteAddress(link.route());
        pastSets = new PastSets(services.library());
        try {
            link = SetLink.read(detail);
        } catch (SetLink.Unreadable e) {
            unreadable = e.reason();
        }
        loader = new SetLoader(services, memo, link.contents());
        if (unreadable.isEmpty()) {
            loader.start(() -> {
                layOut();
                host.announce(WorksheetWords.ready(puzzleCount(), pageCount()));
            });
        }
    }

    /** Why the set cannot be shown; empty where it can. */
    public String refusal() {
        return unreadable.isEmpty() ? loader.refusal() : unreadable;
    }

    public boolean isChecking() {
        return loader.isUnderWay();
    }

    public int puzzleCount() {
        return link.contents().puzzleCount();
    }

    public int checkedCount() {
        return loader.puzzles().size();
    }

    public int pageCount() {
        return link.contents().pageCount(style().perPage());
    }

    public int largestSize() {
        List<Puzzle> puzzles = link.contents() instanceof SetContents.Listed listed
                ? listed.puzzles()
                : SetLayout.puzzlesOf(exercises());
        int largest = 0;
        for (Puzzle puzzle : puzzles) {
            largest = Math.max(largest, puzzle.size());
        }
        return largest;
    }

    /** Those examined so far. */
    public List<Sheet.Exercise> exercises() {
        if (layout != null) {
            return layout.exercises();
        }
        List<Sheet.Exercise> soFar = new ArrayList<>();
        loader.puzzles()
                .forEach(proved -> soFar.add(new Sheet.Exercise(soFar.size() + 1, proved.puzzle(), proved.level())));
        return soFar;
    }

    public List<Sheet> sheets() {
        return layout == null ? List.of() : layout.sheets();
    }

    /** One for each week and group. */
    public List<ClassLink> classLinks() {
        return layout == null ? List.of() : layout.classLinks();
    }

    /** Whether it could be kept among the past sets. */
    public SaveStatus status() {
        return status;
    }

    public PageStyle style() {
        return link.style();
    }

    /** The teacher's own rules, or else those of the first page, to be edited. */
    public String rules() {
        return sheets().isEmpty() ? "" : sheets().get(0).rules();
    }

    public void restyle(PageStyle style) {
        link = new SetLink(style, link.contents());
        if (layout != null) {
            layOut();
        }
        int restyle = ++restyles;
        host.later(ADDRESS_DELAY_MILLIS, () -> {
            if (restyle == restyles) {
                rewriteAddress.run();
            }
        });
    }

    void onRestyled(Runnable rewriteAddress) {
        this.rewriteAddress = rewriteAddress;
    }

    SetLink link() {
        return link;
    }

    /** Whether it has loaded the puzzles of this link, in whatever style. */
    boolean holds(String detail) {
        try {
            return layout != null && SetLink.read(detail).contents().equals(link.contents());
        } catch (SetLink.Unreadable e) {
            return false;
        }
    }

    public boolean areAnswersWanted() {
        return answersWanted;
    }

    public void wantAnswers(boolean wanted) {
        answersWanted = wanted;
    }

    /** While the browser prints, the answers leave the page altogether. */
    public void setPrinting(boolean printing) {
        this.printing = printing;
    }

    public boolean isPrinting() {
        return printing;
    }

    /** One for each exercise while they are to be shown, and otherwise none. */
    public List<Grid> shownAnswers() {
        return answersWanted && !printing ? answers() : List.of();
    }

    public void share() {
        host.share(title(), link.route());
    }

    public void share(ClassLink pupils) {
        host.share(title(), pupils.route());
    }

    public void leave() {
        loader.cancel();
    }

    public String title() {
        String title = style().title().trim();
        if (!title.isEmpty()) {
            return title;
        }
        Set<Game> games = new TreeSet<>();
        loader.puzzles().forEach(proved -> games.add(proved.puzzle().game()));
        return games.size() == 1 ? PuzzleWords.game(games.iterator().next()) : translated(WorksheetWords.PUZZLES);
    }

    /** One for each exercise, for the answer key. */
    public List<Grid> answers() {
        return layout == null ? List.of() : layout.answers();
    }

    private void layOut() {
        layout = new SetLayout(title(), style(), loader);
        status = pastSets.keep(link);
    }
}
