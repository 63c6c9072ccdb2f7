package brassatlas.solver.hint;

import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Line;
import brassatlas.puzzle.Lists;
import java.util.Arrays;
import java.util.List;

/** Follows a change as fast as it can, keeping no reasons, to see whether a trial is worth working out. */
final class Probe {
    static final int NEVER = -1;

    /** A round of harder patterns counts for this many plain ones. */
    private static final int HARD_ROUND = 4;

    private final StartingBoard board;
    private final CellGroups groups;
    private final List<PatternScanner> harder;
    private final List<int[]> lines;
    private final int[] struck;
    private final int[] scratch;

    Probe(StartingBoard board, CellGroups groups, List<PatternScanner> scanners) {
        this.board = board;
        this.groups = groups;
        harder = Lists.where(scanners, scanner -> scanner.technique().level().compareTo(Level.MEDIUM) > 0);
        lines = Lists.map(Line.all(board.size), board::cells);
        struck = new int[board.known.length];
        scratch = new int[struck.length];
    }

    /** How many rounds it takes until a change in one cell leaves another so few candidates. It changes the array. */
    int roundsUntil(int left, int[] candidates, int changed, boolean deeply) {
        int[] changedAt = new int[candidates.length];
        int[] lookedAt = new int[harder.size()];
        changedAt[changed] = 1;
        int rounds = 0;
        for (int now = 1; ; now++) {
            Arrays.fill(struck, Digits.NONE);
            rounds++;
            if (!strikePlainly(candidates, changedAt, now)) {
                if (!deeply || !strikeHarder(candidates, changedAt, lookedAt, now)) {
                    return NEVER;
                }
                rounds += HARD_ROUND;
            }
            for (int cell = 0; cell < candidates.length; cell++) {
                if ((candidates[cell] & struck[cell]) != Digits.NONE) {
                    candidates[cell] &= ~struck[cell];
                    changedAt[cell] = now + 1;
                    if (Digits.count(candidates[cell]) <= left) {
                        return rounds;
                    }
                }
            }
        }
    }

    private boolean strikePlainly(int[] candidates, int[] changedAt, int now) {
        for (int[] line : lines) {
            if (Cells.anyChanged(line, changedAt, now - 1)) {
                strikeInLine(line, candidates);
            }
        }
        for (CellGroup group : groups.clues) {
            Fillings table = Cells.anyChanged(group.cells, changedAt, now - 1)
                    ? group.fillings(board, candidates, CellGroup.FEW_TRIES)
                    : null;
            if (table != null) {
                int[] used = table.used(candidates);
                for (int place = 0; place < used.length; place++) {
                    struck[group.cells[place]] |= ~used[place];
                }
            }
        }
        groups.work.spend(6 * candidates.length);
        return strikesAny(candidates);
    }

    private void strikeInLine(int[] line, int[] candidates) {
        int once = Digits.NONE;
        int twice = Digits.NONE;
        int held = Digits.NONE;
        int heldTwice = Digits.NONE;
        for (int cell : line) {
            twice |= once & candidates[cell];
            once |= candidates[cell];
            if (Digits.isSingle(candidates[cell])) {
                heldTwice |= held & candidates[cell];
                held |= candidates[cell];
            }
        }
        for (int cell : line) {
            int alone = candidates[cell] & ~twice;
            struck[cell] |= Digits.isSingle(candidates[cell]) ? heldTwice : held;
            struck[cell] |= once != board.all || Digits.count(alone) > 1
                    ? board.all
                    : alone == Digits.NONE ? Digits.NONE : ~alone;
        }
    }

    /** Asks the scanners in order of their floors, and stops after the first floor that finds anything. */
    private boolean strikeHarder(int[] candidates, int[] changedAt, int[] lookedAt, int now) {
        for (int i = 0; i < harder.size(); i++) {
            PatternScanner scanner = harder.get(i);
            if (i > 0 && scanner.floor() > harder.get(i - 1).floor() && strikesAny(candidates)) {
                return true;
            }
            if (Cells.anyChanged(scanner.cells(), changedAt, lookedAt[i])) {
                lookedAt[i] = now;
                groups.work.spend(10 * scanner.cells().length);
                scanner.finder().find(candidates, pattern -> {
                    pattern.strikesAny(candidates, scratch);
                    for (int cell : pattern.scope) {
                        struck[cell] |= scratch[cell];
                    }
                });
            }
        }
        return strikesAny(candidates);
    }

    private boolean strikesAny(int[] candidates) {
        int any = Digits.NONE;
        for (int cell = 0; cell < candidates.length; cell++) {
            any |= candidates[cell] & struck[cell];
        }
        return any != Digits.NONE;
    }
}
