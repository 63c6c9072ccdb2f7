package brassatlas.app.classroom;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Services;
import brassatlas.engine.DealRequest;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.Series;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.text.DealWords;
import brassatlas.text.ShellWords;
import brassatlas.text.WorksheetWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Gets a set's puzzles one by one. A plan's are dealt, all different. A list's are examined, as anyone can write one. */
final class SetLoader {
    final SetContents contents;
    /** Those so far. */
    final List<Verdict.Proved> puzzles = new ArrayList<>();
    /** With the retries that they took; none for a list. */
    final List<Batch> batches;

    final EngineCall engineCall;
    private final DealMemo memo;
    private final Series series = new Series(0);
    private Supplier<String> refusal = () -> "";

    /** Where the dealing has come to. */
    private int batch;

    private int place;

    SetLoader(Services services, DealMemo memo, SetContents contents) {
        this.engineCall = new EngineCall(services);
        this.memo = memo;
        this.contents = contents;
        batches =
                contents instanceof SetContents.Planned planned ? planned.plan().batches(planned.seed()) : List.of();
    }

    /** Without trials, a list takes every puzzle beyond Expert for a Master until {@link #rateMasters}. */
    void start(boolean withTrials, Runnable onLoaded) {
        if (contents instanceof SetContents.Listed listed) {
            examine(listed.puzzles(), withTrials, onLoaded);
        } else {
            deal(onLoaded);
        }
    }

    /** Rates a list's Masters in full, from this place on, and calls back for each that turns out to be Unrated. */
    void rateMasters(int from, Runnable onChange) {
        for (int i = from; i < puzzles.size() && contents instanceof SetContents.Listed; i++) {
            if (puzzles.get(i).level() == Level.MASTER) {
                int at = i;
                engineCall.ask(
                        ExamineRequest.of(puzzles.get(at).puzzle(), true),
                        verdict -> {
                            if (verdict instanceof Verdict.Proved rated && rated.level() != Level.MASTER) {
                                puzzles.set(at, rated);
                                onChange.run();
                            }
                            rateMasters(at + 1, onChange);
                        },
                        () -> {});
                return;
            }
        }
    }

    /** Empty while all is well. */
    String refusal() {
        return refusal.get();
    }

    private void deal(Runnable onLoaded) {
        while (batch < batches.size()) {
            Batch current = batches.get(batch);
            DealRequest request = current.request(place);
            Deal deal = memo.find(request).orElse(null);
            if (deal == null) {
                memo.fetch(engineCall, request, () -> deal(onLoaded), this::fail);
                return;
            }
            Optional<Verdict.Proved> fresh = series.take(deal);
            if (fresh.isPresent()) {
                puzzles.add(fresh.get());
                place = (place + 1) % current.size();
                batch += place == 0 ? 1 : 0;
            } else if (series.isExhausted()) {
                refusal = () -> DealWords.exhausted(request.recipe(), deal, puzzles.size());
                return;
            } else {
                current.retries().merge(place, 1, Integer::sum);
            }
        }
        onLoaded.run();
    }

    private void examine(List<Puzzle> listed, boolean withTrials, Runnable onLoaded) {
        engineCall.ask(
                ExamineRequest.of(listed.get(puzzles.size()), withTrials),
                verdict -> {
                    if (!(verdict instanceof Verdict.Proved proved)) {
                        refusal = () -> WorksheetWords.unplayable(puzzles.size() + 1, (Verdict.Unplayable) verdict);
                        return;
                    }
                    puzzles.add(proved);
                    if (puzzles.size() < listed.size()) {
                        examine(listed, withTrials, onLoaded);
                    } else {
                        onLoaded.run();
                    }
                },
                this::fail);
    }

    private void fail() {
        refusal = () -> translated(ShellWords.NOT_LOADED);
    }
}
