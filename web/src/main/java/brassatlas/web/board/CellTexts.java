package brassatlas.web.board;

import brassatlas.layout.BoardLayout;
import brassatlas.puzzle.DigitSetTexts;
import brassatlas.screen.board.CellView;
import brassatlas.text.BoardWords;
import brassatlas.text.Message;
import brassatlas.text.Translation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The texts of one board's cells, each made once: building strings is slow in a browser, and a move asks for dozens. */
final class CellTexts {
    private static @Nullable CellTexts latest;

    /** What depends on a cell's place alone. */
    record Place(String index, String style, String name, String transform) {}

    final BoardLayout layout;
    private final Translation translation = Message.translation();
    private final List<Place> places = new ArrayList<>();
    private final DigitSetTexts listedNotes;
    private final DigitSetTexts notePaths;
    private final DigitSetTexts spokenNotes = new DigitSetTexts(notes -> speak(onlyNotes(notes)));

    private CellTexts(BoardLayout layout) {
        this.layout = layout;
        int size = layout.size();
        NoteOutlines outlines = new NoteOutlines(layout);
        notePaths = new DigitSetTexts(outlines::path);
        listedNotes = new DigitSetTexts(notes -> layout.values().notesText(notes, size));
        for (int cell = 0; cell < size * size; cell++) {
            places.add(new Place(
                    String.valueOf(cell),
                    "--row:" + cell / size + ";--column:" + cell % size,
                    BoardWords.cellPlace(size, cell),
                    outlines.transform(cell / size, cell % size)));
        }
    }

    static CellTexts of(BoardLayout layout) {
        if (latest == null || !latest.layout.equals(layout) || !latest.translation.equals(Message.translation())) {
            latest = new CellTexts(layout);
        }
        return latest;
    }

    Place place(int cell) {
        return places.get(cell);
    }

    String value(CellView view) {
        return view.digit() == 0 ? "" : layout.numeral(view.digit());
    }

    String notes(CellView view) {
        return listedNotes.of(view.notes());
    }

    String notePath(int notes) {
        return notePaths.of(notes);
    }

    String contents(CellView view) {
        return view.equals(onlyNotes(view.notes())) ? spokenNotes.of(view.notes()) : speak(view);
    }

    private String speak(CellView view) {
        return view.spoken(layout.values());
    }

    private static CellView onlyNotes(int notes) {
        return new CellView(0, false, notes, 0, notes, 0, 0, 0);
    }
}
