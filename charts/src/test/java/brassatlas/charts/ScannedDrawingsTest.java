package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.drawing.BoardLayout;
import brassatlas.drawing.BoardView;
import brassatlas.drawing.Figure;
import brassatlas.drawing.Picture;
import brassatlas.proof.Deal;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Digits;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Grid;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Lists;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import brassatlas.scan.PictureReader;
import brassatlas.scan.PictureReader.Step;
import brassatlas.scan.ScanResult;
import brassatlas.scan.ScannedBoard;
import brassatlas.scan.grid.PixelPoint;
import brassatlas.scan.grid.Pixels;
import brassatlas.solver.Solver;
import brassatlas.solver.generate.Dealer;
import brassatlas.text.PuzzleWords;
import java.awt.Color;
import java.awt.Graphics2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.rendering.PDFRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The picture reader on our own drawings. It is tested here because the tool has the press and its fonts. */
class ScannedDrawingsTest {
    /** For each game. */
    private static final int PHOTOS = Integer.getInteger("photos", 4);

    private static final int CELL_PIXELS = 80;

    private final Solver solver = new Solver();
    private final PictureReader reader = ScanCommand.reader(solver);

    ScannedDrawingsTest() throws IOException {}

    @ParameterizedTest
    @EnumSource
    void aSpoiltPhotoComesBackExactOrWithADoubt(Game game) throws IOException {
        int exact = 0;
        int shift = List.of(Game.values()).indexOf(game);
        for (int seed = 0; seed < PHOTOS; seed++) {
            Random random = new Random(31L * seed + 1000L * shift);
            Puzzle puzzle = deal(game, 3 + (2 * seed + shift) % 7, seed).puzzle();
            ScannedBoard board = only(scan(spoilt(print(puzzle), puzzle, random)));
            if (board.transcript().draft().equals(Draft.of(puzzle))) {
                exact++;
            } else {
                assertThat(board.doubts())
                        .as("the doubts of a wrong reading of seed %d", seed)
                        .isNotEmpty();
            }
        }
        System.out.printf("%s: %d of %d exact%n", game.id(), exact, PHOTOS);
        assertThat(exact).as("exact readings").isGreaterThanOrEqualTo(PHOTOS * 3 / 4);
    }

    @ParameterizedTest
    @EnumSource
    void otherWaysToShowCagesAreReadOnScreenAndOnPaper(HouseStyle.Cages cages) throws IOException {
        int seed = List.of(HouseStyle.Cages.values()).indexOf(cages);
        Random random = new Random(1000L * seed + 17);
        Verdict.Proved proved = deal(Game.CALCUDOKU, 4 + seed % 3, seed);
        Puzzle puzzle = proved.puzzle();
        HouseStyle style = new HouseStyle(
                cages,
                new TTFParser()
                        .parseEmbedded(Main.class.getResourceAsStream(
                                seed % 2 == 0 ? "/fonts/inter-bold.ttf" : "/fonts/inter-regular.ttf")),
                random);

        assertThat(only(scan(style.screen(puzzle, proved.answer(), CELL_PIXELS).compressed()))
                        .transcript()
                        .draft())
                .as("on screen")
                .isEqualTo(Draft.of(puzzle));
        assertThat(only(scan(spoilt(style.print(puzzle, 100), puzzle, random)))
                        .transcript()
                        .draft())
                .as("on paper")
                .isEqualTo(Draft.of(puzzle));
    }

    @ParameterizedTest
    @EnumSource
    void typedEntriesAndNotesOnADarkScreenAreNoClues(Game game) throws IOException {
        Verdict.Proved proved = deal(game, 6, 7);
        Puzzle puzzle = proved.puzzle();
        Picture picture = Picture.of(puzzle, Signs.USUAL);
        Grid entries = puzzle.givens();
        for (int cell = 0; cell < puzzle.cellCount(); cell += 3) {
            entries = entries.with(cell, proved.answer().digit(cell));
        }
        picture.view().entries(entries);
        for (int cell = 1; cell < puzzle.cellCount(); cell += 3) {
            picture.view().notes(cell, Digits.of(1) | Digits.of(2) | Digits.of(5));
        }

        ScannedBoard board = only(scan(Snapshot.printed(picture, 600).inverted()));

        assertThat(board.transcript().draft()).isEqualTo(Draft.of(puzzle));
    }

