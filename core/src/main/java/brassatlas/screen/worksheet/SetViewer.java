package brassatlas.screen.worksheet;

import static brassatlas.text.Message.translated;

import brassatlas.engine.ExamineRequest;
import brassatlas.engine.Verdict;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Puzzle;
import brassatlas.records.TextFile;
import brassatlas.screen.Errand;
import brassatlas.screen.Host;
import brassatlas.screen.Services;
import brassatlas.text.PuzzleWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;

/** A set opened from its link. Anyone can write a link, so each puzzle is examined before any is shown. */
public final class SetViewer {
    /** Some browsers refuse to rewrite the address as often as a title is typed. */
    private static final int ADDRESS_DELAY_MILLIS = 400;

    private final Host host;
    private final Errand errand;
    private final List<Sheet.Exercise> exercises = new ArrayList<>();
    private final List<Grid> answers = new ArrayList<>();
    private SetLink link = new SetLink(PageStyle.DEFAULT, List.of());
    private List<Sheet> sheets = List.of();
    private String refusal = "";
    private boolean answersWanted;
    private boolean printing;
    private boolean addressIsStale;

    public SetViewer(Services services, String detail) {
        host = services.host();
        errand = new Errand(services);
        try {
            link = SetLink.read(detail);
            examineNext();
        } catch (SetLink.Unreadable e) {
            refusal = e.reason();
        }
    }

    /** Why the set cannot be shown; empty where it can. */
    public String refusal() {
        return refusal;
    }

    public boolean isChecking() {
        return errand.isUnderWay();
    }

    public int puzzleCount() {
        return link.puzzles().size();
    }

    public int largestSize() {
        int largest = 0;
        for (Puzzle puzzle : link.puzzles()) {
            largest = Math.max(largest, puzzle.size());
        }
        return largest;
    }

    /** Those examined so far. */
    public List<Sheet.Exercise> exercises() {
        return exercises;
    }

    public List<Sheet> sheets() {
        return sheets;
    }

    public PageStyle style() {
        return link.style();
    }

    public void restyle(PageStyle style) {
        link = new SetLink(style, link.puzzles());
        layOut();
        if (!addressIsStale) {
            addressIsStale = true;
            host.later(ADDRESS_DELAY_MILLIS, () -> {
                addressIsStale = false;
                host.rewriteAddress(link.route());
            });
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

    /** One for each exercise while they are to be shown, and otherwise none. */
    public List<Grid> shownAnswers() {
        return answersWanted && !printing ? answers : List.of();
    }

    public void downloadAnswers() {
        host.download(new TextFile(
                translated(WorksheetWords.ANSWERS_FILE), WorksheetWords.answers(title(), exercises, answers)));
    }

    public void share() {
        host.share(title(), link.route());
    }

    public void leave() {
        errand.cancel();
    }

    private String title() {
        String title = style().title().trim();
        return title.isEmpty() ? PuzzleWords.game(link.puzzles().get(0).game()) : title;
    }

    private void examineNext() {
        int number = exercises.size() + 1;
        errand.ask(
                new ExamineRequest(link.puzzles().get(number - 1)),
                verdict -> {
                    if (!(verdict instanceof Verdict.Proved proved)) {
                        refusal = WorksheetWords.unplayable(number, (Verdict.Unplayable) verdict);
                        return;
                    }
                    exercises.add(new Sheet.Exercise(number, proved.puzzle(), proved.level()));
                    answers.add(proved.answer());
                    if (number < puzzleCount()) {
                        examineNext();
                    } else {
                        layOut();
                        host.announce(WorksheetWords.ready(puzzleCount(), sheets.size()));
                    }
                },
                () -> refusal = translated(ShellWords.NOT_LOADED));
    }

    private void layOut() {
        sheets = Sheet.of(title(), style().withSlash(style().slash() || style().needsSlash(largestSize())), exercises);
    }
}
