package brassatlas.app.workshop;

import brassatlas.app.TestServices;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Tone;
import brassatlas.format.PuzzleCode;
import brassatlas.input.Key;
import brassatlas.input.Point;
import brassatlas.input.Pointer;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Shapes;
import brassatlas.puzzle.Values;
import brassatlas.store.DraftText;
import java.util.List;

/** The workshop on the JVM, with short ways to act on it. */
final class TestWorkshop {
    final TestServices page;
    final WorkshopPresenter workshop;

    TestWorkshop(TestServices page, String code) {
        this.page = page;
        workshop = new WorkshopPresenter(page.services, code);
    }

    static TestWorkshop blank(int size) {
        return blank(size, Values.ONE);
    }

    static TestWorkshop blank(int size, Values values) {
        return new TestWorkshop(new TestServices(), "").start(size, values);
    }

    TestWorkshop start(int size, Values values) {
        workshop.open(WorkshopDialog.NEW);
        workshop.chooseNextValues(values);
        workshop.startBlank(size);
        return this;
    }

    static TestWorkshop of(Puzzle puzzle) {
        return new TestWorkshop(new TestServices(), PuzzleCode.write(puzzle)).replied();
    }

    /** Another tab, or this one after a reload. */
    TestWorkshop reloaded() {
        return new TestWorkshop(page.reloaded(), "");
    }

    Draft draft() {
        return workshop.draft();
    }

    /** The draft's text after its size and givens. */
    String clues() {
        return DraftText.write(draft()).replaceFirst("\\S+ \\S+ ?", "");
    }

    int cursor() {
        return workshop.cursor().cell();
    }

    TestWorkshop replied() {
        page.engine.replyToAll();
        return this;
    }

    TestWorkshop accept(Status.Offer offer) {
        workshop.accept(offer);
        return this;
    }

    TestWorkshop finger(Pointer.Phase phase, int cell) {
        workshop.pointer(new Pointer(phase, 1, true, Point.middleOf(draft().size(), cell), false));
        return this;
    }

    /** With one cell, a tap. */
    TestWorkshop drag(int... cells) {
        finger(Pointer.Phase.DOWN, cells[0]);
        for (int cell : cells) {
            finger(Pointer.Phase.MOVE, cell);
        }
        return finger(Pointer.Phase.UP, cells[cells.length - 1]);
    }

    TestWorkshop type(String printed) {
        printed.chars().forEach(key -> press(Character.toString(key)));
        return this;
    }

    /** Named as the browser names them, perhaps after "Shift+". */
    TestWorkshop press(String... keys) {
        for (String key : keys) {
            Key pressed = new Key(key.replace("Shift+", ""), "", key.startsWith("Shift+"), false, false, false);
            WorkshopKeys.press(workshop, pressed, true);
        }
        return this;
    }

    BoardView board() {
        return workshop.board(workshop.draftView());
    }

    List<Integer> toned(Tone tone) {
        BoardView board = board();
        return Shapes.allCells(board.size()).stream()
                .filter(cell -> board.cell(cell).tones().contains(tone))
                .toList();
    }
}
