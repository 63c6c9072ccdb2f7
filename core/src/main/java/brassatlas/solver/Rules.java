package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.List;

/** Every rule, from the easiest. Rules keep scratch space, so each solver has its own. */
final class Rules {
    private final List<Rule> belowTrial = List.of(
            new OnlyCandidate(),
            new OnlyPlace(),
            new OriginalCombinations(),
            new CurrentCombinations(),
            new LineArrangements(),
            new ClueClaimsDigit(),
            new LineClaimsDigit(),
            new LineTotals(Measure.SUM),
            new LineTotals(Measure.PRODUCT),
            new CrossingLines(),
            new CluePair());
    private final Rule[] forSearch = followingUpTo(Level.MEDIUM);
    private final Rule[] shortcut = followingUpTo(Level.EXPERT);
    private final Rule[] all = belowTrial.toArray(new Rule[belowTrial.size() + 1]);

    Rules() {
        all[belowTrial.size()] = new Trial(shortcut);
    }

    Rule[] all() {
        return all;
    }

    /** Every rule up to Expert but Original combinations. */
    Rule[] shortcut() {
        return shortcut;
    }

    Rule[] forSearch() {
        return forSearch;
    }

    /** The rules that follow an assumption. Original combinations find nothing that current ones miss. */
    private Rule[] followingUpTo(Level level) {
        List<Rule> rules = new ArrayList<>(belowTrial);
        rules.removeIf(rule -> rule.technique() == Technique.ORIGINAL_COMBINATIONS
                || rule.technique().level().compareTo(level) > 0);
        return rules.toArray(new Rule[0]);
    }
}
