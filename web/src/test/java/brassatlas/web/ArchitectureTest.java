package brassatlas.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Puzzle;
import brassatlas.web.site.SiteFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the shape of all the code that a browser loads: the {@code core} and {@code web} modules. */
class ArchitectureTest {
    /** Each package of core, and the others that it may use besides {@code api}. */
    private static final Map<String, String> ARROWS = Map.ofEntries(
            entry("api", ""),
            entry("calendar", ""),
            entry("puzzle", ""),
            entry("notation", "puzzle solve"),
            entry("proof", "puzzle"),
            entry("solve", "puzzle proof"),
            entry("engine", "puzzle notation proof draft"),
            entry("generate", "puzzle proof solve engine"),
            entry("argument", "puzzle"),
            entry("hint", "puzzle proof solve argument engine text"),
            entry("learn", "puzzle proof solve generate hint engine text"),
            entry("service", "puzzle notation proof solve generate hint learn engine text draft review"),
            entry("draft", "puzzle records"),
            entry("review", "puzzle draft solve generate engine"),
            entry("worker", "engine"),
            entry("play", "calendar puzzle"),
            entry("input", "puzzle play"),
            entry("records", "calendar puzzle notation play"),
            entry("catalog", "calendar puzzle notation proof engine play"),
            entry("save", "calendar puzzle notation play records"),
            entry("layout", "puzzle"),
            entry("drawing", "puzzle input layout screen text records"),
            entry(
                    "text",
                    "argument calendar puzzle notation proof engine play records catalog save layout screen draft"),
            entry(
                    "screen",
                    "calendar puzzle notation proof engine play input records catalog save layout text draft drawing"));

    /** Each of these adds tens of kilobytes to a bundle, or behaves differently in the browser. */
    private static final String BANNED_CALLS = "java\\.lang\\.String\\."
            + "(split|format|formatted|matches|replaceAll|replaceFirst|toUpperCase|toLowerCase|equalsIgnoreCase)\\(.*"
            + "|java\\.lang\\.Character\\.(isLetter|isLetterOrDigit|isDigit|isUpperCase|isLowerCase|toUpperCase"
            + "|toLowerCase|getType|getNumericValue|digit)\\(.*"
            + "|java\\.lang\\.(String\\.valueOf|StringBuilder\\.append|\\w+\\.toString)\\((double|float)\\)"
            + "|java\\.lang\\.(Double\\.parseDouble|Math\\.random)\\(.*"
            + "|java\\.lang\\.StringBuilder\\.append\\(java\\.lang\\.Object\\)"
            + "|java\\.(lang\\.Object|util\\.\\w+)\\.toString\\(\\)"
            + "|java\\.util\\.(Collections\\.shuffle|Random\\.).*";

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/brassatlas/charts/"))
            .importUrls(List.of(moduleOf(Puzzle.class), moduleOf(SiteFiles.class)));

    @Test
    void eachPackageOfCoreUsesOnlyThoseBeneathIt() {
        Set<String> strays = new TreeSet<>();
        for (JavaClass source : CLASSES.that(DescribedPredicate.not(resideInAPackage("brassatlas.web..")))) {
            if (source.isAnnotatedWith(Deprecated.class)) {
                // A released name forwards to its successor, wherever that has gone.
                continue;
            }
            String from = topPackage(source);
            assertThat(ARROWS).containsKey(from);
            List<String> allowed = List.of((from + " api " + ARROWS.get(from)).split(" "));
            for (Dependency dependency : source.getDirectDependenciesFromSelf()) {
                JavaClass target = dependency.getTargetClass().getBaseComponentType();
                if (target.getPackageName().startsWith("brassatlas.") && !allowed.contains(topPackage(target))) {
                    strays.add(source.getName() + " uses " + target.getName());
                }
            }
        }
        assertThat(strays).isEmpty();
    }

    @Test
    void coreKnowsNoBrowserNoFilesAndNoClock() {
        noClasses()
                .that()
                .resideOutsideOfPackage("brassatlas.web..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("org.teavm..", "java.io..", "java.nio.file..", "java.net.."))
                .orShould()
                .accessTargetWhere(named("java\\.lang\\.System\\.(currentTimeMillis|nanoTime|out|err).*"))
                .check(CLASSES);
    }

    @Test
    void onlyTheWorkerReachesTheSolverAndTheGenerators() {
        noClasses()
                .that()
                .resideInAPackage("brassatlas.web..")
                .and()
                .haveNameNotMatching(".*WorkerMain")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("brassatlas.solve..", "brassatlas.generate..", "brassatlas.service..")
                .check(CLASSES);
    }

    @Test
    void nothingCostlyOrUnportableReachesTheBrowser() {
        noClasses()
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "java.util.regex..", "java.util.stream..", "java.time..", "java.text..", "java.math.."))
                .orShould()
                .accessTargetWhere(named(BANNED_CALLS))
                .check(CLASSES);
    }

    @Test
    void textIsNeverParsedAsMarkup() {
        noClasses().should().accessTargetWhere(named(".*InnerHTML.*")).check(CLASSES);
    }

    private static DescribedPredicate<JavaAccess<?>> named(String pattern) {
        return DescribedPredicate.describe(
                "it is banned", access -> access.getTarget().getFullName().matches(pattern));
    }

    private static String topPackage(JavaClass type) {
        return type.getPackageName().split("\\.")[1];
    }

    private static URL moduleOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
