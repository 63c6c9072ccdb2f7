package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Line;
import brassatlas.text.WorkedBoardWords;
import java.util.ArrayList;
import java.util.List;

/** The worked Calcudoku, which the reader steps through. */
public final class WorkedBoard {
    /** In order. */
    public enum Page {
        START(WorkedBoardWords.START),
        SUM(WorkedBoardWords.SUM),
        SUM_MEETS_COLUMN(WorkedBoardWords.SUM_MEETS_COLUMN),
        SUM_COMPLETED(WorkedBoardWords.SUM_COMPLETED),
        PRODUCT(WorkedBoardWords.PRODUCT),
        PRODUCT_MEETS_COLUMN(WorkedBoardWords.PRODUCT_MEETS_COLUMN),
        PRODUCT_COMPLETED(WorkedBoardWords.PRODUCT_COMPLETED),
        QUOTIENT(WorkedBoardWords.QUOTIENT),
        QUOTIENT_MEETS_COLUMN(WorkedBoardWords.QUOTIENT_MEETS_COLUMN),
        QUOTIENT_COMPLETED(WorkedBoardWords.QUOTIENT_COMPLETED),
        LAST_OF_THIRD_COLUMN(WorkedBoardWords.LAST_OF_THIRD_COLUMN),
        LAST_OF_FOURTH_COLUMN(WorkedBoardWords.LAST_OF_FOURTH_COLUMN),
        SOLVED(WorkedBoardWords.SOLVED);

        private final String caption;

        Page(String caption) {
            this.caption = caption;
        }

        public String caption() {
            return translated(caption);
        }
    }

    private static final List<Page> PAGES = List.of(Page.values());

    private final List<Diagram> diagrams = new ArrayList<>();
    private int index;

    public WorkedBoard() {
        PencilWork work = new PencilWork(TeachingPuzzles.LESSON);
        PAGES.forEach(page -> diagrams.add(diagram(page, work)));
    }

    public Page page() {
        return PAGES.get(index);
    }

    public Diagram diagram() {
        return diagrams.get(index);
    }

    /** Stops at either end. */
    public void turn(int by) {
        index = Math.max(0, Math.min(PAGES.size() - 1, index + by));
    }

    public void rewind() {
        index = 0;
    }

    private static Diagram diagram(Page page, PencilWork work) {
        return switch (page) {
            case START, SOLVED -> Diagram.of(work.view());
            case SUM -> work.combinations(Technique.ORIGINAL_COMBINATIONS, 0);
            case SUM_MEETS_COLUMN -> work.onlyCandidate(13, List.of(1));
            case SUM_COMPLETED -> work.onlyCandidate(1, List.of(0));
            case PRODUCT -> work.combinations(Technique.ORIGINAL_COMBINATIONS, 4);
            case PRODUCT_MEETS_COLUMN -> work.onlyCandidate(8, List.of(4));
            case PRODUCT_COMPLETED -> work.onlyCandidate(4, List.of(5));
            case QUOTIENT -> work.combinations(Technique.ORIGINAL_COMBINATIONS, 6);
            case QUOTIENT_MEETS_COLUMN -> work.onlyCandidate(10, List.of(6));
            case QUOTIENT_COMPLETED -> work.onlyCandidate(6, List.of(7));
            case LAST_OF_THIRD_COLUMN -> work.inLine(Technique.ONLY_PLACE, Line.column(2), Digits.of(3), List.of(2));
            case LAST_OF_FOURTH_COLUMN -> work.inLine(Technique.ONLY_PLACE, Line.column(3), Digits.of(4), List.of(3));
        };
    }
}
