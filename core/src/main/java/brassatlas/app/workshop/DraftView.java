package brassatlas.app.workshop;

import static brassatlas.text.Message.translated;

import brassatlas.app.Settings;
import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Tone;
import brassatlas.input.Point;
import brassatlas.input.StrokeMachine;
import brassatlas.proof.Review;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Clue;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Shapes;
import brassatlas.text.BoardWords;
import brassatlas.text.ClueWords;
import brassatlas.text.DraftWords;
import brassatlas.text.WorkshopWords;
import java.util.ArrayList;
import java.util.List;

/** Draws the draft with all that lies over it: a stroke, a half-typed label, the review's marks or a suggestion. */
public final class DraftView {
    static final String NO_LABEL = "…";

    private final DraftCursor cursor;
    private final Labeller labeller;
    private final Adviser adviser;
    private final Settings settings;
    private final StrokeMachine strokes;
    private final Draft draft;
    private final Draft shown;
    private final List<String> spokenClues;

    DraftView(WorkshopPresenter workshop, StrokeMachine strokes, Settings settings, SpokenClues spoken) {
        this.draft = workshop.draft();
        this.cursor = workshop.cursor();
        this.labeller = workshop.labeller();
        this.adviser = workshop.adviser();
        this.strokes = strokes;
        this.settings = settings;
        this.shown = isPainting()
                ? draft.paint(strokes.cells())
                : labeller.typedGiven() != 0
                        ? draft.withGiven(cursor.cell(), labeller.typedGiven())
                        : adviser.suggestion().orElse(draft);
        this.spokenClues = spoken.of(isPainting() ? draft : shown);
    }

    public List<Point> trail() {
        return cursor.layer() == Layer.CAGES ? strokes.trail() : List.of();
    }

    /** The label that the pad is working on, as the board shows it; empty where there is none yet. */
    public String label() {
        if (cursor.awaitsFirstCell()) {
            return "";
        }
        return labeller.typed().isEmpty()
                ? cursor.clueInPlace().map(this::label).orElse("")
                : labeller.typed();
    }

    /** The corners that can take a seal, each as the cell north-west of it; none while they are not to be shown. */
    public List<Integer> corners() {
        return cursor.layer() == Layer.SEALS && adviser.suggestion().isEmpty()
                ? Shapes.corners(draft.size())
                : List.of();
    }

    /** Where there is room for only one of them, whether the prompt matters more than the verdict's detail. */
    public boolean isPromptFirst() {
        boolean early = !Status.showsDifferences(draft)
                || (!draft.hasCages() && draft.seals().isEmpty());
        return cursor.isJoining()
                || !labeller.typed().isEmpty()
                || (early && adviser.status().kind() == Status.Kind.SEVERAL_ANSWERS);
    }

    /** What to do next with the selection. */
    public String prompt() {
        if (cursor.isJoining()) {
            return cursor.awaitsFirstCell() ? translated(WorkshopWords.JOIN_FIRST) : translated(WorkshopWords.JOINING);
        }
        if (!labeller.typed().isEmpty()) {
            return cursor.selection().size() == 1
                    ? translated(WorkshopWords.MORE_OR_NEXT)
                    : translated(WorkshopWords.NOW_THE_SIGN);
        }
        return switch (cursor.layer()) {
            case CAGES ->
                cursor.selection().size() == 1
                        ? (draft.hasCages()
                                ? translated(WorkshopWords.HOW_TO_PAINT_OR_GIVE)
                                : translated(WorkshopWords.HOW_TO_PAINT))
                        : cursor.clueInPlace().map(ClueWords::rule).orElse(translated(WorkshopWords.HOW_TO_LABEL));
            case SEALS -> cursor.clueInPlace().map(ClueWords::rule).orElse(translated(WorkshopWords.HOW_TO_SEAL));
            case GIVENS -> translated(WorkshopWords.HOW_TO_GIVE);
        };
    }

