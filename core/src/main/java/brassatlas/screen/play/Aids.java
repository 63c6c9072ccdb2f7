package brassatlas.screen.play;

import brassatlas.input.Command;
import brassatlas.play.Edits;
import brassatlas.screen.Host;
import brassatlas.screen.Services;
import brassatlas.screen.sitting.Sitting;
import brassatlas.text.PlayWords;
import java.util.List;

/** Hint, Check, Fill notes and the combinations: the help that counts as assistance. One shows at a time. */
final class Aids {
    private final Host host;
    private final Sitting sitting;
    private final HintFlow hint;
    private final CombinationSheet combinations;
    private Findings findings;
    private boolean showingFindings;

    Aids(Services services, Sitting sitting) {
        this.host = services.host();
        this.sitting = sitting;
        this.hint = new HintFlow(services, sitting);
        this.combinations = new CombinationSheet(sitting.proved().puzzle(), services.library());
        this.findings = new Findings(sitting.board(), List.of(), List.of());
    }

    static boolean includes(Command command) {
        return command == Command.Tool.HINT
                || command == Command.Tool.CHECK
                || command == Command.Tool.FILL_NOTES
                || command == Command.Tool.COMBINATIONS;
    }

    void use(Command.Tool tool) {
        if (tool == Command.Tool.HINT) {
            showingFindings = false;
            hint.press();
            return;
        }
        hint.close();
        sitting.noteAssistance();
        showingFindings = tool == Command.Tool.CHECK;
        if (showingFindings) {
            findings = Findings.on(sitting.board(), sitting.proved().answer());
            host.announce(PlayWords.findings(findings));
        } else if (tool == Command.Tool.FILL_NOTES) {
            sitting.play(Edits.fillNotes(sitting.board()));
        } else {
            combinations.open();
        }
    }

    void boardChanged() {
        hint.close();
        findings = findings.stillTrueOn(sitting.board());
        showingFindings = false;
        if (!sitting.attempt().assisted()) {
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

    void closeAll() {
        showingFindings = false;
        hint.close();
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
