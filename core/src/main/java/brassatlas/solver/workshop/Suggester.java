package brassatlas.solver.workshop;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Shapes;
import brassatlas.solver.Answers;
import brassatlas.solver.Budgets;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds a change that gives a draft one answer: a single clue where it finds one that will do, and otherwise several.
 * Every search is bounded, and every round adds a given or a seal, so it always ends.
 */
public final class Suggester {
    static final int NODES = 3_000;

    /** How many single changes are tried before it settles for several, and how many in each round after that. */
    private static final int FIRST_TRIES = 150;

    private static final int LATER_TRIES = 8;

    private static final int FILLINGS = 8;

    /** A larger cage is slow to tabulate under each new label, and seldom survives tightening anyway. */
    private static final int LARGEST_CHEAP_CAGE = 7;

    /** What a search may assume once the budget is spent. The draft then gets a few more givens, and gets them soon. */
    private static final int FEW_NODES = 300;

    private static final int BUDGET = 2_000_000;

    private final Solver solver;
    private final Allowance allowance;
    private final SeededRandom random;

    /** Another seed may give another suggestion. */
    public Suggester(Solver solver, int seed) {
        this.solver = solver;
        this.allowance = new Allowance(solver, BUDGET);
        this.random = new SeededRandom(seed);
    }

    /** Empty where the draft needs no change, or no change was found. */
    public Optional<Suggestion> suggest(Draft draft) {
        Answers answers = solver.answers(draft.givens(), draft.clues(), Budgets.SEARCH_NODES);
        if (answers.count() == Answers.Count.NONE) {
            List<Suggestion> fixes = SlipFinder.fixes(solver, draft);
            return fixes.isEmpty() ? Optional.empty() : Optional.of(fixes.get(0));
        }
        if (answers.found().isEmpty() || (draft.isComplete() && answers.count() == Answers.Count.ONE)) {
            return Optional.empty();
        }
        Draft unique = draft.isComplete()
                ? singleChange(draft, answers.found(), FIRST_TRIES)
                        .orElseGet(() -> severalChanges(draft, answers.first()))
                : fillIn(draft, answers.first());
        return unique.equals(draft) ? Optional.empty() : Optional.of(new Suggestion(unique, true));
    }

    /** Tightening may relabel or cut any cage, so it starts again where that befell one of the setter's own. */
    private Draft fillIn(Draft draft, Grid someAnswer) {
        Draft best = severalChanges(draft, someAnswer);
        boolean cheap = Lists.all(
                Shapes.allCells(draft.size()), cell -> draft.shapeAt(cell).size() <= LARGEST_CHEAP_CAGE);
        for (int i = 1; cheap && i < FILLINGS && cagesLost(draft, best) > 0; i++) {
            Draft next = severalChanges(draft, someAnswer);
            best = cagesLost(draft, next) < cagesLost(draft, best) ? next : best;
        }
        return best;
    }

    private static int cagesLost(Draft before, Draft after) {
        return before.minus(after).cages().size()
                + Lists.count(
                        before.outlines(),
                        outline -> !after.shapeAt(outline.get(0)).equals(outline));
    }

    /** Tries the changes that tell two answers apart: a seal, then another label, and as a last resort a given. */
    private Optional<Draft> singleChange(Draft draft, List<Grid> answers, int tries) {
        if (answers.size() < 2) {
            return Optional.empty();
        }
        List<Supplier<Draft>> seals = new ArrayList<>();
        List<Supplier<Draft>> labels = new ArrayList<>();
        List<Supplier<Draft>> givens = new ArrayList<>();
        for (int side = 0; side < 2; side++) {
            TrueClues kept = new TrueClues(answers.get(side), draft);
            TrueClues lost = new TrueClues(answers.get(1 - side), draft);
            for (Clue seal : sealsAgainst(draft, kept, lost)) {
                seals.add(() -> draft.with(seal));
            }
            for (Cage cage : draft.cages()) {
                for (Clue relabelled : kept.cages(cage.cells())) {
                    if (!lost.isTrue(relabelled)) {
                        labels.add(() -> draft.with(relabelled));
                    }
                }
            }
            for (int cell : answers.get(0).differences(answers.get(1))) {
                givens.add(() -> kept.give(draft, cell));
            }
        }
        return firstUnique(seals, tries).or(() -> firstUnique(labels, tries)).or(() -> firstUnique(givens, tries));
    }

