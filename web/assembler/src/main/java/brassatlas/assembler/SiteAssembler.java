package brassatlas.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;

import brassatlas.charts.Version;
import brassatlas.charts.words.Catalogue;
import brassatlas.charts.words.Entry;
import brassatlas.charts.words.PoFile;
import brassatlas.scan.PictureReader;
import brassatlas.text.Language;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Lays out the site. Code, styles and fonts go into a folder named after their content, and the page reaches them only
 * through that folder, so no cache can pair the files of two builds.
 */
public final class SiteAssembler {
    private static final List<String> PUBLISHED = List.of("atlas", "dailies", "records");
    private static final String MANIFEST = "manifest.webmanifest";
    private static final String PAGE = "page.js";
    private static final List<String> WORDLESS = List.of("engine.js", "reader.js", "wasm-runtime.js");
    private static final String EMBED = "embed.html";
    private static final String LICENCE = "-licence.txt";
    private static final String START = "start.js";
    private static final String SERVICE_WORKER = "service-worker.js";
    private static final Pattern STACK_DECODER =
            Pattern.compile("typeof\\s[\\w$]+\\s?===\\s?\"function\"\\s?&&\\s?err\\s?\\.stack");

    private final Path project;
    private final Path assets;
    private final FileSet compiled;
    private final StringBuilder untranslated = new StringBuilder();

    /** Reads the bundles that TeaVM left in {@code web/target/teavm}. */
    public SiteAssembler(Path project) throws IOException {
        this.project = project;
        this.assets = project.resolve("assets");
        this.compiled = FileSet.read(project.resolve("web/target/teavm"));
    }

    /** Takes the project's root, and writes {@code web/target/site}. */
    public static void main(String[] arguments) throws IOException {
        Path project = Path.of(arguments[0]);
        SiteAssembler assembler = new SiteAssembler(project);
        assembler.assemble().replace(project.resolve("web/target/site"));
        System.out.print(assembler.untranslated);
    }

    public FileSet assemble() throws IOException {
        FileSet build = build();
        String folder = "builds/" + build.fingerprint();
        FileSet site = new FileSet();
        site.putAll(folder, build);
        site.putAll("icons", FileSet.read(assets.resolve("icons")));
        for (String kind : PUBLISHED) {
            site.putAll("charts/" + kind, FileSet.read(project.resolve("charts").resolve(kind)));
        }
        site.put(
                "index.html",
                Splash.inEnglish(Files.readString(assets.resolve("index.html")))
                        .replace("{build}", folder)
                        .replace("{version}", Version.number())
                        .replace("{site}", address())
                        .replace("<title>", contact() + "<title>"));
        site.put(
                EMBED, Splash.inEnglish(Files.readString(assets.resolve(EMBED))).replace("{build}", folder));
        site.put(START, withoutComments(START));
        site.put("licences.txt", licences());
        String manifest = Files.readString(assets.resolve(MANIFEST));
        site.put(MANIFEST, manifest);
        // For a host that serves the page only under its file's name; start.js chooses.
        site.put("index.webmanifest", manifest.replace("url\": \"./", "url\": \"./index.html"));
        site.put(SERVICE_WORKER, release(site, folder) + selfStarting(SERVICE_WORKER));
        // Only chat apps and install prompts show these, so they are not kept for offline play.
        site.putAll("pictures", FileSet.read(assets.resolve("pictures")));
        return site;
    }

    /** The site's public address with a final slash, which most link previews need; empty where it is not given. */
    private static String address() {
        String given = System.getProperty("site.url", "");
        return given.isEmpty()
                ? ""
                : URI.create(given.endsWith("/") ? given : given + "/").toASCIIString();
    }

    /** The tag that says where players send a chart's record; empty where the build names nobody. */
    private static String contact() {
        String given = System.getProperty("site.contact", "").strip();
        String escaped = given.replace("&", "&amp;").replace("\"", "&quot;").replace("<", "&lt;");
        return given.isEmpty() ? "" : "<meta name=\"contact\" content=\"" + escaped + "\">\n";
    }

