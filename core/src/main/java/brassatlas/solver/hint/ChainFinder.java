package brassatlas.solver.hint;

import brassatlas.proof.Hint;
import brassatlas.proof.Removal;
import brassatlas.proof.Subject;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Weighs the digits that a board could yield next, and chooses the one whose story is the least work to follow. */
final class ChainFinder {
    /** Past this many pages, a hint stops at a note that a hard step removes. */
    private static final int LONG_CHAIN = 9;

    /** On a Master board, a short trial competes with any chain that costs more than this. */
    private static final int BEFORE_TRIALS = 45;

    private final StartingPoint ground;
    private final CellGroups pieces;
    private final Grid answer;
    private final Abridger abridger;

    /** What is known, but for the cells that have one candidate: a clue may be an easier reason for those. */
    private final int[] start;

    ChainFinder(StartingPoint ground, CellGroups pieces, Grid answer) {
        this.ground = ground;
        this.pieces = pieces;
        this.answer = answer;
        abridger = new Abridger(ground, pieces.work);
        start = ground.known.clone();
        pieces.restart(ground);
    }

    /** The easiest chain within a level's repertoire. */
    Optional<Chain> find(Level level) {
        List<Told> best = null;
        int bestCell = Subject.NO_CELL;
        int bestWeight = Integer.MAX_VALUE;
        for (Link end : ends(level)) {
            if (best != null && (!pieces.work.allowsRivals() || end.cost > bestWeight + bestWeight / 4)) {
                break;
            }
            List<Link> links =
                    end.pattern instanceof LastCandidate ? List.of(end) : abridger.pruned(end.chain(), start, 1);
            int cell = end.pattern instanceof LastCandidate
                    ? end.pattern.scope[0]
                    : Objects.requireNonNull(Abridger.endOf(links, start, 1)).cell();
            int[] wanted = new int[start.length];
            wanted[cell] = ground.all & ~Digits.of(answer.digit(cell));
            List<Told> story = abridger.story(links, start, wanted);
            int weight = 0;
            for (Told told : story) {
                weight += told.weight();
            }
            if (weight < bestWeight) {
                best = story;
                bestCell = cell;
                bestWeight = weight;
            }
        }
        return best == null ? Optional.empty() : Optional.of(chain(StepLayout.of(ground, best), bestCell));
    }

    private List<Link> ends(Level level) {
        List<Integer> singles = Cells.where(
                Cells.upTo(start.length), cell -> !ground.isPlaced(cell) && Digits.isSingle(ground.known[cell]));
        singles.forEach(cell -> start[cell] = ground.all);
        Repertoire repertoire = new Repertoire(ground, pieces, level);
        ChainSearch search = new ChainSearch(ground, pieces.work, repertoire.lookouts, start);
        for (int cell : singles) {
            Pattern last = new LastCandidate(ground, cell);
            search.addEnd(new Link(last, new int[1], List.of(), last.weight(start), false));
        }
        search.followNotes();
        search.runTo(BEFORE_TRIALS);
        Trials trials = level.compareTo(Level.MASTER) >= 0 ? new Trials(ground, pieces, repertoire, answer) : null;
        if (trials != null && search.ends().isEmpty()) {
            trials.advance(search, false);
        }
        search.run();
        while (trials != null
                && search.ends().isEmpty()
                && (trials.advance(search, false) || trials.advance(search, true))) {
            search.run();
        }
        pieces.clues.forEach(piece -> piece.rebase(ground.known));
        return search.ends();
    }

    /** A long chain on a board with notes stops at the first note that a step beyond Medium removes. */
    private Chain chain(List<HintStep> pages, int cell) {
        int unfolded = Cells.where(
                        Cells.upTo(pages.size()), index -> !pages.get(index).folded())
                .size();
        for (int i = 0; i < pages.size() - 1 && unfolded > LONG_CHAIN; i++) {
            HintStep page = pages.get(i);
            if (page.folded()
                    || page.proof().isEmpty()
                    || page.technique().level().compareTo(Level.HARD) < 0) {
                continue;
            }
            for (Removal removal : page.proof().get(page.proof().size() - 1).removals()) {
                int noted = removal.digits() & ground.notes[removal.cell()];
                if (noted != Digits.NONE) {
                    return new Chain(
                            ground,
                            pages.subList(0, i + 1),
                            new Hint.Conclusion(Hint.Kind.REMOVE_NOTE, removal.cell(), Digits.lowest(noted)));
                }
            }
        }
        return new Chain(ground, pages, new Hint.Conclusion(Hint.Kind.ENTER_DIGIT, cell, answer.digit(cell)));
    }
}
