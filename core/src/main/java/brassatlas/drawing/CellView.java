package brassatlas.drawing;

import static brassatlas.text.Message.translated;

import brassatlas.game.Board;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Values;
import brassatlas.text.BoardWords;
import java.util.List;

/**
 * One cell, ready to draw. Digit sets are masks.
 *
 * @param digit the committed digit, or 0
 * @param notes the committed notes
 * @param shownDigit the digit to draw, which differs under a stroke's preview
 * @param shownNotes the small digits to draw: notes, or an explanation's candidates
 * @param struck those of them that are struck out
 * @param stressed those of them that are highlighted
 * @param toneBits the {@link #tones}, in a form that is quick to compare
 * @param kept the small digits that an explanation leaves standing
 * @param faint those that an earlier step has ruled out
 * @param colour the player's colour, 1 to {@link Board#COLOURS}, or 0
 * @param part the colour of the {@link MarkedGroup} that it lies in, or {@link #NO_PART}
 * @param heat how long it took, from 0 to 3
 */
public record CellView(
        int digit,
        boolean given,
        int notes,
        int shownDigit,
        int shownNotes,
        int struck,
        int stressed,
        int toneBits,
        int kept,
        int faint,
        int colour,
        int part,
        int heat) {

    public static final int NO_PART = -1;

    private static final List<Tone> TONES = List.of(Tone.values());

    public boolean has(Tone tone) {
        return (toneBits & tone.bit()) != 0;
    }

    /** Whether there is nothing in it to draw. */
    public boolean isBlank() {
        return (shownDigit | shownNotes | toneBits | colour | heat) == 0 && part == NO_PART;
    }

    public List<Tone> tones() {
        return toneBits == 0 ? List.of() : Lists.where(TONES, this::has);
    }

    /** Its value or notes, and its marks, for a screen reader. */
    public String spoken(Values values) {
        if (has(Tone.CONCEALED)) {
            return translated(BoardWords.HIDDEN);
        }
        StringBuilder sentences = new StringBuilder(BoardWords.valueOrNotes(digit, given, notes, values));
        for (Tone tone : tones()) {
            String mark = tone.spoken();
            if (!mark.isEmpty() && !(tone == Tone.TARGET && has(Tone.FOCUS))) {
                sentences.append(' ').append(mark);
            }
        }
        if (part != NO_PART && !has(Tone.FOCUS) && !has(Tone.TARGET)) {
            sentences.append(' ').append(Tone.FOCUS.spoken());
        }
        if (colour != 0) {
            sentences.append(' ').append(BoardWords.colour(colour)).append('.');
        }
        return sentences.toString();
    }
}
