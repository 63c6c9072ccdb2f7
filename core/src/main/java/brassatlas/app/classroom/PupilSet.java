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
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.store.Chart;
import brassatlas.store.Fields;
import brassatlas.store.Progress;
import brassatlas.store.Summary;
import brassatlas.text.ClassWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A pupil link, opened. Bare, it goes to the first puzzle that is not finished; with a number after it, to that puzzle;
 * with {@link Assignment#AFTER} and a number, to the next unfinished one; and with {@link Assignment#ALL} it shows them
 * all. Where a group has several sheets, it asks which, unless a board played lately tells.
 */
public final class PupilSet {
    /** Follows a link of several sheets to ask for the sheet in any case. */
    private static final String SHEETS = "sheets";

    private static final int BOARDS_LOOKED_AT = 24;

    /** One puzzle of the overview, with its number on paper. */
    public record Task(int number, Puzzle puzzle, Progress progress, Route route) {
        public String caption() {
            boolean begun = progress.kind() == Progress.Kind.IN_PROGRESS;
            return WorksheetWords.facts(
                    List.of(WorksheetWords.puzzle(number), begun ? translated(ClassWords.BEGUN) : ""));
        }
    }

    private final Services services;
    private final DealMemo memo;
    private final EngineCall engineCall;
    private final String wanted;
    private final List<Task> tasks = new ArrayList<>();
    private PupilLink link = new PupilLink(false, Signs.USUAL, 0, new SetContents.Listed(List.of()));
    /** From 1, or 0 until it is known. */
    private int sheet;

    private Supplier<String> refusal = () -> "";
    private boolean busy;
    private boolean left;

    public PupilSet(Services services, DealMemo memo, String detail) {
        this.services = services;
        this.memo = memo;
        engineCall = new EngineCall(services);
        Fields parts = new Fields(detail, '/');
        String text = parts.text();
        wanted = parts.hasMore() ? parts.rest() : "";
        try {
            link = PupilLink.read(text);
            sheet = sheetIn(text, link);
            sheet = sheet > 0 || wanted.equals(SHEETS) ? sheet : lastSheetPlayed();
            if (sheet == 0) {
                // Back must find the question again. The bare link would by then lead on to the board.
                services.host().rewriteAddress(question());
            }
            load();
        } catch (UnreadableLink e) {
            refusal = e.reason;
        }
    }

    /** Empty while all is well. */
    public String refusal() {
        return refusal.get();
    }

    public boolean canTryAgain() {
        return sheet > 0;
    }

    /** Whether it is still dealing, or on its way to a board. */
    public boolean isBusy() {
        return busy;
    }

    /** The sheets to choose from; none once the sheet is known. */
    public List<Route> sheets() {
        List<Route> sheets = new ArrayList<>();
        while (sheet == 0 && sheets.size() < link.sheetCount()) {
            sheets.add(Place.SET.route(address(sheets.size() + 1)));
        }
        return sheets;
    }

    /** Where there are several sheets, the way back to the choice, for a pupil who has the wrong one. */
    public Optional<Route> sheetChoice() {
        return Optional.of(question()).filter(any -> link.sheetCount() > 1);
    }

    public int sheet() {
        return sheet;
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

    public void load() {
        refusal = () -> "";
        busy = sheet > 0;
        if (link.work() instanceof SetContents.Listed listed && hasMathrax(listed.puzzles())) {
            // A pasted Mathrax may be a chart, whose progress is saved under its number.
            services.catalog().atlas(atlas -> gather(atlas::find), this::failToLoad);
        } else if (busy) {
            gather(puzzle -> Optional.empty());
        }
    }

    public void leave() {
        left = true;
        engineCall.cancel();
    }

    /** Gets the puzzles in order, and no further than the one that is wanted. */
    private void gather(Function<Puzzle, Optional<Chart>> charts) {
        PupilLink own = link.sheet(sheet - 1);
        int count = own.work().puzzleCount();
        while (tasks.size() < count) {
            Puzzle puzzle = left ? null : puzzleAt(own.work(), tasks.size(), () -> gather(charts));
            if (puzzle == null) {
                return;
            }
            Assignment assignment =
                    new Assignment(tasks.size() + 1, count, own.hints(), own.signs(), own.before(), address(sheet));
            Progress progress = charts.apply(puzzle)
                    .map(chart -> services.library().chart(chart.number()))
                    .orElseGet(() -> services.library().plain(puzzle));
            tasks.add(new Task(assignment.number(), puzzle, progress, assignment.route(puzzle)));
            if (isWanted(assignment.place(), progress)) {
                open(assignment.route(puzzle));
                return;
            }
        }
        Host host = services.host();
        busy = wanted.startsWith(Assignment.AFTER);
        if (busy && unfinished().isEmpty()) {
            host.later(0, () -> host.up(overview()));
        } else if (busy) {
            open(unfinished().get(0).route());
        }
        host.redraw();
    }

    private boolean isWanted(int place, Progress progress) {
        if (wanted.startsWith(Assignment.AFTER)) {
            return !progress.isFinished() && place > Fields.numberIn(wanted.substring(Assignment.AFTER.length()), '.');
        }
        return wanted.isEmpty() ? !progress.isFinished() : place == Fields.numberIn(wanted, '.');
    }

    /** The overview takes the bare link's place in the history, so that Back from any puzzle leads there. */
    private void open(Route board) {
        if (wanted.isEmpty()) {
            services.host().rewriteAddress(overview());
            services.host().go(board);
        } else {
            services.host().redirect(board);
        }
    }

    /** Null while it is being dealt, and where it cannot be. The board's screen proves a listed one. */
    private @Nullable Puzzle puzzleAt(PupilLink.Work work, int index, Runnable onDealt) {
        if (!(work instanceof PupilLink.Dealt dealt)) {
            return ((SetContents.Listed) work).puzzles().get(index);
        }
        DealRequest request =
                dealt.batch().request(dealt.batch().order(dealt.risingPerPage()).get(index));
        Deal deal = memo.find(request).orElse(null);
        if (deal instanceof Deal.Dealt found) {
            return found.proved().puzzle();
        } else if (deal == null) {
            memo.fetch(engineCall, request, onDealt, this::failToLoad);
        } else {
            refusal = UnreadableLink.damaged().reason;
        }
        return null;
    }

    private void failToLoad() {
        refusal = () -> translated(ShellWords.NOT_LOADED);
        services.host().redraw();
    }

    private Route question() {
        return Place.SET.route(link.route().detail() + "/" + SHEETS);
    }

    private Route overview() {
        return Place.SET.route(address(sheet) + "/" + Assignment.ALL);
    }

    /** In a link of several sheets, the chosen one follows a full stop. */
    private String address(int chosen) {
        return link.route().detail() + (link.sheetCount() > 1 ? "." + chosen : "");
    }

    private static int sheetIn(String address, PupilLink link) {
        int chosen = link.sheetCount() > 1 ? Fields.numberIn(address.substring(address.indexOf('.') + 1), '.') : 1;
        return chosen <= link.sheetCount() ? chosen : 0;
    }

    /** Goes by the puzzles, so a sheet that was opened by its own printed code counts too. */
    private int lastSheetPlayed() {
        for (Summary board : services.library().newest(BOARDS_LOOKED_AT)) {
            Optional<PupilLink.Work> played = Assignment.of(board).flatMap(PupilSet::workOf);
            for (int index = 0; played.isPresent() && index < link.sheetCount(); index++) {
                if (link.sheet(index).work().equals(played.get())) {
                    return index + 1;
                }
            }
        }
        return 0;
    }

    private static Optional<PupilLink.Work> workOf(Assignment assignment) {
        try {
            PupilLink link = PupilLink.read(assignment.set());
            return Optional.of(link.sheet(sheetIn(assignment.set(), link) - 1).work());
        } catch (UnreadableLink e) {
            return Optional.empty();
        }
    }

    private static boolean hasMathrax(List<Puzzle> puzzles) {
        boolean found = false;
        for (Puzzle puzzle : puzzles) {
            found |= puzzle.game() == Game.MATHRAX;
        }
        return found;
    }
}
