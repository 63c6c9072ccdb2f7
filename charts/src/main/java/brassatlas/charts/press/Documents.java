package brassatlas.charts.press;

import static brassatlas.text.Message.translated;

import brassatlas.text.Message;
import brassatlas.text.ShellWords;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;

/** The beginning and end of every PDF. */
final class Documents {
    private Documents() {}

    static PDDocument titled(String title) {
        PDDocument document = new PDDocument();
        document.getDocumentInformation().setTitle(title);
        document.getDocumentInformation().setCreator(translated(ShellWords.NAME));
        document.getDocumentCatalog()
                .setLanguage(Message.translation().language().code());
        PDViewerPreferences viewing = new PDViewerPreferences();
        viewing.setReadingDirection(
                PdfPage.isRightToLeft()
                        ? PDViewerPreferences.READING_DIRECTION.R2L
                        : PDViewerPreferences.READING_DIRECTION.L2R);
        document.getDocumentCatalog().setViewerPreferences(viewing);
        return document;
    }

    static byte[] bytes(PDDocument document) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        document.save(bytes);
        return bytes.toByteArray();
    }
}
