package brassatlas.app.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.TestServices;
import brassatlas.app.learn.TeachingPuzzles;
import brassatlas.app.workshop.ScanPresenter.Checking;
import brassatlas.app.workshop.ScanPresenter.Choosing;
import brassatlas.app.workshop.ScanPresenter.Marking;
import brassatlas.app.workshop.ScanPresenter.Reading;
import brassatlas.app.workshop.ScanPresenter.Setback;
import brassatlas.input.Command;
import brassatlas.input.Direction;
import brassatlas.input.Point;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.scan.Doubt;
import brassatlas.scan.PictureReader;
import brassatlas.scan.ScanResult;
import brassatlas.scan.ScannedBoard;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.text.ScanWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScanPresenterTest {
    /** Four cages of two cells, above two rows of givens. */
    private static final Puzzle PUZZLE = TeachingPuzzles.LESSON;

    private final TestServices page = new TestServices();
    private final ScanPresenter scan = new ScanPresenter(page.services);
    private final FakePicture picture = new FakePicture();

    @Test
    void aClearPictureGoesThroughItsStepsToTheBoard() {
        scan.open(picture);
        assertThat(scan.state()).isEqualTo(new Reading(picture, null));
        picture.onStep.accept(PictureReader.Step.READING);
        assertThat(scan.state()).isEqualTo(new Reading(picture, PictureReader.Step.READING));

        ScannedPuzzle read = give(FakePicture.read(PUZZLE, true));

        assertThat(picture.runningReaders).isZero();
        assertThat(read.shown()).isEmpty();
        assertThat(read.summary()).isEqualTo("4×4 · One answer · Beginner");
        scan.play(read.playable().orElseThrow());
        assertThat(page.host.visited).containsExactly(Route.play(PUZZLE));
    }

    @Test
    void whatIsTooLargeOrNoPictureIsRefusedWithoutDecoding() {
        picture.bytes = (64 << 20) + 1;
        assertThat(problemWith(picture)).endsWith("the limit is 64 MB.");
        picture.bytes = 64 << 20;
        picture.content = FakePicture.png(65_536, 65_536);
        assertThat(problemWith(picture)).endsWith("the limit is 120 megapixels.");
        picture.content = new byte[0];
        assertThat(problemWith(picture)).isEqualTo(ScanWords.NO_PICTURE);
        assertThat(picture.decodings).isZero();

        picture.content = FakePicture.png(12_000, 10_000);
        picture.isDamaged = true;
        assertThat(problemWith(picture)).isEqualTo(ScanWords.NOT_DECODED);
    }

    @Test
    void aBadFileOrACancelledPictureLosesNoReading() {
        open(FakePicture.read(PUZZLE, true));
        ScanPresenter.State before = scan.state();
        FakePicture next = new FakePicture();

        scan.open(next);
        scan.cancel();
        next.onResult.accept(ScanResult.Nothing.BLURRED);
        assertThat(next.runningReaders).isZero();
        assertThat(scan.state()).isEqualTo(before);

        next.isDamaged = true;
        scan.open(next);
        assertThat(scan.state()).isEqualTo(before);
        assertThat(page.host.toasts).containsExactly(ScanWords.NOT_DECODED);
    }

    @Test
    void eachDoubtIsSettledByOneChoiceAndTheAnswersAreCountedAgain() {
        Doubt label = new Doubt(Doubt.Subject.LABEL, 4, List.of("8*", "6*", ""));
        Doubt wall = new Doubt(Doubt.Subject.RIGHT_EDGE, 6, List.of(Doubt.WALL, Doubt.OPEN));
        ScannedPuzzle read = open(FakePicture.read(PUZZLE, false, label, wall));
        assertThat(read.playable()).isEmpty();
        assertThat(read.choices(label)).containsExactly("8*", "6*");

        read.settle("6*");
        assertThat(read.shown()).contains(wall);
        read.settle(Doubt.OPEN);
        page.engine.replyToAll();
        assertThat(read.shown()).isEmpty();
        assertThat(read.playable()).contains(PUZZLE);

        read.show(label);
        read.settle("8*");
        page.engine.replyToAll();
        assertThat(read.playable()).isEmpty();
        assertThat(read.summary()).endsWith("No answer");
    }

    @Test
    void aLabelOrAGivenThatWasNotOfferedIsTyped() {
        Doubt label = new Doubt(Doubt.Subject.LABEL, 4, List.of(""));
        Doubt given = new Doubt(Doubt.Subject.LABEL, 8, List.of("2"));
        ScannedPuzzle read = open(FakePicture.read(PUZZLE, false, label, given));
        assertThat(read.draft().outlines()).containsExactly(List.of(4, 5));

        read.startTyping();
        read.type(Operation.ADD);
        List.of(0, 6, 1).forEach(read::type);
        read.erase();
        read.type(Operation.EVEN);
        assertThat(read.typed()).contains("6");
        read.type(Operation.MULTIPLY);
        read.startTyping();
        List.of(5, 0, 3).forEach(read::type);
        page.engine.replyToAll();

        assertThat(read.playable()).contains(PUZZLE);
        assertThat(read.choices(label)).containsExactly("6*");
    }

    @Test
    void whateverIsTypedOrChosenLeavesADraftThatCanBeDrawn() {
        Random random = new Random(1);
        List<Operation> signs = List.of(Operation.values());
        for (Puzzle puzzle : List.of(PUZZLE, TeachingPuzzles.MATHRAX, TeachingPuzzles.SEALED)) {
            List<Doubt> doubts = new ArrayList<>();
            for (Doubt.Subject subject : Doubt.Subject.values()) {
                boolean edge = subject == Doubt.Subject.RIGHT_EDGE || subject == Doubt.Subject.LOWER_EDGE;
                List.of(0, 1)
                        .forEach(cell -> doubts.add(
                                new Doubt(subject, cell, edge ? List.of(Doubt.WALL, Doubt.OPEN) : List.of("", "2-"))));
            }
            ScannedPuzzle read = open(FakePicture.read(puzzle, false, doubts.toArray(Doubt[]::new)));
            for (int turn = 0; turn < 200; turn++) {
                Doubt doubt = doubts.get(random.nextInt(doubts.size()));
                read.show(doubt);
                if (doubt.readings().contains(Doubt.WALL)) {
                    read.settle(doubt.readings().get(random.nextInt(2)));
                } else {
                    read.startTyping();
                    random.ints(random.nextInt(11), 0, 10).forEach(read::type);
                    read.type(signs.get(random.nextInt(signs.size())));
                }
                page.engine.replyToAll();
                assertThat(read.board().size()).isEqualTo(puzzle.size());
                assertThat(read.summary()).doesNotEndWith(" ");
            }
        }
    }

    @Test
    void eachOfSeveralGridsKeepsItsOwnDoubts() {
        Doubt label = new Doubt(Doubt.Subject.LABEL, 4, List.of("6*", "8*"));
        ScannedPuzzle first =
                open(FakePicture.read(PUZZLE, true, label), FakePicture.read(TeachingPuzzles.MATHRAX, true));
        first.settle("6*");

        scan.show(((Checking) scan.state()).puzzles().get(1));
        assertThat(((Checking) scan.state()).shown().playable()).contains(TeachingPuzzles.MATHRAX);
        scan.show(first);
        assertThat(((Checking) scan.state()).shown().unsettled()).isEmpty();
    }

    @Test
    void whereNoGridIsFoundTheCornersAreMovedAndReadWithin() {
        scan.open(picture);
        picture.onResult.accept(ScanResult.Nothing.NO_PUZZLE);
        Corners corners = marking(Setback.NO_GRID).corners();

        corners.press(new Point(0.25, 0.2));
        corners.drag(new Point(-1, -1));
        corners.release();
        assertThat(corners.drag(new Point(0.5, 0.5))).isFalse();
        corners.press(new Point(0.125, 0));
        corners.release();
        corners.press(new Point(1, 1));
        corners.step(2, Direction.LEFT, true);
        scan.readWithinCorners();

        assertThat(picture.requests.get(1).corners())
                .hasSize(4)
                .contains(new PixelPoint(100, 0), new PixelPoint(760, 600));
        picture.onBroken.run();
        marking(Setback.READER_FAILED);
        scan.tryAgain();
        assertThat(picture.requests.get(2)).isEqualTo(picture.requests.get(1));
        picture.onResult.accept(ScanResult.Nothing.NO_PUZZLE);
        assertThat(marking(Setback.NONE_WITHIN_CORNERS).corners()).isSameAs(corners);
    }

    @Test
    void backFromTheCornersReturnsToTheReading() {
        ScannedPuzzle read = open(FakePicture.read(PUZZLE, true));
        scan.markCorners();
        assertThat(marking(Setback.NONE).corners().places().get(1)).isEqualTo(new Point(0.5, 0));
        scan.readWithinCorners();
        picture.onResult.accept(ScanResult.Nothing.BLURRED);
        marking(Setback.BLURRED);

        scan.back();

        assertThat(((Checking) scan.state()).shown()).isSameAs(read);
        assertThat(page.host.visited).isEmpty();
    }

    @Test
    void theWorkshopTakesTheReadingOnceWithItsPictureAndKeepsTheEarlierDraft() {
        new WorkshopPresenter(page.services, "").start(Draft.of(TeachingPuzzles.MATHRAX));
        ScannedPuzzle read = open(FakePicture.read(PUZZLE, false, new Doubt(Doubt.Subject.LABEL, 4, List.of(""))));
        scan.openWorkshop();

        WorkshopPresenter workshop = new WorkshopPresenter(page.services, "");
        assertThat(scan.enter(workshop)).contains(read.backdrop());
        assertThat(workshop.draft()).isEqualTo(read.draft());
        workshop.undo();
        workshop.goBack();
        assertThat(page.host.visited).containsExactly(Place.WORKSHOP.route(), Place.SCAN.route());

        WorkshopPresenter again = new WorkshopPresenter(page.services, "");
        assertThat(scan.enter(again)).isPresent();
        assertThat(again.draft()).isEqualTo(Draft.of(TeachingPuzzles.MATHRAX));
        page.host.remember("");
        assertThat(scan.enter(again)).as("on a fresh visit").isEmpty();
    }

    @Test
    void aReloadSaysThatThePictureWasNotKept() {
        open(FakePicture.read(PUZZLE, true));
        ScanPresenter reloaded = new ScanPresenter(page.reloadedInPlace().services);

        reloaded.enter();

        assertThat(((Choosing) reloaded.state()).problem().get()).isEqualTo(ScanWords.NOT_KEPT);
    }

    @Test
    void backFindsTheReadingAndAFreshVisitStartsWithoutIt() {
        open(FakePicture.read(PUZZLE, true));
        scan.addDigits(PUZZLE);

        scan.enter();
        assertThat(scan.backdropOf(PUZZLE)).isPresent();

        page.host.remember("");
        scan.enter();
        assertThat(((Choosing) scan.state()).problem().get()).isEmpty();
        assertThat(scan.backdropOf(PUZZLE)).isEmpty();
        open(FakePicture.read(TeachingPuzzles.MATHRAX, true));
        assertThat(scan.backdropOf(PUZZLE)).as("over another puzzle's picture").isEmpty();
    }

    @Test
    void copiedDigitsOutlastALookBackAtTheReadingButNotAnotherPicture() {
        open(FakePicture.read(PUZZLE, true));
        DigitCopier first = copierOnAFreshEntry();
        first.run(new Command.Digit(2, Command.Source.KEY));

        assertThat(copierOnAFreshEntry().digits()).isEqualTo(first.digits()).isNotEqualTo(PUZZLE.givens());

        open(FakePicture.read(PUZZLE, true));
        assertThat(copierOnAFreshEntry().digits()).isEqualTo(PUZZLE.givens());
    }

    private DigitCopier copierOnAFreshEntry() {
        scan.addDigits(PUZZLE);
        page.host.remember("");
        return scan.copierOf(PUZZLE);
    }

    private Marking marking(Setback expected) {
        Marking marking = (Marking) scan.state();
        assertThat(marking.setback()).isEqualTo(expected);
        return marking;
    }

    private String problemWith(FakePicture file) {
        scan.open(file);
        return ((Choosing) scan.state()).problem().get();
    }

    private ScannedPuzzle open(ScannedBoard... boards) {
        scan.open(picture);
        return give(boards);
    }

    private ScannedPuzzle give(ScannedBoard... boards) {
        picture.onResult.accept(new ScanResult.Found(List.of(boards)));
        page.engine.replyToAll();
        return ((Checking) scan.state()).shown();
    }
}
