package brassatlas.solver;

import brassatlas.proof.Measure;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import java.util.ArrayList;
import java.util.List;

/** Every rule, from the easiest. Rules keep scratch space, so each solver has its own. */
final class Rules {
    private final List<Rule> all = new ArrayList<>();
    private final Rule[] forSearch;
    private final Rule[] shortcut;

    Rules() {
        for (Technique technique : Technique.easiestFirst()) {
            all.add(ruleOf(technique));
        }
        forSearch = followingUpTo(Level.MEDIUM);
        shortcut = followingUpTo(Level.EXPERT);
    }

    private Rule ruleOf(Technique technique) {
        return switch (technique) {
            case ONLY_CANDIDATE -> new OnlyCandidate();
            case ONLY_PLACE -> new OnlyPlace();
            case ORIGINAL_COMBINATIONS -> new OriginalCombinations();
            case CURRENT_COMBINATIONS -> new CurrentCombinations();
            case LINE_ARRANGEMENTS -> new LineArrangements();
            case CLUE_CLAIMS_DIGIT -> new ClueClaimsDigit();
            case LINE_CLAIMS_DIGIT -> new LineClaimsDigit();
            case LINE_SUM -> new LineTotals(Measure.SUM);
            case LINE_PRODUCT -> new LineTotals(Measure.PRODUCT);
            case CROSSING_LINES -> new CrossingLines();
            case CLUE_PAIR -> new CluePair();
            case TRIAL -> new Trial(followingUpTo(Level.EXPERT));
        };
    }

    Rule[] all() {
        return all.toArray(new Rule[0]);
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
        return Lists.where(
                        all,
                        rule -> rule.technique() != Technique.ORIGINAL_COMBINATIONS
                                && rule.technique().level().compareTo(level) <= 0)
                .toArray(new Rule[0]);
    }
}
