package brassatlas.app.logbook;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.game.Origin;
import brassatlas.puzzle.Puzzle;
import brassatlas.store.Import;
import brassatlas.store.ImportedFile;
import brassatlas.store.Save;
import brassatlas.store.legacy.Migration;
import brassatlas.text.HandoverWords;
import brassatlas.text.ImportWords;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** An import as the player follows it: its questions, and then its report or the board that it brought. */
public final class ImportFlow {
    /** What the screen shows. */
    public enum Stage {
        WORKING,
        ASKING,
        CANCELLED,
        DONE
    }

    private final Services services;
    private final ImportedFile file;
    private final boolean fromLink;
    private final Import run;
    private Stage stage = Stage.WORKING;
    private boolean wentToBoard;

    ImportFlow(Services services, ImportedFile file, boolean fromLink, Function<Origin, Optional<Puzzle>> published) {
        this.services = services;
        this.file = file;
        this.fromLink = fromLink;
        run = new Import(services.library(), file, published);
        work();
    }

    public Stage stage() {
        return stage;
    }

    public boolean isFromLink() {
        return fromLink;
    }

    /** Whether it is still at work, or has gone on to its board. */
    boolean leadsOn() {
        return stage == Stage.WORKING || wentToBoard;
    }

    /** For what it is asking. Answers go through this flow, which sets it working again. */
    public Import run() {
        return run;
    }

    public void answer(boolean keepHere) {
        if (stage == Stage.ASKING) {
            run.answer(keepHere);
            work();
        }
    }

    public void keepAllBoardsHere() {
        if (stage == Stage.ASKING) {
            run.keepAllBoardsHere();
            work();
        }
    }

    /** For Cancel, for closing a question and for leaving the screen: the library is left as it was. */
    public void cancel() {
        if (stage != Stage.DONE) {
            run.cancel();
            stage = Stage.CANCELLED;
            dropLink();
        }
    }

    public String title() {
        return stage == Stage.DONE ? ImportWords.title(file, run) : translated(ImportWords.NOTHING_CHANGED);
    }

    public List<String> report() {
        return stage == Stage.DONE ? ImportWords.report(run) : List.of();
    }

    public List<String> warnings() {
        return stage == Stage.DONE ? ImportWords.warnings(file, run) : List.of();
    }

    /** Where the one board of a progress file is played. */
    public Optional<Route> board() {
        return file.onlyBoard()
                .filter(save -> run.countOf(Import.Outcome.NOT_PUBLISHED) + run.countOf(Import.Outcome.BLOCKED) == 0)
                .map(save -> Route.of(save.origin(), save.puzzle()));
    }

    private void work() {
        stage = Stage.WORKING;
        Slices.run(services, run::advance, () -> {
            if (stage == Stage.WORKING) {
                stage = run.question().isPresent() ? Stage.ASKING : Stage.DONE;
                if (stage == Stage.DONE) {
                    takeUp();
                }
            }
        });
    }

    private void takeUp() {
        Migration.complete(services.library());
        services.host().follow(services.settings());
        dropLink();
        // Someone who imports one unfinished board wants to play on.
        Save save = file.onlyBoard().filter(only -> !only.attempt().isSolved()).orElse(null);
        boolean isNew = run.countOf(Import.Outcome.TAKEN) + run.countOf(Import.Outcome.NOT_STORED) == 1;
        if (save != null && board().isPresent() && (isNew || (fromLink && !isFinishedChart(save.origin())))) {
            wentToBoard = true;
            services.host().redirect(board().get());
            if (run.countOf(Import.Outcome.ALREADY_HERE) > 0) {
                services.host().toast(translated(HandoverWords.ALREADY_HERE));
            }
        }
    }

    /** Such a chart opens empty, which would look as if the link had lost its moves. */
    private boolean isFinishedChart(Origin origin) {
        return origin instanceof Origin.Chart chart
                && services.library().chart(chart.number()).isFinished();
    }

    /** Otherwise a reload, or Back, would import it again. */
    private void dropLink() {
        if (fromLink) {
            services.host().rewriteAddress(Place.OPEN.route());
        }
    }
}
