package brassatlas.app.play;

import brassatlas.app.Chime;
import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.Settings;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Attempt;
import brassatlas.game.Board;
import brassatlas.game.BoardId;
import brassatlas.game.Clashes;
import brassatlas.game.Event;
import brassatlas.game.Mode;
import brassatlas.game.Origin;
import brassatlas.input.Command;
import brassatlas.input.InputState;
import brassatlas.input.Pointer;
import brassatlas.input.Selection;
import brassatlas.input.Zoom;
import brassatlas.puzzle.Line;
import brassatlas.store.Races;
import brassatlas.text.DailyWords;
import brassatlas.text.MoveWords;
import brassatlas.text.PlayWords;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The play screen: builds its parts, and keeps them in step with the live board. */
public final class PlayPresenter {
    private static final int LINE_BUZZ_MILLIS = 25;
    private static final int MOVE_BUZZ_MILLIS = 8;

    private final Services services;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final Panels panels;
    private final CombinationSheet combinations;
    private final Zoom zoom;
    private final PlayView playView;

    private final NewBoard newBoard;
    private final Consumer<LiveBoard> afterMove;
    private final Commands commands;
    private final PlayKeys keys;
    private PlayDialog dialog = PlayDialog.NONE;
    private PrintPreview printPreview;
    private @Nullable Handover handover;
    private @Nullable FinishSummary finish;
    private final boolean raced;
    private @Nullable RaceLine raceLine;
    private LongConsumer clock = millis -> {};
    private Board seenBoard;
    private int seenRevision;
    private int seenMistakes;
    private int sharedRevision = -1;
    private Optional<Assignment> assignment = Optional.empty();

    public PlayPresenter(Services services, LiveBoard liveBoard, BoardSupply supply) {
        this(services, liveBoard, supply, supply::prepareAfter);
    }

    /** A chart leads on to another chart, so it deals nothing ahead, and downloads without the means to. */
    public static PlayPresenter ofChart(Services services, LiveBoard liveBoard, BoardSupply supply) {
        return new PlayPresenter(services, liveBoard, supply, moved -> {});
    }

    private PlayPresenter(Services services, LiveBoard liveBoard, BoardSupply supply, Consumer<LiveBoard> afterMove) {
        this.afterMove = afterMove;
        this.services = services;
        this.liveBoard = liveBoard;
        Board board = liveBoard.board();
        InputState state = new InputState(
                board.puzzle(),
                services.settings().styleFor(board.puzzle().game()),
                BoardInput.startingCursor(services.host(), board));
        this.panels = new Panels(services.library(), liveBoard, state.selection());
        this.input = new BoardInput(services, liveBoard, state, panels);
        this.combinations = new CombinationSheet(liveBoard);
        this.zoom = new Zoom(board.size());
        this.playView = new PlayView(liveBoard, services.settings(), input, panels);
        this.commands = new Commands(services, this);
        this.keys = new PlayKeys(services, liveBoard, input, commands::run);
        this.printPreview = PrintPreview.clean(board);
        this.newBoard = new NewBoard(supply, board.puzzle().game(), services.host()::redirect);
        this.raced = Races.mayHave(services.library(), BoardId.of(liveBoard.origin(), board.puzzle()));
        this.seenBoard = liveBoard.board();
        this.seenRevision = liveBoard.revision();
        this.seenMistakes = liveBoard.attempt().mistakes();
        liveBoard.onChange(this::liveBoardChanged);
        tick();
    }

    public LiveBoard liveBoard() {
        return liveBoard;
    }

    /** Present where the board is one of a teacher's set. */
    public Optional<Assignment> assignment() {
        return assignment;
    }

    public void assign(Assignment set) {
        assignment = Optional.of(set);
        playView.insistOn(set.signs());
    }

    /** Whether Hint and Check are on offer. */
    public boolean allowsHints() {
        return assignment.isEmpty() || assignment.get().hints();
    }

    /** The clock is told the time played, now and whenever it may have changed. A tick redraws nothing else. */
    public void showTimeBy(LongConsumer shown) {
        clock = shown;
        showTime();
    }

