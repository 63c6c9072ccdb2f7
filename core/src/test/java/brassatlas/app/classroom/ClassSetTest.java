package brassatlas.app.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.PasteBox;
import brassatlas.app.Route;
import brassatlas.app.live.FakeDevice;
import brassatlas.app.play.Assignment;
import brassatlas.format.Examples;
import brassatlas.format.PuzzleCode;
import brassatlas.game.FakeTime;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.SamplePuzzles;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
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

        SetPresenter set = new SetPresenter(room.page.services, room.memo, link.detail());

        assertThat(room.page.engine.pendingCount()).as("nothing is dealt twice").isZero();
        assertThat(set.exercises()).map(Sheet.Exercise::puzzle).hasSize(48).doesNotHaveDuplicates();
        assertThat(set.sheets())
                .hasSize(12)
                .allSatisfy(sheet -> assertThat(sheet.exercises())
                        .map(sheet::levelMark)
                        .containsExactly("Beginner", "Beginner", "Medium", "Medium"));
        assertThat(set.sheets().get(10).whose()).isEqualTo("Week 2 · Wrens <3 · Sheet 2");
        assertThat(new Classroom().open(link).sheets()).isEqualTo(set.sheets());
    }

    @Test
    void eachPageCanRiseAndItsPupilLinkPlaysInThePrintedOrder() {
        room.mix(3);
        SetPresenter set = room.open(room.make());
        set.restyle(set.style().withPerPage(2).with(PageStyle.Option.RISING, true));

        assertThat(set.sheets())
                .allSatisfy(sheet -> assertThat(sheet.exercises())
                        .map(exercise -> exercise.puzzle().size())
                        .containsExactly(4, 5));
        assertThat(Classroom.puzzlesAt(set.classLinks().get(0).route()))
                .isEqualTo(Classroom.puzzlesOf(set.exercises()));
    }

    @Test
    void aSheetsOwnLinkAndTheClassLinkOpenThatSheetEvenWhereSeedsRepeatedPuzzles() throws UnreadableLink {
        Classroom.kind(maker).choose(Classroom.kind(maker).order().withGame(Game.MATHRAX));
        Classroom.kind(maker).choose(Classroom.kind(maker).order().first().withSize(3));
        Classroom.count(maker).type("2");
        maker.form().groups().get(0).sheets().type("6");
        SetPresenter set = room.open(room.make());
        set.restyle(set.style().with(PageStyle.Option.QR_CODES, true));

        String classLink = set.classLinks().get(0).route().detail();
        assertThat(Classroom.pupil(classLink).sheets())
                .map(Classroom::puzzlesAt)
                .isEqualTo(set.sheets().stream()
                        .map(sheet -> Classroom.puzzlesOf(sheet.exercises()))
                        .toList());
        assertThat(set.sheets())
                .allSatisfy(sheet -> assertThat(
                                Classroom.puzzlesAt(sheet.pupilLink().orElseThrow()))
                        .isEqualTo(Classroom.puzzlesOf(sheet.exercises())));
        assertThat(((PupilLink.Dealt) PupilLink.read(classLink).work()).batch().retries())
                .isNotEmpty();
    }

    @Test
    void aWholeClassHasAShortLink() {
        room.mix(2).sheets().type("28");

        assertThat(room.open(room.make()).classLinks().get(0).route().detail()).hasSizeLessThan(48);
    }

    @Test
    void wordingSignsAndLevelMarksGoWithTheLink() {
        Classroom.count(maker).type("1");
        SetPresenter set = room.open(room.make());
        assertThat(set.sheets().get(0).blanks()).containsExactly("Name", "Date");
        set.restyle(set.style().withSigns(new Signs('·', ':')));
        assertThat(set.sheets().get(0).rules()).contains("divide (:)");
        set.restyle(set.style()
                .with(PageStyle.Option.RULES, false)
                .withOwnWords("Viel Glück. <b>")
                .withBlanks("Name,Klasse,Datum")
                .withLevelMark(PageStyle.LevelMark.SHAPE)
                .with(PageStyle.Option.HINTS, false));
        set.share();

        SetPresenter elsewhere = new Classroom().open(room.page.host.shared.get(0));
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
        assertThat(Assignment.of(board)).hasValueSatisfying(assignment -> {
            assertThat(assignment.hints()).isFalse();
            assertThat(assignment.signs()).isEqualTo(new Signs('·', ':'));
        });
    }

    @Test
    void theWiderFamilyPrintsWithItsOwnRules() {
        Classroom.kind(maker)
                .choose(Classroom.kind(maker)
                        .order()
                        .first()
                        .withSize(5)
                        .withKind(CageSizes.USUAL, Values.NEGATIVE, true));
        Classroom.count(maker).type("1");
        SetPresenter set = room.open(room.make());

        assertThat(set.sheets().get(0).rules())
                .contains("Put −2, −1, 0, 1 and 2 once", "The numbers in each", "all the others")
                .doesNotContain("1 to 5", "digit");
        assertThat(Classroom.written(set.key())).contains("−2");
        assertThat(Classroom.puzzlesAt(set.classLinks().get(0).route()))
                .isEqualTo(Classroom.puzzlesOf(set.exercises()));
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
            assertThat(new SetPresenter(
                                    room.page.services,
                                    room.memo,
                                    teachers.detail().substring(0, at))
                            .refusal())
                    .contains("cut short");
        }
        for (int at = 1; at < pupils.length(); at++) {
            String mistyped =
                    pupils.substring(0, at) + (pupils.charAt(at) == '1' ? '0' : '1') + pupils.substring(at + 1);
            assertThat(List.of(pupils.substring(0, at), mistyped))
                    .allMatch(link -> Classroom.pupil(link).refusal().contains("damaged"));
        }
        assertThat(Classroom.pupil("3anything").refusal()).contains("newer");
    }

    @Test
    void pastSetsAreListedOnceEachAndTravelInABackup() {
        Classroom.count(maker).type("1");
        SetPresenter first = room.open(room.make());
        first.restyle(first.style().withTitle("Week one"));
        room.page.time.pass(FakeTime.DAY);
        Classroom.count(maker).type("2");
        room.make();
        List<PastSets.Entry> here = maker.pastSets().all();
        assertThat(here).map(PastSets.Entry::title).containsExactly("4×4 Easy Calcudoku", "Week one");

        FakeDevice other = new FakeDevice();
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

        SetPresenter set = room.open(room.page.host.visited.get(0));
        assertThat(Classroom.puzzlesAt(set.classLinks().get(0).route()))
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
