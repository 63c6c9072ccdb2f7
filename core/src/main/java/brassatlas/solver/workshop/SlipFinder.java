package brassatlas.solver.workshop;

import brassatlas.proof.Suggestion;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Seal;
import brassatlas.solver.Answers;
import brassatlas.solver.Budgets;
import brassatlas.solver.Solver;
import java.util.ArrayList;
import java.util.List;

/**
 * Looks for the one slip in a draft that has no answer. It sets each culprit aside in turn, and reads what should have
 * stood there from the answers of the rest. Only the setter can tell which fix is right, so it offers several.
 */
public final class SlipFinder {
    private static final int MOST_OFFERED = 6;
    private static final int BUDGET = 12_000_000;

    /** What went wrong, the likeliest first. */
    private enum Slip {
        SIGN,
        NUMBER,
        WHOLE_LABEL,
        STRAY_SEAL
    }

    private record Fix(Slip slip, Suggestion suggestion) {}

    private final Allowance allowance;
    private final int nodeBudget;
    private final List<Draft> tried = new ArrayList<>();
    private final List<Fix> fixes = new ArrayList<>();

    /** {@code nodes} is what it took to prove that the draft has no answer; its neighbours take about as many. */
    private SlipFinder(Solver solver, int nodes) {
        allowance = new Allowance(solver, BUDGET);
        nodeBudget = Suggester.NODES + 2 * nodes;
    }

    /** Empty where the draft has an answer, or no single change gives it one. */
    public static List<Suggestion> fixes(Solver solver, Draft draft) {
        Answers answers = solver.answers(draft.givens(), draft.clues(), Budgets.SEARCH_NODES);
        if (answers.count() != Answers.Count.NONE) {
            return List.of();
        }
        Draft culprits = new Contradiction(solver, draft, answers.nodes()).culprits();
        SlipFinder finder = new SlipFinder(solver, answers.nodes());
        for (Clue clue : culprits.clues()) {
            finder.replace(draft.without(clue), clue);
        }
        for (int cell : culprits.givenCells()) {
            for (Grid answer : finder.variedAnswers(draft.free(List.of(cell)), List.of(cell))) {
                finder.consider(draft.withGiven(cell, answer.digit(cell)), Slip.NUMBER);
            }
        }
        return finder.likeliest();
    }

    private void replace(Draft rest, Clue wrong) {
        List<Grid> answers = variedAnswers(rest, wrong.cells());
        for (Grid answer : answers) {
            TrueClues truths = new TrueClues(answer, rest.with(wrong));
            for (Clue truth : wrong instanceof Cage ? truths.cages(wrong.cells()) : truths.seals(wrong.firstCell())) {
                Clue right =
                        wrong.operation() == Operation.HIDDEN ? ((Cage) truth).withOperation(Operation.HIDDEN) : truth;
                if (!truths.isTrue(right)) {
                    continue;
                }
                Slip slip = right.target() == wrong.target()
                        ? Slip.SIGN
                        : right.operation() == wrong.operation() ? Slip.NUMBER : Slip.WHOLE_LABEL;
                consider(rest.with(right), slip);
            }
        }
        if (wrong instanceof Seal && !answers.isEmpty()) {
            consider(rest, Slip.STRAY_SEAL);
        }
    }

    /** A search stops at two answers, so where there are more, each digit is supposed in each of these cells. */
    private List<Grid> variedAnswers(Draft rest, List<Integer> cells) {
        List<Grid> answers = new ArrayList<>(found(rest.givens(), rest));
        for (int cell : answers.size() > 1 ? cells : List.<Integer>of()) {
            for (int digit = 1; digit <= rest.size() && rest.givens().digit(cell) == 0; digit++) {
                answers.addAll(found(rest.givens().with(cell, digit), rest));
            }
        }
        return answers;
    }

    /** The changed draft is known to have an answer. */
    private void consider(Draft changed, Slip slip) {
        if (!tried.contains(changed) && !allowance.isSpent()) {
            tried.add(changed);
            boolean unique = search(changed.givens(), changed).count() == Answers.Count.ONE;
            fixes.add(new Fix(slip, new Suggestion(changed, unique)));
        }
    }

    /** A fix that leaves one answer beats any that leaves several, and one that changes less beats a new label. */
    private List<Suggestion> likeliest() {
        for (boolean unique : List.of(true, false)) {
            List<Suggestion> small = inTurns(matching(Slip.SIGN, unique), matching(Slip.NUMBER, unique));
            List<Suggestion> found = small.isEmpty()
                    ? inTurns(matching(Slip.WHOLE_LABEL, unique), matching(Slip.STRAY_SEAL, unique))
                    : small;
            if (!found.isEmpty()) {
                return List.copyOf(found.subList(0, Math.min(MOST_OFFERED, found.size())));
            }
        }
        return List.of();
    }

    private List<Suggestion> matching(Slip slip, boolean unique) {
        return Lists.map(
                Lists.where(fixes, fix -> fix.slip() == slip && fix.suggestion().unique() == unique), Fix::suggestion);
    }

    private static List<Suggestion> inTurns(List<Suggestion> first, List<Suggestion> second) {
        List<Suggestion> both = new ArrayList<>(first);
        for (int i = 0; i < second.size(); i++) {
            both.add(Math.min(both.size(), 2 * i + 1), second.get(i));
        }
        return both;
    }

    private List<Grid> found(Grid givens, Draft draft) {
        return allowance.isSpent() ? List.of() : search(givens, draft).found();
    }

    private Answers search(Grid givens, Draft draft) {
        return allowance.searchAfterTechniques(givens, draft.clues(), nodeBudget);
    }
}