    /** Our own licence, and then each {@code NAME-licence.txt} among the assets under its name. */
    private String licences() throws IOException {
        // The byte order mark tells a browser the encoding, which a host may not.
        StringBuilder text = new StringBuilder("\uFEFF==== Brass Atlas ====\n\n");
        text.append(Files.readString(project.resolve("LICENSE")));
        for (String path : FileSet.read(assets).paths()) {
            if (path.endsWith(LICENCE)) {
                String name = path.substring(path.lastIndexOf('/') + 1).replace(LICENCE, "");
                text.append("\n\n==== " + name + " ====\n\n").append(Files.readString(assets.resolve(path)));
            }
        }
        return text.toString();
    }

    /** What the service worker must store. A change to any file changes these bytes, and so offers an update. */
    private static String release(FileSet site, String folder) {
        List<List<String>> files = site.paths().stream()
                .map(path -> List.of(path, site.integrity(path)))
                .toList();
        Gson gson = new GsonBuilder().disableHtmlEscaping().create();
        return "self.release={build:" + gson.toJson(folder) + ",files:new Map(" + gson.toJson(files) + ")};\n";
    }

    private FileSet build() throws IOException {
        FileSet build = new FileSet();
        for (String name : compiled.paths()) {
            if (name.endsWith(".wasm") || name.equals("wasm-runtime.js")) {
                build.put(name, compiled.bytes(name));
            } else if (name.equals(PAGE)) {
                Splitter.of(new String(compiled.bytes(name), UTF_8))
                        .forEach((piece, script) -> build.put(piece + ".js", once(piece + ".js", script)));
            } else if (name.endsWith(".js") && !name.equals(SERVICE_WORKER)) {
                build.put(name, selfStarting(name));
            }
        }
        addWords(build);
        build.put(PictureReader.WEIGHTS, IOUtils.toByteArray(PictureReader.class.getResource(PictureReader.WEIGHTS)));
        build.put("worker.js", withoutComments("worker.js"));
        build.put("page.css", Stylesheet.join(assets.resolve("styles")));
        for (String part : List.of("home", "extras", "screens", "embed")) {
            build.put(part + ".css", Stylesheet.join(assets.resolve("styles").resolve(part)));
        }
        build.putAll("fonts", FileSet.read(assets.resolve("fonts")));
        return build;
    }

    /** One of the scripts in {@code assets}, less its indents and its lines of comment. */
    private String withoutComments(String script) throws IOException {
        return Files.readString(assets.resolve(script)).replaceAll("(?m)^ *//.*\\R|^ +", "");
    }

    /** Fails on a faulty translation, and notes missing ones. */
    private void addWords(FileSet build) throws IOException {
        Map<String, WordScripts> scripts = new TreeMap<>();
        for (String name : build.paths()) {
            if (name.endsWith(".js") && !WORDLESS.contains(name)) {
                scripts.put(name, new WordScripts(new String(build.bytes(name), UTF_8)));
            }
        }
        Set<Entry> said = PoFile.template().entries();
        for (Language language : Language.TRANSLATED) {
            Catalogue catalogue = Catalogue.of(language, PoFile.of(language));
            untranslated.append(catalogue.untranslated(said));
            build.put(WordScripts.path(language, START), Splash.translation(catalogue));
            scripts.forEach((name, words) -> {
                String path = WordScripts.path(language, name);
                build.put(path, once(path, words.in(catalogue)));
            });
        }
    }

    /**
     * TeaVM's output only exports {@code main}, and lending it an {@code exports} keeps that out of the globals. It also
     * looks for a stack decoder that it never declares, and must not find one of the page's names instead.
     */
    private String selfStarting(String bundle) {
        String script =
                STACK_DECODER.matcher(new String(compiled.bytes(bundle), UTF_8)).replaceFirst("false");
        if (bundle.endsWith("engine.js") || bundle.equals("reader.js")) {
            script = Checks.withIndexesTestedInPlace(Checks.without(Tokens.of(script)))
                    .text();
        }
        return once(bundle, "(exports=>{" + script + "\nexports.main([]);})({});");
    }

    /** The mark tells the page that the file has run, and stops a copy that arrives late from running as well. */
    private static String once(String file, String script) {
        String mark = "self['started " + file + "']";
        return "\"use strict\";if(!" + mark + "){" + script + "\n" + mark + "=true}\n";
    }
}
