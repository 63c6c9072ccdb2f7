package brassatlas.charts.press;

import brassatlas.charts.press.Fonts.Style;
import brassatlas.drawing.Picture;
import brassatlas.text.Message;
import com.ibm.icu.text.BreakIterator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** A new last page of a document, on which words and boards are set until it is closed. */
final class PdfPage implements AutoCloseable {
    /** The start is the right in a book that is read from there. */
    enum Align {
        START,
        MIDDLE,
        END
    }

    private static final float LEADING = 1.35f;
    private static final float SHRINKING = 0.93f;

    private final Fonts fonts;
    private final PDPageContentStream stream;
    private final float height;

    PdfPage(PDDocument document, Fonts fonts, float width, float height) throws IOException {
        PDPage page = new PDPage(new PDRectangle(width, height));
        document.addPage(page);
        this.fonts = fonts;
        this.stream = new PDPageContentStream(document, page);
        this.height = height;
    }

    static boolean isRightToLeft() {
        return Message.translation().language().isRightToLeft();
    }

    /** Sets a paragraph from the area's top, in smaller type if it would not fit. Returns the height that it took. */
    float write(String text, Style wanted, float largest, Align align, Area area) throws IOException {
        String shaped = WritingSystem.shaped(text);
        Style style = fonts.suiting(WritingSystem.visible(shaped), wanted);
        // All at once, so that a refusal names every character that is missing.
        fonts.runs(WritingSystem.visible(shaped), style);
        float size = largest;
        List<String> lines = wrap(shaped, style, area.width() / size);
        while (lines.size() * size * LEADING > area.height()) {
            size *= SHRINKING;
            lines = wrap(shaped, style, area.width() / size);
        }
        float share = align == Align.MIDDLE ? 0.5f : (align == Align.END) == isRightToLeft() ? 0 : 1;
        float baseline = area.top() + size;
        stream.setNonStrokingColor(0f);
        for (String line : lines) {
            List<Fonts.Run> runs =
                    fonts.runs(WritingSystem.ordered(line, WritingSystem.isRightToLeft(text, isRightToLeft())), style);
            float left = area.left() + share * (area.width() - size * Fonts.width(runs));
            Fonts.show(runs, size, Matrix.getTranslateInstance(left, height - baseline), stream);
            baseline += size * LEADING;
        }
        return lines.size() * size * LEADING;
    }

    /** A hairline along the area's top. */
    void rule(Area area) throws IOException {
        stream.setStrokingColor(0f);
        stream.setLineWidth(0.5f);
        stream.moveTo(area.left(), height - area.top());
        stream.lineTo(area.left() + area.width(), height - area.top());
        stream.stroke();
    }

    /** From the area's top left corner, as wide as the area. */
    void draw(Picture picture, Area area) throws IOException {
        float scale = area.width() / picture.width();
        float margin = picture.margin() * scale;
        stream.saveGraphicsState();
        stream.transform(new Matrix(scale, 0, 0, -scale, area.left() + margin, height - area.top() - margin));
        picture.plot(new PdfPlotter(stream, fonts));
        stream.restoreGraphicsState();
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }

    /** A word that is longer than a line is broken between its letters. */
    private List<String> wrap(String text, Style style, float room) throws IOException {
        List<String> lines = new ArrayList<>();
        int start = 0;
        while (start < text.length()) {
            int end = lastFitting(BreakIterator.getLineInstance(), text, start, style, room);
            if (end == start) {
                end = lastFitting(BreakIterator.getCharacterInstance(), text, start, style, room);
            }
            end = Math.max(end, text.offsetByCodePoints(start, 1));
            lines.add(text.substring(start, end).strip());
            start = end;
        }
        return lines;
    }

    private int lastFitting(BreakIterator breaks, String text, int start, Style style, float room) throws IOException {
        breaks.setText(text);
        int fitting = start;
        for (int end = breaks.following(start); end != BreakIterator.DONE; end = breaks.next()) {
            if (Fonts.width(fonts.runs(
                            WritingSystem.visible(text.substring(start, end).strip()), style))
                    > room) {
                break;
            }
            fitting = end;
        }
        return fitting;
    }
}
