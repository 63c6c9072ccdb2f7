package brassatlas.assembler;

import brassatlas.scan.PictureReader;
import brassatlas.store.Atlas;
import brassatlas.store.Deductions;
import brassatlas.store.KnownTimes;
import brassatlas.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.zip.GZIPOutputStream;

/** Weighs a built site, gzipped, against what a first visit may download. Fonts and icons are left out of a visit. */
public final class DownloadBudget {
    /** A first visit, from its first request until the board takes input. */
    public record Visit(String name, int limit, List<String> files) {}

    private static final int KILOBYTE = 1000;

    private final FileSet site;

    public DownloadBudget(FileSet site) {
        this.site = site;
    }

    /** Takes the site's folder, prints its sizes, and fails above a limit. */
    public static void main(String[] arguments) throws IOException {
        DownloadBudget budget = new DownloadBudget(FileSet.read(Path.of(arguments[0])));
        System.out.print(budget.report());
        budget.enforce();
    }

    /** Without the day's publications, which follow the first screen. */
    public Visit home() {
        return visit("#/", 95, "home.css", "home.js");
    }

    public Visit chart() {
        return visit(
                "#/mathrax/1",
                126,
                "play.js",
                "charts/" + Atlas.PATH,
                "charts/" + KnownTimes.PUBLISHED_FILE,
                "charts/" + Deductions.path(1));
    }

    public Visit calcudokuInWebAssembly() {
        return visit(
                "#/calcudoku, WebAssembly",
                200,
                "play.js",
                "requests.js",
                "worker.js",
                "wasm-runtime.js",
                "engine.wasm");
    }

    public Visit calcudokuInJavaScript() {
        return visit("#/calcudoku, JavaScript", 186, "play.js", "requests.js", "worker.js", "engine.js");
    }

    /** Scanning may add 250 kB to the game, of which its screens take 20 and its reader the rest. */
    public Visit readerInWebAssembly() {
        return reader("WebAssembly", "wasm-runtime.js", "reader.wasm");
    }

    public Visit readerInJavaScript() {
        return reader("JavaScript", "reader.js");
    }

    /** The same visit in another language, which adds the words of each of its scripts. */
    public Visit in(Language language, Visit english) {
        List<String> files = new ArrayList<>(english.files());
        for (String path : english.files()) {
            String words = "/" + WordScripts.path(language, path.substring(path.lastIndexOf('/') + 1));
            site.paths().stream().filter(each -> each.endsWith(words)).forEach(files::add);
        }
        return new Visit(english.name() + ", " + language.code(), english.limit(), files);
    }

    String report() {
        StringBuilder report = new StringBuilder("Download sizes, gzipped:\n");
        for (String path : site.paths()) {
            if (path.matches("(builds/\\w+/)?[\\w-]+\\.(js|css|wasm)")) {
                report.append(line(path.substring(path.lastIndexOf('/') + 1), List.of(path), ""));
            }
        }
        for (Visit visit : visits()) {
            report.append(line("first visit to " + visit.name(), visit.files(), " of " + visit.limit() / KILOBYTE));
        }
        List<String> offline =
                site.paths().stream().filter(path -> !path.contains("/words/")).toList();
        return report.append(line("all " + offline.size() + " files, kept for offline play", offline, ""))
                .toString();
    }

    void enforce() {
        for (Visit visit : visits()) {
            int size = gzipped(visit.files());
            if (size > visit.limit()) {
                throw new IllegalStateException("A first visit to %s downloads %d bytes, and its budget is %d."
                        .formatted(visit.name(), size, visit.limit()));
            }
        }
    }

    /** Each in English, and in the language that makes it heaviest. */
    private List<Visit> visits() {
        List<Visit> visits = new ArrayList<>();
        for (Visit english : List.of(home(), chart(), calcudokuInWebAssembly(), calcudokuInJavaScript())) {
            visits.add(english);
            visits.add(Collections.max(
                    Language.TRANSLATED.stream()
                            .map(language -> in(language, english))
                            .toList(),
                    Comparator.comparingInt(visit -> gzipped(visit.files()
                            .subList(english.files().size(), visit.files().size())))));
        }
        visits.addAll(List.of(readerInWebAssembly(), readerInJavaScript()));
        return visits;
    }

    private Visit visit(String name, int kilobytes, String... extras) {
        List<String> files =
                new ArrayList<>(List.of("index.html", "start.js", "manifest.webmanifest", "page.css", "page.js"));
        files.addAll(List.of(extras));
        return new Visit(
                name, kilobytes * KILOBYTE, files.stream().map(this::locate).toList());
    }

    private Visit reader(String engine, String... code) {
        List<String> files = new ArrayList<>(List.of("worker.js", PictureReader.WEIGHTS));
        files.addAll(List.of(code));
        return new Visit(
                "#/scan, its reader, " + engine,
                230 * KILOBYTE,
                files.stream().map(this::locate).toList());
    }

    private String locate(String name) {
        return site.paths().stream()
                .filter(path -> path.equals(name) || (path.endsWith("/" + name) && !path.contains("/words/")))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The site has no " + name));
    }

    private String line(String name, List<String> files, String suffix) {
        return String.format(Locale.ROOT, "  %-44s %7.1f kB%s\n", name, gzipped(files) / (double) KILOBYTE, suffix);
    }

    /** Each file by itself and at the default level, as a host sends them. */
    private int gzipped(List<String> files) {
        ByteArrayOutputStream total = new ByteArrayOutputStream();
        for (String path : files) {
            try (OutputStream zip = new GZIPOutputStream(total)) {
                zip.write(site.bytes(path));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return total.size();
    }
}
