package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Route;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SetDeskTest {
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
        SetDesk desk = open(link);
        assertThat(desk.sheets()).hasSize(6);
        assertThat(desk.classLinks()).map(ClassLink::week).containsExactly(0, 0);

        desk.chooseWeek(2);
        desk.downloadKey();
        desk.open(SetDesk.View.PRESENTING);

        assertThat(desk.sheets()).map(Sheet::whose).containsExactly("Week 2 · Group A", "Week 2 · Group B");
        assertThat(desk.classLinks()).map(ClassLink::week).containsExactly(1, 1);
        assertThat(room.page.host.downloads.get(0).text()).contains("Week 2").doesNotContain("Week 1", "Week 3");
        assertThat(open(last(room.page.host.visited))
                        .presentation()
                        .orElseThrow()
                        .exercises())
                .map(Sheet.Exercise::number)
                .containsExactly(5, 6, 7, 8);
    }

    @Test
    void whatIsChosenOverThePagesHoldsAfterBackAndAfterAReload() {
        SetDesk desk = open(link);
        desk.open(SetDesk.View.PUPIL_LINK);
        assertThat(desk.follows(last(room.page.host.visited))).isTrue();
        PageStyle style = desk.viewer().style();
        desk.viewer().restyle(style.with(style.extras().withHints(false)));
        desk.chooseWeek(3);

        assertThat(desk.follows(link)).isTrue();

        SetDesk reloaded = open(last(room.page.host.addresses));
        assertThat(reloaded.view()).isEqualTo(SetDesk.View.PAGES);
        assertThat(reloaded.week()).isEqualTo(3);
        assertThat(reloaded.viewer().style().extras().hints()).isFalse();
    }

    @Test
    void anotherSetIsNotFollowedAndABookmarkOutOfRangeShowsTheStart() {
        SetDesk desk = open(link + "/9/2/99");

        assertThat(desk.week()).isEqualTo(SetDesk.ALL_WEEKS);
        assertThat(desk.presentation().orElseThrow().exercise()).isZero();
        assertThat(open(link + "/x").sheets()).hasSize(6);
        assertThat(desk.follows(room.make().detail())).isFalse();
    }

    private SetDesk open(String detail) {
        return new SetDesk(room.page.services, room.memo, detail);
    }

    private static String last(List<Route> routes) {
        return routes.get(routes.size() - 1).detail();
    }
}
