package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.play.Assignment;
import brassatlas.engine.DealRequest;
import brassatlas.proof.Deal;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Fields;
import brassatlas.store.Progress;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A pupil link, opened. Bare, it goes to the first puzzle that is not finished; with a number after it, to that puzzle;
 * and with {@link Assignment#ALL} it shows them all. Where a group has several sheets, it first asks which.
 */
public final class PupilSet {
    /** One puzzle of the overview. */
    public record Task(int number, Puzzle puzzle, Progress progress, Route route) {}

    private final Services services;
    private final DealMemo memo;
    private final EngineCall engineCall;
    private final String text;
    private final String wanted;
    private final List<Task> tasks = new ArrayList<>();
    private PupilLink link = new PupilLink(false, Signs.USUAL, new PupilLink.Listed(List.of()));
    private String refusal = "";
    private boolean readable;
    private boolean leaving;

    public PupilSet(Services services, DealMemo memo, String detail) {
        this.services = services;
        this.memo = memo;
        engineCall = new EngineCall(services);
        Fields parts = new Fields(detail, '/');
        text = parts.text();
        wanted = parts.hasMore() ? parts.rest() : "";
        try {
            link = PupilLink.read(text);
            readable = true;
        } catch (SetLink.Unreadable e) {
            refusal = e.reason();
        }
        load();
    }

    /** Empty while all is well. */
    public String refusal() {
        return refusal;
    }

    public boolean canTryAgain() {
        return readable;
    }

    /** Whether it is still dealing, or on its way to a board. */
    public boolean isBusy() {
        return engineCall.isUnderWay() || leaving;
    }

    /** The links of the sheets to choose from; none where there is only one. */
    public List<Route> sheets() {
        List<Route> sheets = new ArrayList<>();
        if (link.work() instanceof PupilLink.Dealt dealt && dealt.batch().sheets() > 1) {
            for (int sheet = 0; sheet < dealt.batch().sheets(); sheet++) {
                sheets.add(new PupilLink(
                                link.hints(),
                                link.signs(),
                                new PupilLink.Dealt(dealt.batch().sheet(sheet), dealt.risingPerPage()))
                        .route());
            }
        }
        return sheets;
    }

    public List<Task> tasks() {
        return tasks;
    }

    public Signs signs() {
        return link.signs();
    }

    public List<Task> unfinished() {
        List<Task> unfinished = new ArrayList<>(tasks);
        unfinished.removeIf(task -> task.progress().isFinished());
        return unfinished;
    }

    /** Gets the puzzles in order, and no further than the one that is wanted. */
    public void load() {
        if (!readable || !sheets().isEmpty()) {
            return;
        }
        refusal = "";
        while (tasks.size() < count()) {
            Puzzle puzzle = puzzleAt(tasks.size()).orElse(null);
            if (puzzle == null) {
                return;
            }
            int number = tasks.size() + 1;
            Route board = new Assignment(number, count(), link.hints(), link.signs(), text).route(puzzle);
            Task task = new Task(number, puzzle, services.library().plain(puzzle), board);
            tasks.add(task);
            if (wanted.isEmpty() ? !task.progress().isFinished() : wanted.equals(String.valueOf(number))) {
                leaving = true;
                open(board);
                return;
            }
        }
    }

    public void leave() {
        engineCall.cancel();
    }

    /** The overview takes the bare link's place in the history, so that Back from any puzzle leads there. */
    private void open(Route board) {
        Host host = services.host();
        if (wanted.isEmpty()) {
            host.rewriteAddress(Place.SET.route(text + "/" + Assignment.ALL));
            host.go(board);
        } else {
            host.redirect(board);
        }
    }

    private int count() {
        return link.work() instanceof PupilLink.Dealt dealt
                ? dealt.batch().size()
                : ((PupilLink.Listed) link.work()).puzzles().size();
    }

    /** Empty while it is being dealt, and where it cannot be. The board's screen proves a listed one. */
    private Optional<Puzzle> puzzleAt(int index) {
        if (!(link.work() instanceof PupilLink.Dealt dealt)) {
            return Optional.of(((PupilLink.Listed) link.work()).puzzles().get(index));
        }
        DealRequest request =
                dealt.batch().request(dealt.batch().order(dealt.risingPerPage()).get(index));
        Deal deal = memo.find(request).orElse(null);
        if (deal instanceof Deal.Dealt found) {
            return Optional.of(found.proved().puzzle());
        } else if (deal == null) {
            memo.fetch(engineCall, request, this::load, () -> refusal = translated(ShellWords.NOT_LOADED));
        } else {
            refusal = translated(WorksheetWords.DAMAGED_LINK);
        }
        return Optional.empty();
    }
}