    public String spokenClues(int cell) {
        String corner = cursor.layer() == Layer.SEALS ? DraftWords.corner(shown.size(), cursor.cornerOf(cell)) : "";
        return corner + spokenClues.get(cell);
    }

    Figure figure() {
        List<Figure.Shape> cages = new ArrayList<>();
        for (Cage cage : shown.cages()) {
            cages.add(shape(Layer.CAGES, cage.cells(), label(cage)));
        }
        for (List<Integer> outline : shown.outlines()) {
            cages.add(shape(Layer.CAGES, outline, NO_LABEL));
        }
        if (shown.hasCages() && !shown.freeCells().isEmpty()) {
            // As one shape, so that no walls stand between them.
            cages.add(new Figure.Shape(shown.freeCells(), ""));
        }
        List<Figure.Shape> seals = new ArrayList<>();
        for (Seal seal : shown.seals()) {
            seals.add(shape(Layer.SEALS, seal.cells(), label(seal)));
        }
        if (cursor.layer() == Layer.SEALS
                && !labeller.typed().isEmpty()
                && shown.sealAt(cursor.corner()).isEmpty()) {
            seals.add(new Figure.Shape(cursor.selection(), labeller.typed()));
        }
        return new Figure(shown.size(), cages, seals);
    }

    BoardView board(BoardLayout layout, boolean withAnswer) {
        BoardView view = new BoardView(layout, shown.givens());
        view.tone(shown.hasCages() ? shown.freeCells() : List.of(), Tone.FREE);
        if (isPainting()) {
            return view.tone(shown.shapeAt(strokes.cells().get(0)), Tone.RELATED);
        }
        if (adviser.suggestion().isPresent()) {
            markChange(view);
            return view;
        }
        view.tone(cursor.awaitsFirstCell() ? List.of() : cursor.selection(), Tone.RELATED);
        if (cursor.layer() != Layer.SEALS) {
            view.tone(cursor.cell(), Tone.CURSOR);
        }
        adviser.current().ifPresent(review -> mark(view, review, withAnswer));
        return view;
    }

    private void mark(BoardView view, Review review, boolean withAnswer) {
        if (review instanceof Review.NoAnswer none) {
            view.tone(none.culprits().givenCells(), Tone.CLASH);
            for (Clue clue : none.culprits().clues()) {
                view.broken(clue).tone(clue.cells(), Tone.CLASH);
            }
        } else if (review instanceof Review.SeveralAnswers several && Status.showsDifferences(draft)) {
            for (int cell : several.differingCells()) {
                int both = Digits.of(several.one().digit(cell))
                        | Digits.of(several.other().digit(cell));
                view.notes(cell, both).tone(cell, Tone.FOCUS);
            }
        } else if (review instanceof Review.OneAnswer one && withAnswer) {
            view.entries(one.answer());
        }
    }

    private void markChange(BoardView view) {
        Draft added = shown.minus(draft);
        view.tone(added.givenCells(), Tone.TARGET);
        for (Clue clue : added.clues()) {
            // A frame in every cell of a cage would hide its walls.
            view.tone(clue.cells(), Tone.LINE)
                    .tone(clue instanceof Cage ? List.of(clue.firstCell()) : clue.cells(), Tone.TARGET);
        }
        for (Seal removed : draft.minus(shown).seals()) {
            view.tone(removed.cells(), Tone.TARGET);
        }
    }

    private Figure.Shape shape(Layer layer, List<Integer> cells, String label) {
        boolean typing = !labeller.typed().isEmpty()
                && cursor.layer() == layer
                && cursor.selection().equals(cells);
        return new Figure.Shape(cells, typing ? labeller.typed() : label);
    }

    private String label(Clue clue) {
        return BoardWords.label(clue, settings.signs());
    }

    private boolean isPainting() {
        return cursor.layer() == Layer.CAGES && strokes.cells().size() > 1;
    }
}
