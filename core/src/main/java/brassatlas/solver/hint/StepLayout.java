package brassatlas.solver.hint;

import brassatlas.proof.Argument;
import brassatlas.proof.Candidates;
import brassatlas.proof.Hint;
import brassatlas.proof.Outcome;
import brassatlas.proof.Reasoning;
import brassatlas.proof.Step;
import brassatlas.proof.Subject;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Seal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays a story out as pages, in which a trial's plain bookkeeping is one picture. */
final class StepLayout {
    /** A picture numbers at most this many cells that are forced in turn. */
    private static final int MAX_FORCED = 5;

    private final StartingPoint ground;
    private final List<HintStep> pages = new ArrayList<>();

    private StepLayout(StartingPoint ground) {
        this.ground = ground;
    }

    static List<HintStep> of(StartingPoint ground, List<Told> story) {
        StepLayout laid = new StepLayout(ground);
        int[] candidates = ground.known;
        for (int i = 0; i < story.size(); i++) {
            Told told = story.get(i);
            BeforeAndAfter playView = new BeforeAndAfter(told, candidates);
            if (told.pattern() instanceof TrialPattern trial && !playView.proof.isEmpty()) {
                Step step = playView.proof.get(0);
                playView.proof.set(
                        0,
                        new Step(
                                step.technique(),
                                step.subject(),
                                step.removals(),
                                laid.addTrial(trial, told, candidates)));
            }
            if (!playView.proof.isEmpty() || i == story.size() - 1) {
                laid.add(told, playView, new ArrayList<>(), null, told.folded(), playView.proof);
            }
            candidates = playView.after;
        }
        return Bookkeeping.joined(laid.pages);
    }

    /** Adds the supposition and its consequences, and gives their proof. */
    private List<Step> addTrial(TrialPattern trial, Told told, int[] start) {
        Argument.Suppose suppose = new Argument.Suppose(trial.cell, ground.value(Digits.lowest(trial.digit)));
        List<Hint.Mark> ghosts = new ArrayList<>(List.of(new Hint.Mark(trial.cell, trial.digit, Digits.NONE)));
        List<Integer> cell = List.of(trial.cell);
        addPlain(
                suppose,
                new HintStep.Picture(cell, List.of(), List.of(), List.of(), List.of(), List.copyOf(ghosts)),
                suppose,
                told);
        List<Step> proof = new ArrayList<>();
        int[] candidates = trial.supposed(start);
        List<Integer> forced = new ArrayList<>();
        for (Told consequence : told.consequences()) {
            BeforeAndAfter playView = new BeforeAndAfter(consequence, candidates);
            if (playView.proof.isEmpty() || Candidates.emptyCell(candidates) != Subject.NO_CELL) {
                continue;
            }
            proof.addAll(playView.proof);
            int decided = playView.decided();
            if (!(consequence.pattern() instanceof Sight)
                    || (decided != Subject.NO_CELL && playView.after[decided] == Digits.NONE)) {
                addForced(forced, candidates, ghosts, suppose, told);
                add(consequence, playView, ghosts, suppose, told.folded(), List.of());
            } else {
                int[] before = candidates;
                forced.addAll(Cells.where(
                        consequence.pattern().scope,
                        at -> Digits.isSingle(playView.after[at]) && playView.after[at] != before[at]));
                if (forced.size() >= MAX_FORCED) {
                    addForced(forced, playView.after, ghosts, suppose, told);
                }
            }
            candidates = playView.after;
        }
        return proof;
    }