    public Host host() {
        return services.host();
    }

    public PlayView playView() {
        return playView;
    }

    public NewBoard newBoard() {
        return newBoard;
    }

    /** What is shown of the finish, while the board is solved. */
    public FinishSummary finish() {
        if (finish == null) {
            finish = new FinishSummary(services, liveBoard);
            if (liveBoard.isFirstFinish()) {
                liveBoard.recording().ifPresent(solve -> SolveReview.noteLongPauses(services, solve));
            }
        }
        return finish;
    }

    /** Whether it is worth asking for the {@link #raceLine}. An attempt that was begun on paper can beat no time. */
    public boolean mayBeRaced() {
        return raced && liveBoard.attempt().hasTrueTime();
    }

    public RaceLine raceLine() {
        if (raceLine == null) {
            raceLine = new RaceLine(services, liveBoard);
        }
        return raceLine;
    }

    public Commands commands() {
        return commands;
    }

    public PlayKeys keys() {
        return keys;
    }

    public BoardInput input() {
        return input;
    }

    public Selection selection() {
        return input.state().selection();
    }

    public Panels panels() {
        return panels;
    }

    public Zoom zoom() {
        return zoom;
    }

    public CombinationSheet combinations() {
        return combinations;
    }

    public PlayDialog dialog() {
        return dialog;
    }

    public void open(PlayDialog opened) {
        input.cancelStroke();
        dialog = opened;
        printPreview = PrintPreview.clean(liveBoard.board());
    }

    /** Meaningful while {@link PlayDialog#PRINT} is open. */
    public PrintPreview printPreview() {
        return printPreview;
    }

    public void choosePrint(boolean withDigits, boolean withNotes) {
        printPreview = new PrintPreview(printPreview.board(), withDigits, withNotes);
    }

    public void closeDialog() {
        newBoard.cancel();
        dialog = PlayDialog.NONE;
    }

    public void runFromMenu(Command command) {
        closeDialog();
        commands.run(command);
    }

    /** The New dialog shows the deal's progress, and its Cancel. */
    public void dealAnother() {
        newBoard.dealLike(liveBoard.proved(), liveBoard.attempt().mode() != Mode.RELAXED);
        if (newBoard.isDealing()) {
            open(PlayDialog.NEW);
        }
    }

    /** A board that was played as a challenge starts as one again. */
    public void playAgain() {
        boolean challenge = liveBoard.attempt().mode() == Mode.CHALLENGE;
        liveBoard.playAgain();
        if (challenge) {
            liveBoard.chooseChallenge(true);
        }
    }

    public void pageHidden() {
        keys.finishNumber();
        input.cancelStroke();
        liveBoard.pageHidden();
    }

    /** The player has agreed to what the open dialog asks. */
    public void confirm() {
        PlayDialog asked = dialog();
        closeDialog();
        if (asked == PlayDialog.RESTART) {
            panels.open(null);
            liveBoard.play(Event.Mark.RESTART);
        } else if (asked == PlayDialog.ASSISTANCE) {
            commands.consent();
        } else if (asked == PlayDialog.PLAY_AGAIN) {
            playAgain();
        }
    }

    public void pointer(Pointer pointer) {
        if (pointer.phase() == Pointer.Phase.DOWN) {
            keys.finishNumber();
            input.useController(false);
        }
        if (liveBoard.state() == LiveBoard.State.PLAYING && dialog == PlayDialog.NONE) {
            input.follow(zoom.follow(pointer));
        }
    }

    /** A cell has taken the focus. A screen reader may read the selected cells one by one without ending the selection. */
    public void focus(int cell) {
        if (cell != selection().cursor()) {
            keys.finishNumber();
            boolean selected = selection().cells().contains(cell);
            if (selected || !selection().isGathering()) {
                input.moveCursor(cell, selected);
            }
            zoom.reveal(cell);
        }
    }

