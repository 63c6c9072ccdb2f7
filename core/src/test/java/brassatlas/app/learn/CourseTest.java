package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Next;
import brassatlas.app.Place;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Document;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class CourseTest {
    private static final Stop SUMS = Stop.of(Game.MATHRAX, Technique.LINE_SUM);

    private final TestServices page = new TestServices();
    private final Course course = new Course(page.services.library());

    @Test
    void readsTheFirstStoredFormatAndKeepsWhatItDoesNotKnow() {
        Document stored = page.services.library().document("course", 1);
        stored.write("line-sums/mathrax=4 seals later/thing=1 trial/mathrax=x");
        assertThat(course.track()).isEqualTo(Game.MATHRAX);
        assertThat(course.solved(Stop.of(Game.MATHRAX, Technique.TRIAL))).isZero();
        course.countSolved(SUMS);
        course.choose(Game.CALCUDOKU);
        assertThat(stored.read()).contains("later/thing=1 trial/mathrax=x line-sums/mathrax=5");
    }

    @Test
    void routesNameAStopAndPerhapsATrack() {
        assertThat(stepAt("line-sums/mathrax/drills", Game.CALCUDOKU)).contains(new Next.Drills(SUMS));
        assertThat(stepAt("line-sums/drills", Game.MATHRAX)).contains(new Next.Drills(SUMS));
        assertThat(stepAt("line-sums", Game.MATHRAX)).contains(new Next.Lesson(SUMS));
        assertThat(stepAt("line-sums/sealed", Game.MATHRAX))
                .contains(new Next.Lesson(Stop.of(Game.CALCUDOKU, Technique.LINE_SUM)));
        assertThat(stepAt("sums/mathrax", Game.CALCUDOKU))
                .contains(new Next.Lesson(Stop.path(Game.MATHRAX).get(1)));
        assertThat(List.of("", "drills", "/drills", "sums", "line-sums/chess", "line-sums/mathrax/more"))
                .allMatch(detail -> stepAt(detail, Game.MATHRAX).isEmpty());
    }

    private static Optional<Next.Step> stepAt(String detail, Game usualTrack) {
        return Stop.stepAt(Place.LEARN.route(detail), usualTrack);
    }
}
