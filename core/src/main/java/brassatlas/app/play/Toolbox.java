package brassatlas.app.play;

import brassatlas.input.Command;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.store.Document;
import brassatlas.store.Library;

/** Keeps Suppose and Highlight out of the row of tools until a board calls for them or the player has used them. */
public final class Toolbox {
    private static final String SUPPOSE = "suppose";
    private static final String HIGHLIGHT = "highlight";
    private static final int SMALL_BOARD = 6;

    private final Verdict.Proved board;
    private final Document document;
    private String used;

    Toolbox(Library library, Verdict.Proved board) {
        this.board = board;
        this.document = library.document("tools-used", 1);
        this.used = document.read().orElse("");
    }

    public boolean showsSuppose() {
        return board.level().compareTo(Level.EXPERT) >= 0 || used.contains(SUPPOSE);
    }

    public boolean showsHighlight() {
        return board.level().compareTo(Level.HARD) >= 0
                || board.puzzle().size() > SMALL_BOARD
                || used.contains(HIGHLIGHT);
    }

    void noteUse(Command command) {
        if (command == Command.Tool.SUPPOSE) {
            remember(SUPPOSE);
        } else if (command == Command.Tool.HIGHLIGHT || command instanceof Command.Lock) {
            remember(HIGHLIGHT);
        }
    }

    private void remember(String tool) {
        used = document.read().orElse(used);
        if (!used.contains(tool)) {
            used = (used + " " + tool).trim();
            document.write(used);
        }
    }
}