    /** Escape does the first that applies. An open dialog takes it before it comes here. */
    public void escape() {
        boolean nothingShows =
                liveBoard.state() == LiveBoard.State.SOLVED || liveBoard.state() == LiveBoard.State.PAUSED;
        boolean used = !nothingShows
                && (keys.cancelNumber()
                        || input.cancelStroke()
                        || panels.back()
                        || input.state().releaseLock()
                        || selection().release());
        if (!used) {
            goBack();
        }
    }

    public void goBack() {
        if (assignment.isPresent()) {
            services.host().up(assignment.get().overview());
        } else if (liveBoard.origin() instanceof Origin.Chart) {
            services.host().up(Place.MATHRAX.route());
        } else {
            services.host().back(Place.HOME.route());
        }
    }

    /** From Share until the next move, the other ways to pass the puzzle on are offered too. */
    public boolean wasJustShared() {
        return sharedRevision == seenRevision;
    }

    public void share() {
        closeDialog();
        sharedRevision = seenRevision;
        if (liveBoard.origin() instanceof Origin.Daily daily) {
            services.host()
                    .share(
                            DailyWords.titleAndDate(daily.series(), daily.day()),
                            Route.daily(daily.series(), daily.day()));
        } else {
            services.host().share(PlayWords.shareTitle(liveBoard.proved()), Route.play(seenBoard.puzzle()));
        }
    }

    public void handOver() {
        handover = new Handover(this);
        open(PlayDialog.HANDOVER);
    }

    /** While {@link PlayDialog#HANDOVER} is open. */
    public Handover handover() {
        return Objects.requireNonNull(handover);
    }

    public void download() {
        services.host().download(liveBoard.download());
    }

    public void leave() {
        keys.finishNumber();
        panels.open(null);
        liveBoard.leave();
    }

    private void liveBoardChanged(@Nullable Event step) {
        if (liveBoard.revision() != seenRevision) {
            Board before = seenBoard;
            seenBoard = liveBoard.board();
            seenRevision = liveBoard.revision();
            input.cancelStroke();
            panels.boardChanged();
            playView.mark(playView.findings().stillTrueOn(seenBoard));
            finish = null;
            dialog = dialog == PlayDialog.RACE ? PlayDialog.NONE : dialog;
            afterMove.accept(liveBoard);
            giveFeedback(before, step, seenBoard);
            if (liveBoard.state() != LiveBoard.State.PLAYING) {
                zoom.showAll();
            }
        }
        if (step != null
                && liveBoard.state() == LiveBoard.State.PLAYING
                && liveBoard.conflict().isEmpty()) {
            host().redrawParts();
        } else {
            showTime();
            host().redraw();
        }
    }

    private void giveFeedback(Board before, @Nullable Event step, Board after) {
        List<Line> completed = Clashes.linesCompleted(before.digits(), after.digits());
        playView.glint(host(), completed);
        if (services.settings().isOn(Settings.Switch.HAPTICS)) {
            host().vibrate(completed.isEmpty() ? MOVE_BUZZ_MILLIS : LINE_BUZZ_MILLIS);
        }
        if (services.settings().isOn(Settings.Switch.SOUND)) {
            Chime move = before.digits().equals(after.digits()) ? Chime.NOTE : Chime.ENTRY;
            host().sound(liveBoard.attempt().isSolved() ? Chime.SOLVED : completed.isEmpty() ? move : Chime.LINE);
        }
        Attempt attempt = liveBoard.attempt();
        host().announce(MoveWords.change(before, step, after)
                + MoveWords.fault(before, after, playView.clashes())
                + MoveWords.outcome(after, attempt, attempt.mistakes() > seenMistakes));
        seenMistakes = attempt.mistakes();
    }

    /** Wakes as the clock turns to its next second. */
    private void tick() {
        liveBoard.tick();
        int intoSecond = showTime();
        host().laterQuietly(liveBoard.state() == LiveBoard.State.PLAYING ? 1005 - intoSecond : 1000, this::tick);
    }

    /** Returns the milliseconds since the clock turned. */
    private int showTime() {
        long millis = liveBoard.attempt().millis();
        clock.accept(millis);
        return (int) (millis % 1000);
    }
}
