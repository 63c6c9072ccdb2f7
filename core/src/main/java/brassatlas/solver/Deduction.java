package brassatlas.solver;

import brassatlas.proof.Step;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A solve by techniques, under way. It always uses the easiest technique that finds anything, and can go on with a
 * larger repertoire from where a smaller one stalled.
 */
public final class Deduction {
    private final Position position;
    private final Rule[] rules;
    private final FoundSteps found;
    private final int[] lookedAt;
    private int usedRules;
    private int hastyRules;
    private @Nullable Level countedLevel;
    private int countedRules;

    Deduction(Position position, Rule[] rules) {
        this.position = position;
        this.rules = rules;
        found = new FoundSteps(position);
        lookedAt = new int[rules.length];
    }

    /** Goes as far as this level's repertoire can, and tells whether that solved the puzzle. */
    public boolean advance(Level repertoire) {
        boolean moving = true;
        while (moving) {
            moving = playRound(repertoire);
        }
        return isSolved();
    }

    /**
     * Lets the rules up to Medium strike as they look, which takes fewer rounds to the same stall. Only for clues that
     * have an answer, and where no steps are wanted.
     */
    public void hurry() {
        hastyRules = countRulesUpTo(Level.MEDIUM);
    }

    /** Saves time, and stalls where it would have from Medium up. After this it cannot tell Easy from Medium. */
    public void skipOriginalCombinations() {
        for (int i = 0; i < rules.length; i++) {
            if (rules[i] instanceof OriginalCombinations) {
                lookedAt[i] = Integer.MAX_VALUE;
            }
        }
    }

    /** Goes as far as any technique can, and gives the puzzle's level: Unrated where the grid is not filled. */
    public Level finish() {
        return advance(Level.MASTER) ? level() : Level.UNRATED;
    }

    /** Trials can take seconds, so this stops short of them, and takes any puzzle beyond Expert for a Master. */
    public Level finishWithoutTrials() {
        return advance(Level.EXPERT) ? level() : Level.MASTER;
    }

    /** Takes every open step of the easiest technique that has one, and gives them; none at a stall. */
    public List<Step> nextSteps(Level repertoire) {
        List<Step> steps = new ArrayList<>();
        found.recordIn(steps);
        playRound(repertoire);
        found.recordIn(null);
        return steps;
    }

    /** At a stall, whether every cell has its digit. */
    public boolean isSolved() {
        return position.isFull() && !position.isBroken() && !position.isExhausted();
    }

    /** The level of the hardest technique used so far. */
    public Level level() {
        return usedRules == 0
                ? Level.EASY
                : rules[31 - Integer.numberOfLeadingZeros(usedRules)]
                        .technique()
                        .level();
    }

    /** The techniques used so far, from the easiest. */
    public List<Technique> techniques() {
        List<Technique> used = new ArrayList<>();
        for (int i = 0; i < rules.length; i++) {
            if ((usedRules >> i & 1) != 0) {
                used.add(rules[i].technique());
            }
        }
        return used;
    }

    /** A copy of every cell's candidates. */
    public int[] candidates() {
        return position.candidates.clone();
    }

    /** How many cells still have several candidates. */
    public int openCellCount() {
        return position.candidates.length - position.settledCount;
    }

    /** Declares that the rules find nothing in the position as it stands, so that they look only at later changes. */
    void markStalled() {
        Arrays.fill(lookedAt, position.now);
    }

    /** Applies what the easiest rule that finds anything finds, and tells whether there was one. */
    boolean playRound(Level repertoire) {
        if (position.isBroken() || position.isExhausted()) {
            return false;
        }
        // A full grid has to pass the rules up to Medium, which test every line and clue, and no others.
        int end =
                countRulesUpTo(position.isFull() && repertoire.compareTo(Level.MEDIUM) > 0 ? Level.MEDIUM : repertoire);
        for (int i = 0; i < end; i++) {
            int since = lookedAt[i];
            if (since < position.now) {
                lookedAt[i] = position.now;
                found.atOnce = i < hastyRules;
                rules[i].scan(position, since, found);
                if (found.atOnce ? position.now > lookedAt[i] : found.apply()) {
                    usedRules |= 1 << i;
                    return true;
                }
            }
        }
        return false;
    }

    /** Remembered, since every round asks. */
    private int countRulesUpTo(Level level) {
        if (level != countedLevel) {
            countedLevel = level;
            countedRules = 0;
            while (countedRules < rules.length
                    && rules[countedRules].technique().level().compareTo(level) <= 0) {
                countedRules++;
            }
        }
        return countedRules;
    }
}
