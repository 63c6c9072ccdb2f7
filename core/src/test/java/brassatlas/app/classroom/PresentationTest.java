package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.ChangeOfLanguageTest;
import brassatlas.app.TestServices;
import brassatlas.app.Walkthrough;
import brassatlas.drawing.BoardView;
import brassatlas.format.Examples;
import brassatlas.input.Key;
import brassatlas.proof.Hint;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Signs;
import brassatlas.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PresentationTest {
    private final TestServices page = new TestServices();
    private final Presentation presentation = new Presentation(
            page.services,
            List.of(
                    new Sheet.Exercise(1, SamplePuzzles.CAGES, Level.EASY),
                    new Sheet.Exercise(2, SamplePuzzles.SEALS, Level.EASY)),
            new Signs('·', ':'),
            0,
            chosen -> {});

    @Test
    void aClickerStepsThroughEveryHintToTheAnswerAndOnToTheNextPuzzle() {
        List<Presentation.Slide> seen = new ArrayList<>();
        for (int clicks = 0; presentation.exercise() == 0 && clicks < 200; clicks++) {
            seen.add(presentation.slide());
            press("PageDown");
        }

        BoardView last = seen.get(seen.size() - 1).board();
        assertThat(SamplePuzzles.CAGES.isSolvedBy(Grid.of(
                        4,
                        IntStream.range(0, 16)
                                .map(cell -> last.cell(cell).digit())
                                .toArray())))
                .isTrue();
        assertThat(seen)
                .map(Presentation.Slide::words)
                .anyMatch(words -> words.contains("divide (:)"))
                .noneMatch(words -> words.contains("÷"));
        assertThat(presentation.slide().title()).isEqualTo("Mathrax");
    }

    @Test
    void backShowsTheSameSlideAndADarkScreenSwallowsOneClick() {
        assertThat(presentation.isAtStart()).isTrue();
        Presentation.Slide pointer = press("ArrowRight").slide();
        assertThat(presentation.isAtStart()).isFalse();
        press("ArrowRight");
        assertThat(press("PageUp").slide()).usingRecursiveComparison().isEqualTo(pointer);

        assertThat(press(".").isBlank()).isTrue();
        assertThat(press("PageDown").isBlank()).isFalse();
        assertThat(presentation.slide()).usingRecursiveComparison().isEqualTo(pointer);
    }

    @Test
    void aClickPastSolvedCanBeTakenBack() {
        Presentation.Slide last = presentation.slide();
        while (presentation.exercise() == 0) {
            last = presentation.slide();
            press("PageDown");
        }

        assertThat(press("PageUp").slide()).usingRecursiveComparison().isEqualTo(last);
        assertThat(last.title()).isEqualTo("Solved");
        assertThat(press("PageDown").exercise()).isOne();
        presentation.choose(0);
        assertThat(presentation.slide().title()).isEqualTo("Calcudoku");
    }

    @Test
    void aWhyOpensOnAnInheritedFactAndAChangeOfLanguageKeepsItsPlace() {
        Sheet.Exercise expert = new Sheet.Exercise(
                1,
                Examples.read("1c9QViB890i1G9oH0wgkQ7ciy9a4Aohx5y1ykXFqt3kAoqGY3e5GH4lxpai8CrEx8o0xHc"),
                Level.EXPERT);
        Presentation shown = new Presentation(page.services, List.of(expert), new Signs('×', '÷'), 0, chosen -> {});
        while (shown.slide().walk().stream()
                .flatMap(walk -> walk.citations().stream())
                .allMatch(cited -> cited.proof().isEmpty())) {
            assertThat(shown.slide().title()).isNotEqualTo("Solved");
            shown.forward();
            page.engine.replyToAll();
        }
        Walkthrough walk = shown.slide().walk().orElseThrow();
        Hint.Explanation step = walk.step();
        walk.why(walk.citations().size() - 1);
        Hint.Explanation proof = walk.step();

        Message.use(ChangeOfLanguageTest.MARKED);
        try {
            shown.slide();
            page.engine.replyToAll();
        } finally {
            Message.use(Message.ENGLISH);
        }

        assertThat(walk.step().sentence()).isNotEqualTo(proof.sentence());
        assertThat(walk.step().marks()).isEqualTo(proof.marks());
        assertThat(shown.closeWhy()).isTrue();
        assertThat(walk.step().marks()).isEqualTo(step.marks());
        assertThat(shown.closeWhy()).isFalse();
    }

    private Presentation press(String key) {
        assertThat(presentation.key(new Key(key, "", false, false, false, false)))
                .isTrue();
        page.engine.replyToAll();
        return presentation;
    }
}