    @Test
    void onAFullBoardTheFewPalerDigitsAreTheGivens() throws IOException {
        Verdict.Proved proved = deal(Game.MATHRAX, 6, 7);
        Puzzle puzzle = proved.puzzle();
        Snapshot screen = Snapshot.printed(
                new Picture(new BoardView(new BoardLayout(Figure.of(puzzle, PuzzleWords::label)), proved.answer())),
                600);
        Graphics2D veil = screen.image().createGraphics();
        veil.setColor(new Color(255, 255, 255, 55));
        for (int cell : Lists.indices(puzzle.cellCount(), puzzle::isGiven)) {
            veil.fillRect(cell % 6 * 100 + 25, cell / 6 * 100 + 20, 50, 60);
        }

        assertThat(only(scan(screen.inverted())).transcript().draft()).isEqualTo(Draft.of(puzzle));
    }

    @Test
    void hiddenOperationsAndOtherSignsAreRead() throws IOException {
        Puzzle hidden = deal(Recipe.of(Game.CALCUDOKU, 5, Level.MEDIUM, Recipe.ALL_OPERATIONS, true), 1)
                .puzzle();
        Puzzle shown = deal(Game.CALCUDOKU, 6, 2).puzzle();
        assertThat(shown.cages()).extracting(Cage::operation).contains(Operation.MULTIPLY, Operation.DIVIDE);

        assertThat(only(scan(print(hidden))).transcript().draft()).isEqualTo(Draft.of(hidden));
        assertThat(only(scan(Snapshot.printed(Picture.of(shown, Signs.usualIn("DE")), 600)))
                        .transcript()
                        .draft())
                .isEqualTo(Draft.of(shown));
    }

    @Test
    void aMisprintIsKeptAsPrintedAndNotMended() throws IOException {
        Puzzle sound = deal(Game.CALCUDOKU, 4, 3).puzzle();
        Draft misprinted = Draft.of(sound)
                .with(new Cage(Operation.ADD, 37, sound.cages().get(0).cells(), Values.ONE));

        ScannedBoard board = only(scan(print(misprinted.puzzle().orElseThrow())));

        assertThat(board.transcript().draft()).isEqualTo(misprinted);
        assertThat(board.hasOneAnswer()).isFalse();
        assertThat(board.doubts()).isNotEmpty();
    }

    @Test
    void aMissingLabelLeavesAnOutlineAndADoubtWithItsCrop() throws IOException {
        Puzzle puzzle = deal(Game.CALCUDOKU, 5, 4).puzzle();
        Cage blank = puzzle.cages().get(0);
        Figure figure = Figure.of(
                puzzle,
                clue -> clue.equals(blank)
                        ? ""
                        : "" + clue.target() + clue.operation().sign());

        ScannedBoard board =
                only(scan(Snapshot.printed(new Picture(new BoardView(new BoardLayout(figure), puzzle.givens())), 500)));

        assertThat(board.transcript().draft()).isEqualTo(Draft.of(puzzle).without(blank));
        var doubt = board.doubts().stream()
                .filter(one -> one.cell() == blank.firstCell())
                .findFirst()
                .orElseThrow();
        PixelPoint corner = board.crop(doubt).first();
        assertThat(corner.x()).isBetween(blank.firstCell() % 5 * 100 - 25.0, blank.firstCell() % 5 * 100 + 0.0);
        assertThat(board.transcript()
                        .with(doubt, "" + blank.target() + blank.operation().sign())
                        .draft())
                .isEqualTo(Draft.of(puzzle));
    }

    @Test
    void fourRoughCornersInAnyOrderAreEnough() throws IOException {
        Puzzle puzzle = deal(Game.CALCUDOKU, 6, 5).puzzle();
        Pixels picture = PictureFiles.pixels(print(puzzle).image());
        List<PixelPoint> corners = List.of(
                new PixelPoint(490, 470), new PixelPoint(12, -6), new PixelPoint(-5, 484), new PixelPoint(468, 10));
        List<Step> steps = new ArrayList<>();

        assertThat(only(reader.scanWithin(picture, corners, steps::add))
                        .transcript()
                        .draft())
                .isEqualTo(Draft.of(puzzle));
        assertThat(steps).containsExactly(Step.values());
        for (int count = 0; count <= 3; count++) {
            assertThat(reader.scanWithin(picture, corners.subList(0, count), step -> {}))
                    .isEqualTo(ScanResult.Nothing.NO_PUZZLE);
        }
    }

    @Test
    void aBlurredBoardIsCalledBlurred() throws IOException {
        assertThat(scan(print(deal(Game.CALCUDOKU, 7, 6).puzzle())
                        .photographed(new Random(1))
                        .blurred(11)))
                .isEqualTo(ScanResult.Nothing.BLURRED);
    }

