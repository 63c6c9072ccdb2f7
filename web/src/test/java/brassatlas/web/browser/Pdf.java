package brassatlas.web.browser;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.text.PDFTextStripper;

/** A printed document. */
public final class Pdf {
    private static final int DOTS_PER_INCH = 50;

    private final byte[] bytes;

    Pdf(byte[] bytes) {
        this.bytes = bytes;
    }

    public int pageCount() {
        return read(PDDocument::getNumberOfPages);
    }

    /** All the text, hidden or not, without white space. */
    public String text() {
        return read(document -> new PDFTextStripper().getText(document).replaceAll("\\s", ""));
    }

    /** The first page's pixels as RGB, row by row. */
    public int[] pixels() {
        BufferedImage page = read(document -> new PDFRenderer(document).renderImageWithDPI(0, DOTS_PER_INCH));
        return Arrays.stream(page.getRGB(0, 0, page.getWidth(), page.getHeight(), null, 0, page.getWidth()))
                .map(pixel -> pixel & 0xffffff)
                .toArray();
    }

    /** A page, counted from 0, as a scanner would see it. */
    public BufferedImage scan(int page) {
        return read(document -> new PDFRenderer(document).renderImageWithDPI(page, 150));
    }

    private interface Reading<T> {
        T from(PDDocument document) throws IOException;
    }

    private <T> T read(Reading<T> reading) {
        try (PDDocument document = Loader.loadPDF(bytes)) {
            return reading.from(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
