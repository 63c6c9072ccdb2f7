package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.api.Internal;
import brassatlas.puzzle.Puzzle;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.model.AccessModifier;
import japicmp.model.JApiChangeStatus;
import japicmp.model.JApiClass;
import japicmp.model.JApiCompatibility;
import japicmp.model.JApiHasAccessModifier;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compares {@code core} and {@code charts} with their jars as they were released. */
class ReleasedApiTest {
    private static final Path RELEASED = Path.of("src/test/released");

    /** New types that are meant for outside programs. Each is promised from the next release on. */
    private static final Set<String> NEWLY_PROMISED = Set.of("brassatlas.api.Internal");

    @TempDir
    static Path scratch;

    private static List<JApiClass> comparison;

    @BeforeAll
    static void compareWithTheRelease() throws IOException, URISyntaxException {
        try (Stream<Path> jars = Files.list(RELEASED)) {
            comparison = compare(jars.toList(), List.of(jarOf(Puzzle.class), jarOf(Main.class)));
        }
    }

    @Test
    void everyReleasedSignatureStillCompilesAndLinks() {
        assertThat(comparison)
                .filteredOn(type -> type.getOldClass().isPresent())
                .hasSizeGreaterThan(200);
        assertThat(breaks(comparison)).isEmpty();
    }

    @Test
    void newPublicTypesAreInternalUnlessPromisedOnPurpose() throws ClassNotFoundException {
        List<String> promised = new ArrayList<>();
        for (JApiClass type : comparison) {
            boolean added = type.getChangeStatus() == JApiChangeStatus.NEW
                    || type.getAccessModifier().getChangeStatus() == JApiChangeStatus.MODIFIED;
            if (added
                    && isPromised(Class.forName(
                            type.getFullyQualifiedName(), false, getClass().getClassLoader()))) {
                promised.add(type.getFullyQualifiedName());
            }
        }
        assertThat(promised).as("public types to mark @Internal").isSubsetOf(NEWLY_PROMISED);
    }

    @Test
    void aChangedSignatureAndANewDutyForImplementersAreBothBreaks() throws IOException {
        Path before = compiled("before", "public interface Port { default void go(int cell) {} }");
        Path after = compiled("after", "public interface Port { default void go(long cell) {} void stop(); }");
        assertThat(String.join("\n", breaks(compare(List.of(before), List.of(after)))))
                .contains("Port.go METHOD_REMOVED", "Port.stop METHOD_ADDED_TO_INTERFACE");
    }

    @Test
    void onlyWhatWasVisibleOutsideItsPackageIsHeld() throws IOException {
        Path before = compiled("open", "public class Port { void inner() {} public void outer() {} }");
        Path after = compiled("closed", "public class Port { void outer() {} }");
        assertThat(breaks(compare(List.of(before), List.of(after))))
                .containsExactly("Port.outer METHOD_LESS_ACCESSIBLE");
    }

    private static List<JApiClass> compare(List<Path> before, List<Path> after) {
        var options = new JarArchiveComparatorOptions();
        options.getClassPathEntries()
                .addAll(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
        return new JarArchiveComparator(options).compare(archives(before), archives(after));
    }

    private static List<JApiCmpArchive> archives(List<Path> jars) {
        return jars.stream().map(jar -> new JApiCmpArchive(jar.toFile(), "")).toList();
    }

    private static List<String> breaks(List<JApiClass> types) {
        List<String> breaks = new ArrayList<>();
        for (JApiClass type : types) {
            String name = type.getFullyQualifiedName();
            if (type.getOldClass()
                    .filter(old -> javassist.Modifier.isPublic(old.getModifiers()))
                    .isEmpty()) {
                continue;
            }
            addBreaks(breaks, name, type);
            addBreaks(breaks, name + " extends", type.getSuperclass());
            type.getInterfaces().forEach(face -> addBreaks(breaks, name + " is " + face.getFullyQualifiedName(), face));
            type.getConstructors().forEach(constructor -> addBreaks(breaks, "new " + name, constructor));
            type.getMethods().forEach(method -> addBreaks(breaks, name + "." + method.getName(), method));
            type.getFields().forEach(field -> addBreaks(breaks, name + "." + field.getName(), field));
        }
        return breaks;
    }

    private static void addBreaks(List<String> breaks, String name, JApiCompatibility part) {
        if (part instanceof JApiHasAccessModifier member && wasHidden(member)) {
            return;
        }
        part.getCompatibilityChanges().stream()
                .filter(change -> !change.isBinaryCompatible() || !change.isSourceCompatible())
                .forEach(change -> breaks.add(name + " " + change.getType()));
    }

    private static boolean wasHidden(JApiHasAccessModifier member) {
        return member.getAccessModifier()
                .getOldModifier()
                .filter(access -> access == AccessModifier.PRIVATE || access == AccessModifier.PACKAGE_PROTECTED)
                .isPresent();
    }

    private static boolean isPromised(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return java.lang.reflect.Modifier.isPublic(type.getModifiers())
                && !type.isAnnotationPresent(Internal.class)
                && (outer == null ? !type.getPackage().isAnnotationPresent(Internal.class) : isPromised(outer));
    }

    private static Path jarOf(Class<?> type) throws URISyntaxException {
        Path module =
                Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
        return Files.isDirectory(module) ? jar(type.getSimpleName(), module) : module;
    }

    private static Path compiled(String name, String source) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve(name));
        run(
                "javac",
                "-proc:none",
                Files.writeString(folder.resolve("Port.java"), source).toString());
        return jar(name, folder);
    }

    private static Path jar(String name, Path classes) {
        Path jar = scratch.resolve(name + ".jar");
        run("jar", "--create", "--no-compress", "--file", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
