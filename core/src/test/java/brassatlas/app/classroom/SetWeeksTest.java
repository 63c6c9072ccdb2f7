package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SetWeeksTest {
    private final Classroom room = new Classroom();
    private String link = "";

    /** Three weeks of two groups, with two puzzles each. */
    @BeforeEach
    void makeATerm() {
        Classroom.count(room.maker).type("2");
        room.maker.form().addGroup();
        room.maker.form().weeks().type("3");
        link = room.make().detail();
    }

    @Test
    void aWeekHasItsOwnPagesLinksKeyAndSlidesUnderTheSetsNumbers() {
        SetPresenter set = open(link);
        assertThat(set.sheets()).hasSize(6);
        List<ClassLink> firstWeek = set.classLinks();
        assertThat(firstWeek).map(ClassLink::group).containsExactly(0, 1);

        set.chooseWeek(2);

        set.open(SetPresenter.View.PRESENTING);

        assertThat(set.sheets()).map(Sheet::whose).containsExactly("Week 2 · Group A", "Week 2 · Group B");
        assertThat(set.classLinks()).hasSize(2).doesNotContainAnyElementsOf(firstWeek);
        assertThat(Classroom.written(set.key())).contains("Week 2").doesNotContain("Week 1", "Week 3");
        assertThat(open(last(room.page.host.visited))
                        .presentation()
                        .orElseThrow()
                        .exercises())
                .map(Sheet.Exercise::number)
                .containsExactly(5, 6, 7, 8);
    }

    @Test
    void whatIsChosenOverThePagesHoldsAfterBackAndAfterAReload() {
        SetPresenter set = open(link);
        set.open(SetPresenter.View.PUPIL_LINK);
        assertThat(set.follows(last(room.page.host.visited))).isTrue();
        PageStyle style = set.style();
        set.restyle(style.with(PageStyle.Option.HINTS, false));
        set.chooseWeek(3);

        assertThat(set.follows(link)).isTrue();

        SetPresenter reloaded = open(last(room.page.host.addresses));
        assertThat(reloaded.view()).isEqualTo(SetPresenter.View.PAGES);
        assertThat(reloaded.week()).isEqualTo(3);
        assertThat(reloaded.style().has(PageStyle.Option.HINTS)).isFalse();
    }

    @Test
    void theKeysFileIsNamedForTheTitleAndTheWeek() {
        SetPresenter set = open(link);
        assertThat(set.key().fileName()).isEqualTo("Calcudoku-answers.html");

        set.restyle(set.style().withTitle("../Café 4/b: \u202esums?"));
        set.chooseWeek(2);
        assertThat(set.key().fileName()).isEqualTo("Café-4-b-sums-Week-2-answers.html");
    }

    @Test
    void anotherSetIsNotFollowedAndAPositionOutOfRangeShowsTheStart() {
        SetPresenter set = open(link + "/9/2/99");

        assertThat(set.week()).isEqualTo(SetPresenter.ALL_WEEKS);
        assertThat(set.presentation().orElseThrow().exercise()).isZero();
        assertThat(open(link + "/x").sheets()).hasSize(6);
        assertThat(set.follows(room.make().detail())).isFalse();
    }

    private SetPresenter open(String detail) {
        return new SetPresenter(room.page.services, room.memo, detail);
    }

    private static String last(List<Route> routes) {
        return routes.get(routes.size() - 1).detail();
    }
}
