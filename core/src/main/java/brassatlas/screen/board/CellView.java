package brassatlas.screen.board;

import java.util.ArrayList;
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
 */
public record CellView(
        int digit, boolean given, int notes, int shownDigit, int shownNotes, int struck, int stressed, int toneBits) {
    public List<Tone> tones() {
        List<Tone> tones = new ArrayList<>();
        if (toneBits != 0) {
            for (Tone tone : Tone.values()) {
                if ((toneBits & tone.bit()) != 0) {
                    tones.add(tone);
                }
            }
        }
        return tones;
    }
}
