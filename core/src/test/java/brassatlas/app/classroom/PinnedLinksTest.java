package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.format.PuzzleCode;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Links that are printed on paper name their puzzles by recipe and seed. The fixture never changes: a generator that is
 * to deal differently needs a new version of the links, beside the old generator.
 */
class PinnedLinksTest {
    @ParameterizedTest
    @CsvFileSource(resources = "pinned-links.csv")
    void theTeachersLinkAndItsLastPupilLinkOpenTheSamePuzzlesForGood(String teachers, String pupils, String codes) {
        SetPresenter set = new Classroom().open(Place.WORKSHEETS.route(teachers));
        List<String> printed = set.exercises().stream()
                .map(exercise -> PuzzleCode.write(exercise.puzzle()))
                .toList();

        assertThat(String.join(" ", printed)).isEqualTo(codes);
        assertThat(Classroom.puzzlesAt(Place.SET.route(pupils)))
                .isNotEmpty()
                .map(PuzzleCode::write)
                .satisfies(played -> assertThat(codes).endsWith(String.join(" ", played)));
    }
}
