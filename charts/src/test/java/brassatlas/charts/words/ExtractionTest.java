package brassatlas.charts.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExtractionTest {
    @TempDir
    Path project;

    @Test
    void theTemplateHoldsJustWhatTheProductSays() throws IOException {
        Extraction extraction = new Extraction(Path.of(".."));
        Set<Entry> said = extraction.messages().keySet();

        assertThat(extraction.faults()).isEmpty();
        assertThat(PoFile.template().entries())
                .as("the template, which charts.jar extract-messages writes")
                .hasSameElementsAs(said);
    }

    @Test
    void itTakesWhatIsInUseAndFindsEnglishThatWouldNotBeLookedUp() throws IOException {
        write("core/src/main/java/Words.java", """
                package brassatlas.text;
                class Words {
                    /** A button. */
                    static final String UNDO = "Undo"; static final String WAIT = "Wait";
                    static final String DEAD = "No screen shows this";
                    static String level(int n) { return translated(switch (n) { case 0 -> "Easy"; default -> "Hard"; }); }
                    static String cells(int n) { return counted(n, "One cell", "{count} cells"); }
                    static String row(int n) { return translated("Row " + n); }
                    static String cell(int n) { return translated("Row {row}, column {column}", n); }
                }""");
        write("web/src/main/java/Screen.java", """
                class Screen {
                    static final String FROZEN = translated(Words.UNDO);
                    void view() { show(Words.UNDO, Words::level, Words.cells(2), Words.row(1), Words::cell, "button primary"); }
                }""");
        write(
                "web/assembler/src/main/java/Splash.java",
                "class Splash { String shown() { return translated(Words.WAIT); } }");
        write("charts/src/main/java/Tool.java", "class Tool {}");

        Extraction extraction = new Extraction(project);

        assertThat(extraction.messages().keySet().stream().map(Entry::english))
                .containsExactly("Undo", "Wait", "Easy", "Hard", "One cell", "Row {row}, column {column}");
        assertThat(extraction.messages().get(new Entry(null, "Undo", null))).contains("UNDO: A button.");
        assertThat(extraction.faults().stream().map(fault -> fault.replaceAll(".*[/\\\\]|:\\d+(?=: )", "")))
                .containsExactlyElementsOf(List.of(
                        "Words.java:8: this English is not given to Message: Row ",
                        "Words.java:9: give one value for each of [{row}, {column}]",
                        "Screen.java:2: a static field would keep one language for good",
                        "Screen.java:3: wrap in translated(): Words.UNDO"));
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(project.resolve(path).getParent());
        Files.writeString(project.resolve(path), text);
    }
}
