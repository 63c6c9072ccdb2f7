package brassatlas.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import brassatlas.store.Atlas;
import brassatlas.store.Deductions;
import brassatlas.store.KnownTimes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteAssemblerTest {
    @TempDir
    Path project;

    @BeforeEach
    void makeProject() throws IOException {
        write("assets/index.html", "{build}/page.js");
        write("assets/manifest.webmanifest", "{}");
        write("assets/embed.html", "{build}/embed.js");
        write("assets/worker.js", "");
        write("LICENSE", "Ours");
        write("assets/start.js", "");
        write("assets/styles/2-late.css", "b { top: 0 }");
        write(
                "assets/styles/1-early.css",
                "/* why */\na :hover,\ni {\n  content: \"a  /* b */\";\n  top: calc(1px + 2px);\n}");
        write("assets/styles/screens/learn.css", "u { top: 0 }");
        write("charts/" + Atlas.PATH, "charts");
        write("charts/" + KnownTimes.PUBLISHED_FILE, "");
        write("charts/" + Deductions.path(1), "steps");
        write("web/target/teavm/page.js", SplitterTest.SCRIPT);
        for (String bundle : List.of(
                "engine.js", "engine.wasm", "reader.js", "reader.wasm", "wasm-runtime.js", "service-worker.js")) {
            write("web/target/teavm/" + bundle, bundle);
        }
    }

    @Test
    void joinsStylesInNameOrderAndKeepsWhatMatters() throws IOException {
        FileSet site = assemble();
        String build = text(site, "index.html").replace("page.js", "");

        assertThat(text(site, build + "page.css"))
                .isEqualTo("a :hover,i{content:\"a  /* b */\";top:calc(1px + 2px);}\nb{top:0}\n");
        assertThat(text(site, build + "screens.css")).isEqualTo("u{top:0}\n");
    }

    @Test
    void everyLicenceAmongTheAssetsJoinsOurOwn() throws IOException {
        write("assets/fonts/serif-licence.txt", "Of a font");
        write("assets/library-licence.txt", "Of a library");

        assertThat(text(assemble(), "licences.txt"))
                .containsSubsequence("Brass Atlas", "Ours", "serif", "Of a font", "library", "Of a library");
    }

    @Test
    void newCodeMovesToANewFolder() throws IOException {
        String before = text(assemble(), "index.html");
        assertThat(text(assemble(), "index.html")).isEqualTo(before);

        write("web/target/teavm/engine.wasm", "changed");

        assertThat(text(assemble(), "index.html")).isNotEqualTo(before);
    }

    @Test
    void newDataChangesTheServiceWorkerButNotTheCode() throws IOException {
        FileSet before = assemble();

        write("charts/dailies/next.txt", "a daily");

        FileSet after = assemble();
        assertThat(text(after, "index.html")).isEqualTo(text(before, "index.html"));
        assertThat(text(before, "service-worker.js")).doesNotContain("charts/dailies/next.txt");
        assertThat(text(after, "service-worker.js")).contains("charts/dailies/next.txt");
    }

    @Test
    void aPreviewHasItsWholeAddressAndIsNotKeptOffline() throws IOException {
        write("assets/index.html", "{site}pictures/preview.jpg");
        write("assets/pictures/preview.jpg", "picture");
        System.setProperty("site.url", "https://example.org/puzzles");
        try {
            FileSet site = assemble();
            assertThat(text(site, "index.html")).isEqualTo("https://example.org/puzzles/pictures/preview.jpg");
            assertThat(site.paths()).contains("pictures/preview.jpg");
            assertThat(text(site, "service-worker.js")).doesNotContain("pictures/");
        } finally {
            System.clearProperty("site.url");
        }
    }

    @Test
    void theBudgetFailsOnlyTheVisitThatIsTooHeavy() throws IOException {
        new DownloadBudget(assemble()).enforce();
        byte[] noise = new byte[240_000];
        new Random(1).nextBytes(noise);
        Files.write(project.resolve("web/target/teavm/engine.wasm"), noise);

        DownloadBudget budget = new DownloadBudget(assemble());

        assertThatThrownBy(budget::enforce).hasMessageContaining("#/calcudoku, WebAssembly");
        assertThat(budget.report()).containsPattern("engine.wasm +240\\.\\d kB");
    }

    private FileSet assemble() throws IOException {
        return new SiteAssembler(project).assemble();
    }

    private static String text(FileSet site, String path) {
        return new String(site.bytes(path), UTF_8);
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(project.resolve(path).getParent());
        Files.writeString(project.resolve(path), text);
    }
}
