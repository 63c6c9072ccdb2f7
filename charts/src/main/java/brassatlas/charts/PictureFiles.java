package brassatlas.charts;

import static brassatlas.scan.PictureReader.MAX_MEGABYTES;
import static brassatlas.scan.PictureReader.MAX_MEGAPIXELS;

import brassatlas.scan.grid.Pixels;
import java.awt.AlphaComposite;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.function.ObjIntConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.apache.pdfbox.rendering.PageDrawer;
import org.apache.pdfbox.rendering.PageDrawerParameters;

/**
 * Decodes the pictures that {@code scan} is given, where {@code -} is standard input. A camera's note of which way is
 * up is not needed, since the reader takes a board at any turn.
 */
final class PictureFiles {
    /** The page number of a picture that is no PDF. */
    static final int NO_PAGE = 0;

    private static final int MAX_BYTES = MAX_MEGABYTES << 20;
    private static final int MAX_PAGES = 500;

    /** A PDF may have this many bytes of other matter before its mark. */
    private static final int PDF_PREAMBLE = 1024;

    private PictureFiles() {}

    /** Hands over each picture with its page, counted from 1. Throws {@link CommandFailure} where it cannot. */
    static void read(String file, InputStream standardInput, ObjIntConsumer<Pixels> reader) {
        // Otherwise Java would look for a display, and fail where one is named but cannot be reached.
        System.setProperty("java.awt.headless", "true");
        byte[] bytes = bytes(file, standardInput);
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> decoders = ImageIO.getImageReaders(stream);
            if (decoders.hasNext()) {
                reader.accept(pixels(decode(decoders.next(), stream)), NO_PAGE);
            } else if (new String(bytes, 0, Math.min(bytes.length, PDF_PREAMBLE), StandardCharsets.ISO_8859_1)
                    .contains("%PDF-")) {
                readPdf(bytes, reader);
            } else {
                throw new CommandFailure("This is not a PNG, JPEG, GIF or PDF file. Save the picture as one of those.");
            }
        } catch (InvalidPasswordException e) {
            throw new CommandFailure("This PDF needs a password. Save a copy without one.");
        } catch (IOException e) {
            throw damaged(e);
        }
    }

    private static byte[] bytes(String file, InputStream standardInput) {
        byte[] bytes = InputFile.head(file, standardInput, MAX_BYTES + 1, "There is no such file.");
        if (bytes.length > MAX_BYTES) {
            throw new CommandFailure("This file is too large: the limit is " + MAX_MEGABYTES + " MB.");
        }
        return bytes;
    }

    private static BufferedImage decode(ImageReader decoder, ImageInputStream stream) throws IOException {
        try {
            decoder.setInput(stream, true, true);
            requireWithinLimit(decoder.getWidth(0), decoder.getHeight(0));
            // The reader will halve what is left, so a very large photo need not be held whole.
            int step = (Math.max(decoder.getWidth(0), decoder.getHeight(0)) - 1) / (2 * Pixels.LONGEST_SIDE) + 1;
            ImageReadParam settings = decoder.getDefaultReadParam();
            settings.setSourceSubsampling(step, step, 0, 0);
            return decoder.read(0, settings);
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NegativeArraySizeException e) {
            // The JDK's decoders report some damage in these ways.
            throw damaged(e);
        } finally {
            decoder.dispose();
        }
    }

    private static void readPdf(byte[] bytes, ObjIntConsumer<Pixels> reader) throws IOException {
        try (PDDocument document = Loader.loadPDF(bytes)) {
            if (document.getNumberOfPages() > MAX_PAGES) {
                throw new CommandFailure("This PDF is too long: the limit is " + MAX_PAGES + " pages.");
            }
            PDFRenderer renderer = new LimitedRenderer(document);
            for (int page = 0; page < document.getNumberOfPages(); page++) {
                PDRectangle box = document.getPage(page).getCropBox();
                float scale = (Pixels.LONGEST_SIDE - 1) / Math.max(1, Math.max(box.getWidth(), box.getHeight()));
                reader.accept(pixels(renderer.renderImage(page, scale)), page + 1);
            }
        }
    }

    /** Holds the pictures within a PDF to the same limit as any other. */
    private static final class LimitedRenderer extends PDFRenderer {
        LimitedRenderer(PDDocument document) {
            super(document);
            setSubsamplingAllowed(true);
        }

        @Override
        protected PageDrawer createPageDrawer(PageDrawerParameters parameters) throws IOException {
            return new PageDrawer(parameters) {
                @Override
                public void drawImage(PDImage image) throws IOException {
                    requireWithinLimit(image.getWidth(), image.getHeight());
                    if ("jb2".equals(image.getSuffix()) || "jpx".equals(image.getSuffix())) {
                        throw new CommandFailure(
                                "This PDF holds a JBIG2 or JPEG 2000 picture, which cannot be decoded. Save the page as a PNG.");
                    }
                    super.drawImage(image);
                }
            };
        }
    }

    private static void requireWithinLimit(int width, int height) {
        if ((long) width * height > MAX_MEGAPIXELS * 1_000_000L) {
            throw new CommandFailure("This picture is too large: the limit is " + MAX_MEGAPIXELS + " megapixels.");
        }
    }

    private static CommandFailure damaged(Exception cause) {
        return new CommandFailure("This file is damaged, or of a kind that cannot be decoded: " + cause.getMessage());
    }

    /** Each row is drawn, because {@code getRGB} would make a grey picture paler than it is. */
    static Pixels pixels(BufferedImage image) {
        BufferedImage row = new BufferedImage(image.getWidth(), 1, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = row.createGraphics();
        pen.setComposite(AlphaComposite.Src);
        return new Pixels(image.getWidth(), image.getHeight(), (y, argb) -> {
            pen.drawImage(image.getSubimage(0, y, argb.length, 1), 0, 0, null);
            row.getRaster().getDataElements(0, 0, argb.length, 1, argb);
        });
    }
}
