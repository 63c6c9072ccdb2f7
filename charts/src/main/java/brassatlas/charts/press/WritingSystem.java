package brassatlas.charts.press;

import com.ibm.icu.lang.UScript;
import com.ibm.icu.text.ArabicShaping;
import com.ibm.icu.text.ArabicShapingException;
import com.ibm.icu.text.Bidi;
import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;

/** Does for a writing system what a PDF leaves to its maker, who must give the very glyphs from left to right. */
final class WritingSystem {
    /** Arabic, and those whose letters keep their shapes and their order. */
    private static final Set<Integer> SETTABLE = Set.of(
            UScript.COMMON,
            UScript.INHERITED,
            UScript.UNKNOWN,
            UScript.LATIN,
            UScript.GREEK,
            UScript.CYRILLIC,
            UScript.ARMENIAN,
            UScript.GEORGIAN,
            UScript.ETHIOPIC,
            UScript.HEBREW,
            UScript.ARABIC,
            UScript.HAN,
            UScript.HIRAGANA,
            UScript.KATAKANA,
            UScript.BOPOMOFO,
            UScript.HANGUL);

    private static final Pattern CONTROLS = Pattern.compile("\\R|\\p{Cc}");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cf}\\uFE00-\\uFE0F]");
    private static final Pattern SPACING_VOWEL = Pattern.compile("[\\uFE70-\\uFE7F]");

    private WritingSystem() {}

    /** The text with its Arabic letters joined, still in reading order. */
    static String shaped(String text) {
        text.codePoints().map(UScript::getScript).forEach(script -> {
            if (!SETTABLE.contains(script)) {
                throw new CannotSet("“%s” cannot be set: this tool cannot join and order the letters of %s script."
                        .formatted(text, UScript.getName(script)));
            }
        });
        String composed = Normalizer.normalize(CONTROLS.matcher(text).replaceAll(" "), Normalizer.Form.NFC);
        try {
            // The shaper gives each vowel sign a place of its own, from which it goes back over its letter.
            return SPACING_VOWEL
                    .matcher(new ArabicShaping(ArabicShaping.LETTERS_SHAPE).shape(composed))
                    .replaceAll(
                            vowel -> Character.toString(0x064B + (vowel.group().charAt(0) - 0xFE70) / 2));
        } catch (ArabicShapingException e) {
            throw new CannotSet("“" + text + "” cannot be set: " + e.getMessage());
        }
    }

    /** A paragraph runs the way of its first letter, but in an Arabic book any Arabic letter decides. */
    static boolean isRightToLeft(String paragraph, boolean inRightToLeftBook) {
        return inRightToLeftBook
                ? Bidi.requiresBidi(paragraph.toCharArray(), 0, paragraph.length())
                : Bidi.getBaseDirection(paragraph) == Bidi.RTL;
    }

    /** One shaped line from left to right, without the marks that only steer its direction. */
    static String ordered(String line, boolean rightToLeft) {
        Bidi bidi = new Bidi();
        bidi.setPara(line, rightToLeft ? Bidi.RTL : Bidi.LTR, null);
        return visible(bidi.writeReordered(Bidi.DO_MIRRORING));
    }

    static String visible(String text) {
        return UNSEEN.matcher(text).replaceAll("");
    }
}