    private Optional<Draft> firstUnique(List<Supplier<Draft>> changes, int tries) {
        int[] order = random.permutation(changes.size());
        for (int i = 0; i < Math.min(tries, order.length); i++) {
            Draft changed = changes.get(order[i]).get();
            if (isUnique(changed)) {
                return Optional.of(changed);
            }
        }
        return Optional.empty();
    }

    private Draft severalChanges(Draft draft, Grid someAnswer) {
        Grid answer = variedAnswer(draft, someAnswer);
        TrueClues truths = new TrueClues(answer, draft);
        Draft tighter = DraftCompleter.complete(draft, answer, random);
        for (Answers left = search(tighter); left.count() != Answers.Count.ONE; left = search(tighter)) {
            Optional<Draft> last = singleChange(tighter, left.found(), allowance.isSpent() ? 1 : LATER_TRIES);
            if (last.isPresent()) {
                return withoutSpares(last.get(), draft);
            }
            List<Grid> rivals = new ArrayList<>(left.found());
            rivals.remove(answer);
            // Where the search gave up before it met a rival, any open cell will help it.
            Grid rival = rivals.isEmpty() ? tighter.givens() : rivals.get(0);
            List<Clue> seals =
                    rivals.isEmpty() ? List.of() : sealsAgainst(tighter, truths, new TrueClues(rival, draft));
            tighter = seals.isEmpty()
                    ? truths.give(tighter, random.pick(answer.differences(rival)))
                    : tighter.with(random.pick(seals));
        }
        return withoutSpares(tighter, draft);
    }

    /** A Calcudoku gets no seals, which would make it another game. */
    private static List<Clue> sealsAgainst(Draft draft, TrueClues kept, TrueClues lost) {
        List<Clue> seals = draft.game() == Game.CALCUDOKU ? new ArrayList<>() : kept.newSeals(draft);
        seals.removeIf(lost::isTrue);
        return seals;
    }

    /** Drops the added givens and seals that later ones have made needless. */
    private Draft withoutSpares(Draft unique, Draft original) {
        Draft added = unique.minus(original);
        Draft lean = unique;
        for (int cell : added.givenCells()) {
            Draft leaner = lean.free(List.of(cell));
            lean = !unique.hasCages() && isUnique(leaner) ? leaner : lean;
        }
        for (Seal seal : added.seals()) {
            Draft leaner = lean.without(seal);
            lean = isUnique(leaner) ? leaner : lean;
        }
        return lean;
    }

    /** The search meets the most regular answer first, and that would make a dull puzzle. */
    private Grid variedAnswer(Draft draft, Grid first) {
        Grid answer = first;
        Grid assumed = draft.givens();
        int[] cells = random.permutation(first.cellCount());
        for (int i = 0; i < 3 * draft.size(); i++) {
            if (assumed.digit(cells[i]) == 0) {
                Grid tried = assumed.with(cells[i], 1 + random.below(draft.size()));
                List<Grid> found =
                        solver.answers(tried, draft.clues(), FEW_NODES).found();
                assumed = found.isEmpty() ? assumed : tried;
                answer = found.isEmpty() ? answer : found.get(0);
            }
        }
        return answer;
    }

    private boolean isUnique(Draft draft) {
        return search(draft).count() == Answers.Count.ONE;
    }

    private Answers search(Draft draft) {
        return allowance.search(draft.givens(), draft.clues(), allowance.isSpent() ? FEW_NODES : NODES);
    }
}