    @Test
    void cornersAroundNothingHoldNoPuzzleRatherThanABlurredOne() {
        List<PixelPoint> corners = List.of(
                new PixelPoint(20, 30), new PixelPoint(480, 20), new PixelPoint(470, 480), new PixelPoint(30, 470));
        for (int shade : new int[] {0, 3, 128, 250}) {
            for (int grain : new int[] {1, 5}) {
                Random random = new Random(shade);
                int[] argb = IntStream.generate(() -> 0xff000000 | 0x010101 * (shade + random.nextInt(grain)))
                        .limit(500 * 500)
                        .toArray();
                Pixels blank = new Pixels(500, 500, (y, row) -> System.arraycopy(argb, y * 500, row, 0, 500));

                assertThat(reader.scanWithin(blank, corners, step -> {}))
                        .as("shade %d, grain %d", shade, grain)
                        .isEqualTo(ScanResult.Nothing.NO_PUZZLE);
            }
        }
    }

    @Test
    void aSudokuIsRefused() throws IOException {
        List<Figure.Shape> boxes = new ArrayList<>();
        int[] digits = new int[81];
        for (int box = 0; box < 9; box++) {
            List<Integer> cells = new ArrayList<>();
            for (int i = 0; i < 9; i++) {
                int cell = box / 3 * 27 + box % 3 * 3 + i / 3 * 9 + i % 3;
                cells.add(cell);
                digits[cell] = cell * 7 % 5 < 2 ? (cell % 9 + cell / 9 * 3 + cell / 27) % 9 + 1 : 0;
            }
            boxes.add(new Figure.Shape(cells, ""));
        }
        Picture sudoku =
                new Picture(new BoardView(new BoardLayout(new Figure(9, boxes, List.of())), Grid.of(9, digits)));

        assertThat(scan(Snapshot.printed(sudoku, 640))).isEqualTo(ScanResult.Nothing.NO_PUZZLE);
    }

    @Test
    void aPageOfTextIsRefused() throws IOException {
        try (PDDocument document = new PDDocument()) {
            document.addPage(new PDPage());
            try (PDPageContentStream page = new PDPageContentStream(document, document.getPage(0))) {
                page.beginText();
                page.setFont(
                        PDType0Font.load(document, Main.class.getResourceAsStream("/fonts/inter-regular.ttf")), 14);
                page.newLineAtOffset(40, 750);
                for (int line = 0; line < 36; line++) {
                    page.showText("A cage marked 12× holds " + line * line
                            + " or fewer digits, and one marked 7+ holds two.");
                    page.newLineAtOffset(0, -20);
                }
                page.endText();
            }
            ByteArrayOutputStream saved = new ByteArrayOutputStream();
            document.save(saved);
            try (PDDocument loaded = Loader.loadPDF(saved.toByteArray())) {
                assertThat(scan(new Snapshot(new PDFRenderer(loaded).renderImage(0, 1.5f))))
                        .isEqualTo(ScanResult.Nothing.NO_PUZZLE);
            }
        }
    }

    @Test
    void noiseAndBlankPicturesOfAnyShapeAreRefused() {
        Random random = new Random(8);
        for (int[] shape : new int[][] {{1, 1}, {1, 6000}, {6000, 2}, {65, 64}, {700, 500}}) {
            Pixels noise = new Pixels(shape[0], shape[1], (y, argb) -> Arrays.setAll(argb, x -> random.nextInt()));
            Pixels blank = new Pixels(shape[0], shape[1], (y, argb) -> Arrays.fill(argb, 0xff000000));

            assertThat(reader.scan(noise, step -> {})).isEqualTo(ScanResult.Nothing.NO_PUZZLE);
            assertThat(reader.scan(blank, step -> {})).isEqualTo(ScanResult.Nothing.NO_PUZZLE);
        }
    }

    private Verdict.Proved deal(Game game, int size, int seed) {
        int offered = size;
        while (!Recipe.isOffered(game, offered, Level.EASY)) {
            offered++;
        }
        return deal(Recipe.of(game, offered, Level.EASY), seed);
    }

    private Verdict.Proved deal(Recipe recipe, int seed) {
        return ((Deal.Dealt) new Dealer(solver).deal(recipe, seed)).proved();
    }

    private static Snapshot print(Puzzle puzzle) throws IOException {
        return Snapshot.printed(Picture.of(puzzle, Signs.USUAL), puzzle.size() * CELL_PIXELS);
    }

    private static Snapshot spoilt(Snapshot print, Puzzle puzzle, Random random) throws IOException {
        return print.pencilled(puzzle, random).photographed(random).blurred(3).compressed();
    }

    private ScanResult scan(Snapshot snapshot) {
        return reader.scan(PictureFiles.pixels(snapshot.image()), step -> {});
    }

    private static ScannedBoard only(ScanResult result) {
        assertThat(result).isInstanceOf(ScanResult.Found.class);
        List<ScannedBoard> boards = ((ScanResult.Found) result).boards();
        assertThat(boards).hasSize(1);
        return boards.get(0);
    }
}
