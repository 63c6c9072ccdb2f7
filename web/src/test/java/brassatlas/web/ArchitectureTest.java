package brassatlas.web;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.charts.Main;
import brassatlas.puzzle.Puzzle;
import brassatlas.web.site.SiteFiles;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaFieldAccess.AccessType;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.net.URL;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds all packages to their {@link Arrows}, and {@code core} and {@code web} to what a browser can bear. */
class ArchitectureTest {
    private static final String ROOT = "brassatlas.";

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

    /** The tool's jar holds its libraries too. */
    private static final JavaClasses TOOL = new ClassFileImporter()
            .withImportOption(
                    location -> location.matches(Pattern.compile(".*/brassatlas/charts/[a-z/]*[^/]+\\.class")))
            .importUrls(List.of(moduleOf(Main.class)));

    private static final Set<Use> USES = uses();

    /** A top-level class, its package, and another package that it uses. */
    private record Use(String type, String from, String to) {
        boolean isReleasedException() {
            return Arrows.RELEASED_EXCEPTIONS.contains(toString());
        }

        @Override
        public String toString() {
            return type + " -> " + to;
        }
    }

    @Test
    void theOnlyUnlistedArrowsAreTheReleasedExceptions() {
        assertThat(USES)
                .filteredOn(use -> !Arrows.allow(use.from(), use.to()))
                .map(Use::toString)
                .as("uses that Arrows does not allow")
                .containsExactlyInAnyOrderElementsOf(Arrows.RELEASED_EXCEPTIONS);
    }

    @Test
    void onlyTheReleasedExceptionsCloseACycle() {
        assertThat(cyclesOf(
                        USES.stream().filter(use -> !use.isReleasedException()).toList()))
                .isEmpty();
        assertThat(cyclesOf(USES)).extracting(Use::from).contains("charts.publish");
    }

    /** Which is why a deprecated forward may point against the arrows. */
    @Test
    void onlyWhatIsDeprecatedUsesWhatIsDeprecated() {
        List<JavaAccess<?>> accesses = Stream.concat(CLASSES.stream(), TOOL.stream())
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> !(access instanceof JavaFieldAccess field && field.getAccessType() == AccessType.SET))
                .filter(access -> access.getTargetOwner().getPackageName().startsWith(ROOT))
                .filter(access -> access.getTarget()
                        .resolveMember()
                        .filter(ArchitectureTest::isDeprecated)
                        .isPresent())
                .toList();
        assertThat(accesses).isNotEmpty();
        assertThat(accesses)
                .filteredOn(access -> !isDeprecated(access.getOrigin()))
                .isEmpty();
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

    private static Set<Use> uses() {
        return Stream.concat(CLASSES.stream(), TOOL.stream())
                .flatMap(source -> source.getDirectDependenciesFromSelf().stream())
                .filter(use -> use.getTargetClass().getPackageName().startsWith(ROOT) && !isByDeprecated(use))
                .map(use -> new Use(
                        use.getOriginClass().getName().substring(ROOT.length()).replaceAll("[$].*", ""),
                        use.getOriginClass().getPackageName().substring(ROOT.length()),
                        use.getTargetClass().getPackageName().substring(ROOT.length())))
                .filter(use -> !use.from().equals(use.to()))
                .collect(toSet());
    }

    private static boolean isDeprecated(JavaMember member) {
        return member.isAnnotatedWith(Deprecated.class) || member.getOwner().isAnnotatedWith(Deprecated.class);
    }

    /** A dependency names the member that it comes from only in its description. */
    private static boolean isByDeprecated(Dependency use) {
        return use.getOriginClass().getMembers().stream()
                .filter(ArchitectureTest::isDeprecated)
                .anyMatch(member -> use.getDescription().startsWith(member.getDescription()));
    }

    /** What is left once each use that nothing leads into, or on from, has been peeled away. */
    private static List<Use> cyclesOf(Collection<Use> uses) {
        Set<String> users = uses.stream().map(Use::from).collect(toSet());
        Set<String> used = uses.stream().map(Use::to).collect(toSet());
        List<Use> inner = uses.stream()
                .filter(use -> used.contains(use.from()) && users.contains(use.to()))
                .toList();
        return inner.size() == uses.size() ? inner : cyclesOf(inner);
    }

    private static URL moduleOf(Class<?> type) {
        return type.getProtectionDomain().getCodeSource().getLocation();
    }
}
