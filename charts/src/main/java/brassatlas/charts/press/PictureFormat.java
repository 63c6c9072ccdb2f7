package brassatlas.charts.press;

import static java.nio.charset.StandardCharsets.UTF_8;

import brassatlas.drawing.Picture;
import brassatlas.drawing.Svg;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.rendering.ImageType;
import org.apache.pdfbox.rendering.PDFRenderer;

/** The kinds of file that one board is written as. */
public enum PictureFormat {
    SVG,
    PNG,
    PDF;

    /** In points: about 16 cm, and a number by which the PNG's width divides exactly. */
    private static final float WIDTH = Picture.PIXELS / 4f;

    public static Optional<PictureFormat> ofFile(String name) {
        return Arrays.stream(values())
                .filter(format -> name.toUpperCase(Locale.ROOT).endsWith("." + format.name()))
                .findFirst();
    }

    /** The title names the document, and is not drawn. */
    public byte[] write(Picture picture, String title) throws IOException {
        return switch (this) {
            case SVG ->
                Svg.of(picture.view(), title, Base64.getEncoder().encodeToString(FontFiles.bundled("inter.woff2")))
                        .getBytes(UTF_8);
            case PNG -> photograph(pdf(picture, title));
            case PDF -> pdf(picture, title);
        };
    }

    private static byte[] pdf(Picture picture, String title) throws IOException {
        try (PDDocument document = Documents.titled(title)) {
            Area page = new Area(0, 0, WIDTH, WIDTH * picture.height() / picture.width());
            try (PdfPage sheet = new PdfPage(document, new Fonts(document, List.of()), page.width(), page.height())) {
                sheet.draw(picture, page);
            }
            return Documents.bytes(document);
        }
    }

    private static byte[] photograph(byte[] pdf) throws IOException {
        // Otherwise Java would look for a display, and fail where one is named but cannot be reached.
        System.setProperty("java.awt.headless", "true");
        try (PDDocument document = Loader.loadPDF(pdf)) {
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write(new PDFRenderer(document).renderImage(0, Picture.PIXELS / WIDTH, ImageType.RGB), "png", png);
            return png.toByteArray();
        }
    }
}
