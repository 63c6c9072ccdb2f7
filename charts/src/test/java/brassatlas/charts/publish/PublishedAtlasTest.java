package brassatlas.charts.publish;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.puzzle.Level;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Seal;
import brassatlas.puzzle.Symmetry;
import brassatlas.solver.Answers;
import brassatlas.solver.Rating;
import brassatlas.solver.Solver;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.DailyFolder;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PublishedAtlasTest {
    private final List<Chart> charts =
            Atlas.parse(Committed.FOLDER.read(Atlas.PATH)).orElseThrow().charts();

    @Test
    void thereAreFortySmallChartsAndThenSixtyOfEachLargerSize() {
        assertThat(charts).extracting(Chart::size).isSorted();
        assertThat(charts.stream().collect(Collectors.groupingBy(Chart::size, Collectors.counting())))
                .isEqualTo(Map.of(4, 40L, 5, 60L, 6, 60L));
    }

    @ParameterizedTest
    @CsvSource({"4, MEDIUM", "5, HARD", "6, HARD"})
    void eachSizeClimbsByLevelAndByEffort(int size, Level top) {
        Solver solver = new Solver();
        List<Rating> ratings =
                ofSize(size).stream().map(chart -> solver.rate(chart.puzzle())).toList();
        assertThat(ratings)
                .extracting(Rating::level)
                .isSorted()
                .startsWith(Level.EASY)
                .endsWith(top);
        assertThat(ratings).extracting(Rating::effort).isSorted();
        assertThat(ratings.get(ratings.size() - 1).effort())
                .isGreaterThan(5 * ratings.get(0).effort());
    }

    @Test
    void theFirstChartsBringInOneKindOfSealEach() {
        Set<Operation> met = new HashSet<>();
        for (Chart chart : charts.subList(0, 6)) {
            Set<Operation> fresh = new HashSet<>(kinds(List.of(chart)));
            fresh.removeAll(met);
            assertThat(fresh).hasSize(1);
            assertThat(new Contenders().needs(chart.puzzle(), fresh.iterator().next()))
                    .isTrue();
            met.addAll(fresh);
        }
    }

    @Test
    void everyChartIsAMathraxWithAtLeastTwoSeals() {
        assertThat(charts)
                .allMatch(chart -> chart.puzzle().cages().isEmpty()
                        && chart.puzzle().seals().size() >= 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 5, 6})
    void noKindOfSealIsMissingFromASizeOrCrowdsOutTheOthers(int size) {
        List<Operation> kinds = kinds(ofSize(size));
        for (Operation kind : AtlasCurator.SEAL_KINDS) {
            assertThat(Collections.frequency(kinds, kind)).as("%s", kind).isBetween(5, kinds.size() * 40 / 100);
        }
    }

    @Test
    void noChartIsATurnOrMirrorOfAnother() {
        assertThat(charts).extracting(chart -> Contenders.key(chart.puzzle())).doesNotHaveDuplicates();
    }

    @Test
    void turnsAndMirrorsShareAKeyAndKeepTheirSingleAnswer() {
        for (Puzzle puzzle : List.of(
                charts.get(99).puzzle(),
                Committed.FOLDER.dailies(DailyFolder.FIRST).get(0).puzzle())) {
            List<Puzzle> images = Symmetry.ALL.stream()
                    .map(symmetry -> symmetry.apply(puzzle))
                    .toList();
            assertThat(images).hasSize(8).doesNotHaveDuplicates();
            assertThat(images).extracting(Contenders::key).containsOnly(Contenders.key(puzzle));
            assertThat(images).allMatch(image -> new Solver().answers(image).count() == Answers.Count.ONE);
        }
    }

    private List<Chart> ofSize(int size) {
        return charts.stream().filter(chart -> chart.size() == size).toList();
    }

    private static List<Operation> kinds(List<Chart> charts) {
        return charts.stream()
                .flatMap(chart -> chart.puzzle().seals().stream())
                .map(Seal::operation)
                .toList();
    }
}
