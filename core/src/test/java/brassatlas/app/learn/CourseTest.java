package brassatlas.app.learn;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Course;
import brassatlas.app.Stop;
import brassatlas.app.TestServices;
import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.store.Document;
import java.util.List;
import org.junit.jupiter.api.Test;

class CourseTest {
    private static final Topic SUMS = new Topic(Technique.LINE_SUM, Game.MATHRAX);

    private final TestServices page = new TestServices();
    private final Course course = new Course(page.services.library());

    @Test
    void readsTheFirstStoredFormatAndKeepsWhatItDoesNotKnow() {
        Document stored = page.services.library().document("course", 1);
        stored.write("line-sums/mathrax=4 seals later/thing=1 trial/mathrax=x");
        assertThat(course.track()).isEqualTo(Game.MATHRAX);
        assertThat(course.solved(Stop.of(Game.MATHRAX, Technique.TRIAL))).isZero();
        course.countSolved(SUMS.stop());
        course.choose(Game.CALCUDOKU);
        assertThat(stored.read()).contains("later/thing=1 trial/mathrax=x line-sums/mathrax=5");
    }

    @Test
    void routesNameATechniqueAndPerhapsATrack() {
        assertThat(Topic.parse(SUMS.drills().detail(), Game.CALCUDOKU)).contains(SUMS);
        assertThat(Topic.parse("line-sums", Game.MATHRAX)).contains(SUMS);
        assertThat(Topic.parse("line-sums/sealed", Game.MATHRAX))
                .contains(new Topic(Technique.LINE_SUM, Game.CALCUDOKU));
        assertThat(List.of("", "drills", "/drills", "sums", "line-sums/chess", "line-sums/mathrax/more"))
                .allMatch(detail -> Topic.parse(detail, Game.MATHRAX).isEmpty());
    }
}
