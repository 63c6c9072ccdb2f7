package brassatlas.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import brassatlas.assembler.SiteAssembler;
import brassatlas.charts.Main;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.platform.BrowserTime;
import brassatlas.web.platform.SiteFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.Architectures.LayeredArchitecture;
import java.net.URL;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds all packages to their layers, and {@code core} and {@code web} to what a browser can bear. */
class ArchitectureTest {
    /** From the top. Each layer uses only those after it. */
    private static final List<String> LAYERS = List.of(
            "web", "app", "engine", "solver", "scan", "drawing", "text", "store", "input", "game", "proof", "format",
            "puzzle");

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

    /** The tool and the site's assembler, without the libraries that the tool's jar holds too. */
    private static final JavaClasses TOOLS = new ClassFileImporter()
            .withImportOption(location ->
                    location.matches(Pattern.compile(".*/brassatlas/(charts|assembler)/[a-z/]*[^/]+\\.class")))
            .importUrls(List.of(moduleOf(Main.class), moduleOf(SiteAssembler.class)));

    @Test
    void eachLayerUsesOnlyThoseBelowIt() {
        LayeredArchitecture rule = layeredArchitecture().consideringOnlyDependenciesInLayers();
        for (String layer : LAYERS) {
            rule = rule.layer(layer).definedBy("brassatlas." + layer + "..");
        }
        for (int i = 0; i < LAYERS.size(); i++) {
            rule = rule.whereLayer(LAYERS.get(i))
                    .mayOnlyAccessLayers(LAYERS.subList(i, LAYERS.size()).toArray(String[]::new));
        }
        rule.ensureAllClassesAreContainedInArchitecture().check(CLASSES);
    }

    @Test
    void noPackagesUseEachOtherInACircle() {
        List.of(CLASSES, TOOLS)
                .forEach(slices().matching("brassatlas.(**)").should().beFreeOfCycles()::check);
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
                .resideInAnyPackage("brassatlas.solver..")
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

    /** Each one listens to the window and keeps a timer going for as long as the page is open. */
    @Test
    void onlyTheEntryPointsMakeABrowserTime() {
        noClasses()
                .that()
                .resideOutsideOfPackage("brassatlas.web")
                .should()
                .callConstructor(BrowserTime.class)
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

    private static URL moduleOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
