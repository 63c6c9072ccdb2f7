package brassatlas.solver;

/** The rules about where a clue and a line overlap in two cells or more. */
abstract class ClueInLineRule implements Rule {
    /** Expert rules leave a clue alone while it has more live combinations than this. */
    static final int MAX_COMBINATIONS = 2_000;

    /** Expert rules hold a clue's places as the bits of an int. */
    private static final int MAX_CELLS = 31;

    static boolean isWithinReach(LiveClue clue) {
        return clue.hasAtMost(MAX_COMBINATIONS) && clue.cells.length <= MAX_CELLS;
    }

    @Override
    public final void scan(Position position, int since, FoundSteps found) {
        for (LiveClue clue : position.clues) {
            if (clue.count < 2 || !isWithinReach(clue)) {
                continue;
            }
            for (int rest = clue.lines; rest != 0; rest &= rest - 1) {
                int line = Integer.numberOfTrailingZeros(rest);
                if (clue.changedAt > since || position.lineChangedAt[line] > since) {
                    int places = clue.placesIn(position.lines, 1 << line);
                    if ((places & (places - 1)) != 0) {
                        position.spend(clue.count);
                        scanOverlap(position, clue, line, places, found);
                    }
                }
            }
        }
    }

    /** Looks at one overlap; {@code places} is the set of the clue's places that lie in the line. */
    abstract void scanOverlap(Position position, LiveClue clue, int line, int places, FoundSteps found);

    static boolean isOutside(LiveClue clue, int cell) {
        for (int own : clue.cells) {
            if (own == cell) {
                return false;
            }
        }
        return true;
    }
}