    private void addForced(
            List<Integer> forced, int[] candidates, List<Hint.Mark> ghosts, Argument.Suppose suppose, Told trial) {
        if (forced.isEmpty()) {
            return;
        }
        List<Integer> values = new ArrayList<>();
        List<Integer> witnesses = new ArrayList<>();
        for (int cell : forced) {
            values.addAll(ground.values(candidates[cell]));
            for (Hint.Mark ghost : ghosts) {
                if (Line.shared(ground.size, cell, ghost.cell())
                        && (ground.known[cell] & ghost.kept()) != Digits.NONE
                        && !witnesses.contains(ghost.cell())) {
                    witnesses.add(ghost.cell());
                }
            }
            ghosts.add(new Hint.Mark(cell, candidates[cell], Digits.NONE));
        }
        List<Integer> cells = List.copyOf(forced);
        forced.clear();
        addPlain(
                new Argument.Forced(cells, values),
                new HintStep.Picture(cells, List.of(), List.of(), List.of(), witnesses, List.copyOf(ghosts)),
                suppose,
                trial);
    }

    private void addPlain(Argument argument, HintStep.Picture picture, Argument.Suppose suppose, Told trial) {
        Reasoning reasoning = new Reasoning(argument, List.of(), new Outcome.Said());
        pages.add(new HintStep(
                Technique.TRIAL,
                track(trial),
                List.of(),
                reasoning,
                picture,
                suppose,
                trial.folded(),
                trial.weight(),
                List.of()));
    }

    private void add(
            Told told,
            BeforeAndAfter playView,
            List<Hint.Mark> ghosts,
            Argument.@Nullable Suppose suppose,
            boolean folded,
            List<Step> proof) {
        Reasoning reasoning = playView.reasoning(ghosts);
        List<Hint.Mark> earlier = List.copyOf(ghosts);
        int decided = playView.decided();
        if (decided != Subject.NO_CELL && playView.after[decided] != Digits.NONE) {
            ghosts.add(new Hint.Mark(decided, playView.after[decided], Digits.NONE));
        }
        Technique technique = suppose != null
                ? Technique.TRIAL
                : told.pattern().step(told.premises()).technique();
        HintStep page = new HintStep(
                technique,
                track(told),
                told.pattern().clues(),
                reasoning,
                playView.picture(List.copyOf(ghosts)),
                suppose,
                folded,
                told.weight(),
                proof);
        pages.addAll(inTwoSentences(page, earlier));
    }

    /** Where a list of ways, a reason and an outcome would make three sentences, the list has a page of its own. */
    private static List<HintStep> inTwoSentences(HintStep page, List<Hint.Mark> ghosts) {
        Reasoning reasoning = page.reasoning();
        Argument.Ways lead = null;
        Argument rest = reasoning.argument();
        if (rest instanceof Argument.Neighbours pair && !(reasoning.outcome() instanceof Outcome.Said)) {
            lead = pair.theirs();
            rest = new Argument.Neighbours(
                    pair.clue(), pair.other(), null, pair.blocking(), pair.cells(), pair.values());
        } else if (rest instanceof Argument.Claim claim && reasoning.outcome() instanceof Outcome.DeadEnd) {
            lead = claim.ways();
            rest = new Argument.Claim(claim.clue(), claim.line(), claim.values(), null);
        }
        if (lead == null) {
            return List.of(page);
        }
        List<Integer> cells = lead.clue().cells();
        List<Hint.Mark> marks = new ArrayList<>(page.picture().marks());
        marks.removeIf(mark -> !cells.contains(mark.cell()));
        HintStep.Picture listed = new HintStep.Picture(
                cells, List.of(), marks, List.of(), page.picture().witnesses(), ghosts);
        return List.of(
                page.saying(new Reasoning(lead, reasoning.sum(), new Outcome.Said()), listed, List.of()),
                page.saying(new Reasoning(rest, List.of(), reasoning.outcome()), page.picture(), page.proof()));
    }

    /** It differs from the puzzle's own game only in Sealed cages. */
    private Game track(Told told) {
        boolean ofSeals = told.pattern() instanceof CluePattern pattern
                ? pattern.clue instanceof Seal
                : ground.puzzle.cages().isEmpty();
        return ofSeals ? Game.MATHRAX : Game.CALCUDOKU;
    }
}
