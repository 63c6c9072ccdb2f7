package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Signs;
import java.util.List;
import org.junit.jupiter.api.Test;

class SetRulesTest {
    /** As version 2 wrote it, with its rules switched on or off: a 4×4 Calcudoku and a 6×6 Mathrax, one to a page. */
    private static final String VERSION_2 = "2.1.1.%d.0...%s.-000a.%s";

    private final Classroom room = new Classroom();

    @Test
    void eachGroupKeepsItsOwnRulesAndTheTeachersLinesFollowThem() {
        SetPresenter set = room.open(twoGroups());
        List<String> needed = set.sheets().stream().map(Sheet::rules).toList();
        set.restyle(set.style().withOwnWords("Use a pencil.\nDue on Friday."));
        set.share();

        assertThat(needed.get(1)).contains("1 to 6", "circle").doesNotContain("cage");
        assertThat(room.open(room.page.host.shared.get(0)).sheets())
                .map(Sheet::rules)
                .isEqualTo(needed.stream()
                        .map(rules -> rules + "\nUse a pencil.\nDue on Friday.")
                        .toList());
        assertThat(new SetMaker(room.page.services, room.memo).style().ownWords())
                .isEmpty();
    }

    @Test
    void aVersion2LinkKeepsOnlyWhatTheTeacherAddedToTheRules() {
        Route link = twoGroups();
        String numbers = link.detail().substring(link.detail().lastIndexOf('.') + 1);
        List<Sheet> sheets = room.open(link).sheets();
        String edited = LinkField.escaped("Put 1 to 9 once in every row and column. "
                + new Signs('·', ':').applyTo(sheets.get(0).rules()) + "\nUse a pencil.");

        assertThat(room.open(Place.WORKSHEETS.route(VERSION_2.formatted(1, edited, numbers)))
                        .sheets())
                .map(Sheet::rules)
                .containsExactly(
                        sheets.get(0).rules() + "\nUse a pencil.", sheets.get(1).rules() + "\nUse a pencil.");
        assertThat(room.open(Place.WORKSHEETS.route(VERSION_2.formatted(0, edited, numbers)))
                        .sheets())
                .map(Sheet::rules)
                .containsExactly("", "");
    }

    @Test
    void linesPastTheEighthRunOn() {
        assertThat(PageStyle.DEFAULT.withOwnWords("1\n2\n3\n4\n5\n6\n7\n8\n9").ownWords())
                .isEqualTo("1\n2\n3\n4\n5\n6\n7\n8 9");
    }

    private Route twoGroups() {
        Classroom.count(room.maker).type("1");
        room.maker.form().addGroup();
        PlanForm.Kind second = room.maker.form().groups().get(1).kinds().get(0);
        second.choose(second.order().withGame(Game.MATHRAX));
        second.choose(second.order().first().withSize(6));
        return room.make();
    }
}
