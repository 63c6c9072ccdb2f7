package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Board;
import brassatlas.game.Edits;
import brassatlas.game.Event;
import brassatlas.game.Move;
import brassatlas.input.Command;
import brassatlas.input.Direction;
import brassatlas.input.Selection;
import brassatlas.puzzle.Clue;
import brassatlas.text.ClueWords;
import brassatlas.text.MoveWords;
import brassatlas.text.SelectionWords;
import brassatlas.text.TrialWords;
import java.util.List;

/** The one table that takes a {@link Command} to its action on the play screen, wherever the command came from. */
public final class Commands {
    private final Services services;
    private final PlayPresenter play;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final Selection selection;
    private final Panels panels;
    private final Toolbox toolbox;
    private Command.Tool awaitingConsent = Command.Tool.HINT;

    Commands(Services services, PlayPresenter play) {
        this.services = services;
        this.play = play;
        this.liveBoard = play.liveBoard();
        this.input = play.input();
        this.selection = play.selection();
        this.panels = play.panels();
        this.toolbox = new Toolbox(services.library(), liveBoard.proved());
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    public void run(Command command) {
        if (!(command instanceof Command.Hold)) {
            play.keys().finishNumber();
            input.cancelStroke();
        }
        if (liveBoard.state() != LiveBoard.State.PLAYING && !worksOutsidePlay(command)) {
            return;
        }
        toolbox.noteUse(command);
        if (command instanceof Command.Tool tool) {
            use(tool);
        } else if (command instanceof Command.Digit || command instanceof Command.Lock) {
            input.pickDigit(command);
        } else if (command instanceof Command.Hold) {
            input.enter(command);
        } else if (command instanceof Command.Note note) {
            input.toggleNote(note.digit());
        } else if (command instanceof Command.Colour colour) {
            colour(colour.colour());
        } else if (command instanceof Command.Step step) {
            step(step.direction(), false);
        } else if (command instanceof Command.Extend extend) {
            step(extend.direction(), true);
        }
    }

    /** It has no default, so that Error Prone asks for each new tool's action. */
    private void use(Command.Tool tool) {
        Board board = liveBoard.board();
        switch (tool) {
            case UNDO -> liveBoard.play(Event.Mark.UNDO);
            case REDO -> liveBoard.play(Event.Mark.REDO);
            case SUPPOSE -> liveBoard.play(Event.Mark.SUPPOSE);
            case KEEP -> liveBoard.play(Event.Mark.KEEP);
            case DROP -> liveBoard.play(Event.Mark.DROP);
            case ERASE, APPLY_BRUSH, APPLY_HIGHLIGHT -> input.enter(tool);
            case NEXT_BRUSH -> input.pickDigit(tool);
            case NOTES -> toggleNotesMode();
            case HIGHLIGHT -> toggleLock();
            case ENTER_LONE_NOTE -> input.enterLoneNotes(selection.cells());
            case ENTER_SINGLE_NOTES -> input.enterLoneNotes(Edits.loneNotes(board));
            case SELECT_CLUE -> input.selectNextClue();
            case SELECT_SEVERAL -> gather();
            case COLOURS -> panels.open(Panel.Choosing.COLOUR);
            case NEXT_COLOUR -> colour((board.colour(selection.cursor()) + 1) % (Board.COLOURS + 1));
            case INSPECT -> inspect();
            case COMBINATIONS, NOTE_THESE -> onceDownloaded(() -> list(tool));
            case FILL_NOTES -> fillNotes();
            case HINT -> judge(tool, this::hint);
            case CHECK -> judge(tool, this::check);

            case ENLARGE -> play.zoom().toggle(selection.cursor());
            case PAUSE -> togglePause();
            case RESTART -> play.open(PlayDialog.RESTART);
            case SETTINGS -> play.open(PlayDialog.SETTINGS);
            case RULES -> play.open(PlayDialog.RULES);
        }
    }

    /** For a tool whose panel is a later download anyway. A move or a pause in the meantime calls it off. */
    private void onceDownloaded(Host.Deferred tool) {
        int asked = liveBoard.revision();
        services.host().whenDownloaded(() -> {
            if (liveBoard.revision() == asked && liveBoard.state() == LiveBoard.State.PLAYING) {
                tool.runDeferred();
            }
        });
    }

    /** The player has agreed to assistance, so the tool that asked goes ahead. */
    void consent() {
        liveBoard.agreeToAssistance();
        run(awaitingConsent);
    }

    /** The cursor still walks a finished board, so that a screen reader can read it. */
    private boolean worksOutsidePlay(Command command) {
        return command instanceof Command.Step
                ? liveBoard.state() != LiveBoard.State.PAUSED
                : List.of(Command.Tool.PAUSE, Command.Tool.ENLARGE, Command.Tool.SETTINGS, Command.Tool.RULES)
                        .contains(command);
    }

    /** Asks first where the tool would cost a chart its time. */
    private boolean mayAssist(Command.Tool tool) {
        if (liveBoard.mustAskBeforeAssistance()) {
            awaitingConsent = tool;
            play.open(PlayDialog.ASSISTANCE);
            return false;
        }
        return true;
    }

    /** Hint and Check consult the answer, which a teacher or a challenge may forbid. */
    private void judge(Command.Tool tool, Host.Deferred action) {
        if (play.allowsHints() && liveBoard.withholdsVerdicts()) {
            services.host().toast(translated(TrialWords.SETTLE_FIRST));
        } else if (play.allowsHints() && mayAssist(tool)) {
            onceDownloaded(action);
        }
    }

    private void step(Direction direction, boolean adding) {
        input.moveCursor(direction.from(liveBoard.board().size(), selection.cursor()), adding);
        play.zoom().reveal(selection.cursor());
    }

    private void colour(int colour) {
        liveBoard.play(Move.colouring(selection.cells(), colour));
    }

    private void toggleNotesMode() {
        input.enter(Command.Tool.NOTES);
        services.host().announce(MoveWords.notesMode(input.state().isInNotesMode()));
    }

    private void toggleLock() {
        if (!input.state().releaseLock()) {
            panels.open(panels.opened() == Panel.Choosing.LOCK ? null : Panel.Choosing.LOCK);
        }
    }

    private void gather() {
        panels.reinspect(null);
        selection.gather();
        services.host().announce(translated(SelectionWords.GATHERING));
    }

    private void inspect() {
        Board board = liveBoard.board();
        if (board.puzzle().seals().isEmpty()) {
            use(Command.Tool.COMBINATIONS);
            return;
        }
        selection.release();
        Inspection next = Inspection.afterPress(panels.inspection(), board.puzzle(), selection.cursor());
        panels.open(Panels.panelOf(next));
        if (next != null) {
            services.host().announce(ClueWords.inspected(next.seal(), board.digits()));
        }
    }

    private void list(Command.Tool tool) {
        Clue clue = panels.clue().orElse(null);
        if (tool == Command.Tool.COMBINATIONS && panels.current() instanceof Panel.Listed) {
            panels.close();
        } else if (clue == null) {
            services.host().toast(translated(SelectionWords.NO_COMBINATIONS));
        } else if (mayAssist(tool)) {
            liveBoard.noteAssistance();
            panels.open(new Panel.Listed(panels.inspection()));
            if (tool == Command.Tool.COMBINATIONS) {
                services.host()
                        .announce(SelectionWords.listed(
                                play.combinations().rows(clue).size()));
            } else if (!liveBoard.play(play.combinations().noteThese(clue))) {
                services.host().toast(translated(SelectionWords.NOTHING_TO_NOTE));
            }
        }
    }

    private void fillNotes() {
        if (!mayAssist(Command.Tool.FILL_NOTES)) {
            return;
        }
        Move move = Edits.fillNotes(liveBoard.board());
        if (move.isEmpty()) {
            services.host().toast(translated(SelectionWords.NOTHING_TO_FILL));
        } else {
            liveBoard.noteAssistance();
            liveBoard.play(move);
        }
    }

    private void hint() {
        if (panels.opened() instanceof Panel.Hinting hinting) {
            hinting.flow().press();
        } else if (everyWrongEntryIsMarked()) {
            // A hint could only offer to mark them, while Check offers the way back.
            check();
        } else {
            HintFlow flow = new HintFlow(services, liveBoard, panels::close);
            panels.open(new Panel.Hinting(flow));
            flow.ask();
        }
        play.zoom().showAll();
    }

    private boolean everyWrongEntryIsMarked() {
        List<Integer> marked = play.playView().findings().wrong();
        return !marked.isEmpty()
                && marked.equals(
                        liveBoard.board().wrongEntries(liveBoard.proved().answer()));
    }

    private void check() {
        liveBoard.noteAssistance();
        Findings findings = Findings.on(liveBoard.board(), liveBoard.proved().answer());
        play.playView().mark(findings);
        panels.open(new Panel.Checked(findings));
        play.zoom().showAll();
        services.host().announce(findings.spoken());
    }

    private void togglePause() {
        if (liveBoard.canPause()) {
            panels.open(null);
            play.zoom().showAll();
            liveBoard.pause();
        } else {
            liveBoard.resume();
        }
    }
}
