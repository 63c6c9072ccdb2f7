package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Conflict;
import brassatlas.store.Import;
import brassatlas.store.ImportedFile;
import brassatlas.text.OpenWords;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An import as the player follows it: its questions, and then its report or the board that it brought. */
public final class ImportFlow {
    private final Services services;
    private final ImportedFile importedFile;
    private final Import run;

    ImportFlow(Services services, ImportedFile importedFile, Function<Origin, Optional<Puzzle>> published) {
        this.services = services;
        this.importedFile = importedFile;
        run = new Import(services.library(), importedFile, published);
        goOnToTheBoard();
    }

    public Optional<Conflict> conflict() {
        return run.conflict();
    }

    public String conflictTitle() {
        return OpenWords.conflictTitle(run.conflictsLeft());
    }

    public void resolve(boolean keepHere) {
        run.resolve(keepHere);
        goOnToTheBoard();
    }

    /** Closing the question loses nothing: the boards here stay, and so does the file. */
    public void keepAllHere() {
        while (run.conflict().isPresent()) {
            run.resolve(true);
        }
    }

    public String title() {
        return OpenWords.reportTitle(importedFile, run);
    }

    public List<String> report() {
        return OpenWords.report(importedFile, run);
    }

    public List<String> warnings() {
        return OpenWords.warnings(importedFile, run);
    }

    /** Where the one board of a progress file is played. */
    public Optional<Route> board() {
        return importedFile
                .onlyBoard()
                .filter(save -> run.countOf(Import.Outcome.NOT_PUBLISHED) + run.countOf(Import.Outcome.BLOCKED) == 0)
                .map(save -> Route.of(save.origin(), save.puzzle()));
    }

    public boolean hasOtherDocuments() {
        return run.hasOtherDocuments();
    }

    public void takeOtherDocuments() {
        run.takeOtherDocuments();
        services.settings().reload();
        services.host().toast(translated(OpenWords.DOCUMENTS_TAKEN));
    }

    /** Someone who imports one unfinished board wants to play on. */
    private void goOnToTheBoard() {
        boolean unfinished = importedFile
                .onlyBoard()
                .filter(save -> !save.attempt().isSolved())
                .isPresent();
        if (unfinished && run.countOf(Import.Outcome.TAKEN) + run.countOf(Import.Outcome.NOT_STORED) == 1) {
            board().ifPresent(services.host()::redirect);
        }
    }
}
