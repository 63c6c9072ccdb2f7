package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.Host;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.game.Edits;
import brassatlas.game.Move;
import brassatlas.input.Command;
import brassatlas.puzzle.Clue;
import brassatlas.text.NoteWords;
import java.util.List;

/** Hint, Check, Fill notes and the combinations: the help that counts as assistance. One shows at a time. */
final class Aids {
    private final Host host;
    private final LiveBoard liveBoard;
    private final BoardInput input;
    private final HintFlow hint;
    private final CombinationSheet combinations;
    private Findings findings;
    private boolean showingFindings;

    Aids(Services services, LiveBoard liveBoard, BoardInput input) {
        this.input = input;
        this.host = services.host();
        this.liveBoard = liveBoard;
        this.hint = new HintFlow(services, liveBoard);
        this.combinations = new CombinationSheet(liveBoard);
        this.findings = new Findings(liveBoard.board(), List.of(), List.of());
    }

    static boolean includes(Command command) {
        return command == Command.Tool.HINT
                || command == Command.Tool.CHECK
                || command == Command.Tool.FILL_NOTES
                || command == Command.Tool.NOTE_THESE
                || command == Command.Tool.COMBINATIONS;
    }

    void use(Command.Tool tool) {
        showingFindings = false;
        if (tool == Command.Tool.HINT) {
            hint.press();
            return;
        }
        hint.close();
        switch (tool) {
            case CHECK -> check();
            case FILL_NOTES -> fillNotes();
            default ->
                input.clue()
                        .ifPresentOrElse(
                                clue -> list(clue, tool == Command.Tool.NOTE_THESE),
                                () -> host.toast(translated(NoteWords.NO_COMBINATIONS)));
        }
    }

    private void check() {
        liveBoard.noteAssistance();
        showingFindings = true;
        findings = Findings.on(liveBoard.board(), liveBoard.proved().answer());
        host.announce(findings.verdict());
    }

    private void fillNotes() {
        Move move = Edits.fillNotes(liveBoard.board());
        if (move.isEmpty()) {
            host.toast(translated(NoteWords.NOTHING_TO_FILL));
        } else {
            liveBoard.noteAssistance();
            liveBoard.play(move);
        }
    }

    private void list(Clue clue, boolean noteThem) {
        liveBoard.noteAssistance();
        combinations.open();
        if (!noteThem) {
            host.announce(NoteWords.listed(combinations.rows(clue).size()));
        } else if (!liveBoard.play(combinations.noteThese(clue))) {
            host.toast(translated(NoteWords.NOTHING_TO_NOTE));
        }
    }

    void boardChanged() {
        hint.close();
        findings = findings.stillTrueOn(liveBoard.board());
        showingFindings = false;
        if (!liveBoard.attempt().assisted()) {
            // A new attempt has begun, and must not inherit the last one's help.
            combinations.close();
        }
    }

    /** Closes whichever is on show, and returns whether there was one. */
    boolean closeOne() {
        if (showingFindings) {
            showingFindings = false;
            return true;
        }
        return hint.close() || combinations.close();
    }

    void closeVerdicts() {
        showingFindings = false;
        hint.close();
    }

    void closeAll() {
        closeVerdicts();
        combinations.close();
    }

    HintFlow hint() {
        return hint;
    }

    CombinationSheet combinations() {
        return combinations;
    }

    Findings findings() {
        return findings;
    }

    boolean isShowingFindings() {
        return showingFindings;
    }
}
