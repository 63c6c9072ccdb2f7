package brassatlas.web.browser;

import com.microsoft.playwright.CLI;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Finds a Chromium or Chrome to test with, and gets one where the machine has none. */
final class ChromiumFinder {
    private static final List<String> NAMES =
            List.of("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe");
    private static final List<String> USUAL_PLACES = List.of(
            "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
            "/Applications/Chromium.app/Contents/MacOS/Chromium",
            "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe");
    private static final Path INSTALL_LOG = Path.of("target/browser-install.log");
    private static final int INSTALL_MINUTES = 8;

    private ChromiumFinder() {}

    /** Tries the setting, the machine, Playwright's download (which lands at {@code download}) and Debian's package. */
    static Path find(Path download) {
        return fromSetting()
                .or(() -> installed(download))
                .or(() -> install(download))
                .orElseThrow(() -> new IllegalStateException(
                        "The browser tests need Chromium or Chrome, and could neither find nor get "
                                + "one. Install it (on Debian: sudo apt-get install chromium), or name it with "
                                + "-Dchromium=/path/to/chrome. What was tried is in " + INSTALL_LOG.toAbsolutePath()));
    }

    private static Optional<Path> fromSetting() {
        Optional<Path> named = Optional.ofNullable(System.getProperty("chromium", System.getenv("CHROMIUM")))
                .filter(setting -> !setting.isBlank())
                .map(Path::of);
        if (named.isPresent() && !isProgram(named.get())) {
            throw new IllegalStateException("The chromium setting names " + named.get() + ", which is not a program.");
        }
        return named;
    }

    private static Optional<Path> installed(Path download) {
        Stream<Path> onPath = NAMES.stream()
                .flatMap(name -> Arrays.stream(
                                System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .flatMap(folder -> fileIn(folder, name).stream()));
        return Stream.of(onPath, USUAL_PLACES.stream().map(Path::of), Stream.of(download))
                .flatMap(paths -> paths)
                .filter(ChromiumFinder::isProgram)
                .findFirst();
    }

    /** Windows allows quotes around an entry of PATH, and any entry may be no path at all. */
    static Optional<Path> fileIn(String folder, String name) {
        try {
            return Optional.of(Path.of(folder.replace("\"", ""), name));
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /** The tests run in several JVMs, so one installs while the others wait at the lock. */
    private static Optional<Path> install(Path download) {
        try (FileChannel lock = FileChannel.open(
                Files.createDirectories(INSTALL_LOG.getParent()).resolve("browser-install.lock"),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE)) {
            lock.lock();
            boolean rootOnDebian =
                    System.getProperty("user.name").equals("root") && Files.exists(Path.of("/etc/debian_version"));
            if (installed(download).isEmpty() && !downloadWithPlaywright(rootOnDebian) && rootOnDebian) {
                run(List.of("apt-get", "update"));
                run(List.of("apt-get", "install", "--yes", "--no-install-recommends", "chromium"));
            }
            return installed(download);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean downloadWithPlaywright(boolean withSystemLibraries) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                CLI.class.getName()));
        return run(concat(command, "install", "--no-shell", "chromium"))
                && (!withSystemLibraries || run(concat(command, "install-deps", "chromium")));
    }

    private static List<String> concat(List<String> command, String... arguments) {
        return Stream.concat(command.stream(), Stream.of(arguments)).toList();
    }

    private static boolean run(List<String> command) throws IOException {
        System.err.println("Getting a browser for the tests; see " + INSTALL_LOG.toAbsolutePath());
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(INSTALL_LOG.toFile()));
        builder.environment().put("DEBIAN_FRONTEND", "noninteractive");
        Process process = builder.start();
        try {
            return process.waitFor(INSTALL_MINUTES, TimeUnit.MINUTES) && process.exitValue() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        } finally {
            process.destroy();
        }
    }

    private static boolean isProgram(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}
