package brassatlas.charts.press;

import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import java.util.Arrays;
import java.util.Optional;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** The sizes of a book's pages. */
public enum Paper {
    A4("a4", PDRectangle.A4, 15),
    LETTER("letter", PDRectangle.LETTER, 15),
    A5("a5", PDRectangle.A5, 12),
    SIX_BY_NINE("6x9", new PDRectangle(6 * 72, 9 * 72), 12);

    static final float MILLIMETRE = 72 / 25.4f;

    private final String id;
    private final float width;
    private final float height;
    private final int marginMillimetres;

    Paper(String id, PDRectangle size, int marginMillimetres) {
        this.id = id;
        this.width = size.getWidth();
        this.height = size.getHeight();
        this.marginMillimetres = marginMillimetres;
    }

    public static Optional<Paper> withId(String id) {
        return Arrays.stream(values())
                .filter(paper -> paper.id.equalsIgnoreCase(id.replace('×', 'x')))
                .findFirst();
    }

    /** The office paper of a region such as {@code US}. */
    public static Paper usualIn(String region) {
        double millimetres =
                LocaleData.getPaperSize(new ULocale("und_" + region)).getWidth();
        return millimetres > A4.width / MILLIMETRE + 1 ? LETTER : A4;
    }

    float width() {
        return width;
    }

    float height() {
        return height;
    }

    float margin() {
        return marginMillimetres * MILLIMETRE;
    }
}
