package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.PasteBox;
import brassatlas.app.Route;
import brassatlas.app.live.Device;
import brassatlas.app.play.Assignment;
import brassatlas.format.Examples;
import brassatlas.format.PuzzleCode;
import brassatlas.game.FakeTime;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import brassatlas.puzzle.Variant;
import brassatlas.store.Backup;
import brassatlas.store.Stocked;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClassSetTest {
    private final Classroom room = new Classroom();
    private final SetMaker maker = room.maker;

    @Test
    void everyPupilOfEveryGroupAndWeekGetsTheirOwnSheetOfTheSameKinds() {
        room.mix(2).sheets().type("3");
        maker.form().addGroup();
        maker.form().groups().get(1).rename("Wrens <3");
        maker.form().weeks().type("2");
        Route link = room.make();

        SetViewer viewer = new SetViewer(room.page.services, room.memo, link.detail());

        assertThat(room.page.engine.pendingCount()).as("nothing is dealt twice").isZero();
        assertThat(viewer.exercises()).map(Sheet.Exercise::puzzle).hasSize(48).doesNotHaveDuplicates();
        assertThat(viewer.sheets())
                .hasSize(12)
                .allSatisfy(sheet -> assertThat(sheet.exercises())
                        .map(sheet::levelMark)
                        .containsExactly("Beginner", "Beginner", "Medium", "Medium"));
        assertThat(viewer.sheets().get(10).whose()).isEqualTo("Week 2 · Wrens <3 · Sheet 2");
        assertThat(new Classroom().open(link).sheets()).isEqualTo(viewer.sheets());
    }

    @Test
    void eachPageCanRiseAndItsPupilLinkPlaysInThePrintedOrder() {
        room.mix(3);
        SetViewer viewer = room.open(room.make());
        viewer.restyle(
                viewer.style().withPerPage(2).with(viewer.style().extras().withRising(true)));

        assertThat(viewer.sheets())
                .allSatisfy(sheet -> assertThat(sheet.exercises())
                        .map(exercise -> exercise.puzzle().size())
                        .containsExactly(4, 5));
        assertThat(Classroom.puzzlesAt(viewer.classLinks().get(0).route()))
                .isEqualTo(SetLayout.puzzlesOf(viewer.exercises()));
    }

    @Test
    void aSheetsOwnLinkAndTheClassLinkOpenThatSheetEvenWhereSeedsRepeatedPuzzles() {
        maker.choose(maker.order().withGame(Game.MATHRAX));
        maker.choose(maker.order().first().withSize(3));
        Classroom.count(maker).type("2");
        maker.form().groups().get(0).sheets().type("6");
        SetViewer viewer = room.open(room.make());
        viewer.restyle(viewer.style().with(viewer.style().extras().withQrCodes(true)));

        String classLink = viewer.classLinks().get(0).route().detail();
        assertThat(Classroom.pupil(classLink).sheets())
                .isEqualTo(viewer.sheets().stream()
                        .map(sheet -> sheet.pupilLink().orElseThrow())
                        .toList());
        assertThat(viewer.sheets())
                .allSatisfy(sheet -> assertThat(
                                Classroom.puzzlesAt(sheet.pupilLink().orElseThrow()))
                        .isEqualTo(SetLayout.puzzlesOf(sheet.exercises())));
        assertThat(Classroom.pupil(classLink).sheets().stream()
                        .map(route -> route.detail().length())
                        .distinct())
                .as("some sheet has retries")
                .hasSizeGreaterThan(1);
    }

    @Test
    void aWholeClassHasAShortLink() {
        room.mix(2).sheets().type("28");

        assertThat(room.open(room.make()).classLinks().get(0).route().detail()).hasSizeLessThan(48);
    }

    @Test
    void wordingSignsAndLevelMarksGoWithTheLink() {
        Classroom.count(maker).type("1");
        SetViewer viewer = room.open(room.make());
        assertThat(viewer.sheets().get(0).blanks()).containsExactly("Name", "Date");
        viewer.restyle(viewer.style().withSigns(new Signs('·', ':')));
        assertThat(viewer.rules()).contains("divide (:)");
        viewer.restyle(viewer.style()
                .with(viewer.style()
                        .extras()
                        .withOwnRules("Viel Glück. <b>")
                        .withBlanks("Name,Klasse,Datum")
                        .withLevelMark(PageExtras.LevelMark.SHAPE)
                        .withHints(false)));
        viewer.share();

        SetViewer elsewhere = new Classroom().open(room.page.host.shared.get(0));
        Sheet sheet = elsewhere.sheets().get(0);
        assertThat(List.of(
                        sheet.rules(),
                        sheet.blanks().get(1),
                        sheet.levelMark(sheet.exercises().get(0))))
                .containsExactly("Viel Glück. <b>", "Klasse", "●");
        Route board = Classroom.pupil(elsewhere.classLinks().get(0).route().detail())
                .tasks()
                .get(0)
                .route();
        assertThat(Assignment.of(board)).hasValueSatisfying(set -> {
            assertThat(set.hints()).isFalse();
            assertThat(set.signs()).isEqualTo(new Signs('·', ':'));
        });
    }

    @Test
    void theWiderFamilyPrintsWithItsOwnRules() {
        maker.choose(maker.order().first().withSize(5).withKind(CageSizes.USUAL, new Variant(Values.NEGATIVE, true)));
        Classroom.count(maker).type("1");
        SetViewer viewer = room.open(room.make());

        assertThat(viewer.rules())
                .contains("Put −2, −1, 0, 1 and 2 once", "The numbers in each", "all the others")
                .doesNotContain("1 to 5", "digit");
        assertThat(AnswerKey.of(viewer.title(), viewer.sheets(), viewer.answers())
                        .text())
                .contains("−2");
        assertThat(Classroom.puzzlesAt(viewer.classLinks().get(0).route()))
                .isEqualTo(SetLayout.puzzlesOf(viewer.exercises()));
    }

    @Test
    void aPlanPastTheLimitIsToldSoAndNothingIsDealt() {
        maker.form().groups().get(0).sheets().type("30");
        maker.form().weeks().type("7");
        maker.make();

        assertThat(maker.refusal()).contains("2520 puzzles", "2400 at most");
        assertThat(room.page.engine.pendingCount()).isZero();
    }

    @Test
    void aLinkThatIsCutShortOrMistypedIsRefused() {
        Classroom.count(maker).type("1");
        Route teachers = room.make();
        String pupils = room.open(teachers).classLinks().get(0).route().detail();

        for (int at = 1; at < teachers.detail().length(); at++) {
            assertThat(new SetViewer(room.page.services, teachers.detail().substring(0, at)).refusal())
                    .contains("cut short");
        }
        for (int at = 1; at < pupils.length(); at++) {
            String mistyped =
                    pupils.substring(0, at) + (pupils.charAt(at) == '1' ? '0' : '1') + pupils.substring(at + 1);
            assertThat(List.of(pupils.substring(0, at), mistyped))
                    .allMatch(link -> Classroom.pupil(link).refusal().contains("damaged"));
        }
        assertThat(Classroom.pupil("2anything").refusal()).contains("newer");
    }

    @Test
    void pastSetsAreListedOnceEachAndTravelInABackup() {
        Classroom.count(maker).type("1");
        SetViewer first = room.open(room.make());
        first.restyle(first.style().withTitle("Week one"));
        room.page.time.pass(FakeTime.DAY);
        Classroom.count(maker).type("2");
        room.make();
        List<PastSets.Entry> here = maker.pastSets().all();
        assertThat(here).map(PastSets.Entry::title).containsExactly("", "Week one");

        Device other = new Device();
        Stocked.imported(other, Backup.file(room.page.services.library()).text());
        assertThat(new PastSets(other.library()).all()).isEqualTo(here);

        maker.pastSets().delete(here.get(0));
        assertThat(maker.pastSets().all()).containsExactly(here.get(1));
    }

    @Test
    void pastedCodesBecomeASetAndABadLineOrTooManyAreNamed() {
        String code = PuzzleCode.write(SamplePuzzles.CAGES);
        assertThat(paste(code + "\n6dh#123\n" + code)).startsWith("Line 2: ");
        assertThat(paste((code + "\n").repeat(121))).contains("121 puzzles", "120 at most");
        assertThat(paste("")).isNotEmpty();
        assertThat(paste(code + "\n" + Examples.MATHRAX_ID)).isEmpty();

        SetViewer viewer = room.open(room.page.host.visited.get(0));
        assertThat(Classroom.puzzlesAt(viewer.classLinks().get(0).route()))
                .containsExactly(SamplePuzzles.CAGES, Examples.read(Examples.MATHRAX_ID));
    }

    private String paste(String text) {
        PasteBox pasted = new PastedSet(room.page.services).box();
        pasted.type(text);
        pasted.read();
        room.page.engine.replyToAll();
        return pasted.refusal();
    }
}
