package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.drawing.Picture;
import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.Cage;
import brassatlas.puzzle.Draft;
import brassatlas.puzzle.Operation;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Signs;
import brassatlas.puzzle.Values;
import com.google.gson.JsonObject;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScanCommandTest {
    private static final String MATHRAX = "1m50800220BAI0g2l";

    @TempDir
    Path folder;

    @Test
    void printsACodeForEachKindOfPicture() throws IOException {
        Snapshot board = print(PuzzleCode.parse(MATHRAX).orElseThrow());

        Run run = Run.of(
                "scan",
                file("a.png", board.saved("png")),
                file("b.jpg", board.saved("jpeg")),
                file("misnamed.pdf", board.saved("gif")));

        assertThat(run.lines()).containsExactly(MATHRAX, MATHRAX, MATHRAX);
        assertThat(run.err()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(Exit.SUCCESS);
    }

    @Test
    void readsABookInItsOrderWithTheFieldsOfSolve() {
        String codes = Run.of(
                        "generate",
                        "--game",
                        "calcudoku",
                        "--size",
                        "4",
                        "--level",
                        "easy",
                        "--count",
                        "5",
                        "--seed",
                        "1")
                .out();
        String book = folder.resolve("book.pdf").toString();
        assertThat(Run.withInput(codes, "book", "--out", book, "--per-page", "4", "-")
                        .exitCode())
                .isEqualTo(Exit.SUCCESS);

        List<JsonObject> lines = Run.of("scan", "--json", book).json();

        List<Integer> pages = new ArrayList<>();
        for (JsonObject line : lines) {
            assertThat(line.remove("file").getAsString()).isEqualTo(book);
            assertThat(line.remove("doubts").getAsJsonArray()).isEmpty();
            pages.add(line.remove("page").getAsInt());
        }
        assertThat(lines).isEqualTo(Run.withInput(codes, "solve", "--json", "-").json());
        assertThat(pages).isSorted().contains(pages.get(0) + 1);
    }

    @Test
    void aReadingWithoutOneAnswerFailsAndNamesItsDoubts() throws IOException {
        String code = Run.of("generate", "--game", "calcudoku", "--size", "4", "--level", "easy", "--seed", "2")
                .out()
                .strip();
        Puzzle sound = PuzzleCode.parse(code).orElseThrow();
        Draft misprinted = Draft.of(sound)
                .with(new Cage(Operation.ADD, 58, sound.cages().get(0).cells(), Values.ONE));

        Run run = Run.of(
                "scan",
                "--json",
                file("a.png", print(misprinted.puzzle().orElseThrow()).saved("png")));

        assertThat(run.exitCode()).isEqualTo(Exit.FAILURE);
        assertThat(run.err()).contains("no single answer", "Check the clue in row");
        assertThat(run.json().get(0).get("answers").getAsInt()).isZero();
        JsonObject doubt = run.json().get(0).getAsJsonArray("doubts").get(0).getAsJsonObject();
        assertThat(doubt.keySet()).containsExactly("at", "readings", "of");
    }

    @Test
    void eachBadFileIsNamedWithItsCauseAndTheOthersAreStillRead() throws IOException {
        byte[] good = print(PuzzleCode.parse(MATHRAX).orElseThrow()).saved("png");
        byte[] blank = new Snapshot(new BufferedImage(200, 200, BufferedImage.TYPE_BYTE_GRAY)).saved("png");
        // Only the header claims the size, so this is refused before any decoding.
        byte[] vast = ByteBuffer.wrap(blank.clone())
                .putInt(16, 20_000)
                .putInt(20, 20_000)
                .array();
        String heavy = file("heavy.png", good);
        try (RandomAccessFile file = new RandomAccessFile(heavy, "rw")) {
            file.setLength((64 << 20) + 1);
        }

        Run run = Run.of(
                "scan",
                "--json",
                file("blank.png", blank),
                file("vast.png", vast),
                heavy,
                file("cut.png", Arrays.copyOf(good, 200)),
                file("cut.pdf", new byte[] {'%', 'P', 'D', 'F', '-', '1'}),
                file("empty.jpg", new byte[0]),
                folder.resolve("absent.png").toString(),
                folder.toString(),
                file("good.png", good));

        List<String> causes = List.of(
                "No Calcudoku", "120 megapixels", "64 MB", "damaged", "damaged", "not a PNG", "no such file", "folder");
        for (int i = 0; i < causes.size(); i++) {
            assertThat(run.json().get(i).keySet()).containsExactly("file", "error");
            assertThat(run.json().get(i).get("error").getAsString()).contains(causes.get(i));
        }
        assertThat(run.json().get(causes.size()).get("code").getAsString()).isEqualTo(MATHRAX);
        assertThat(run.exitCode()).isEqualTo(Exit.FAILURE);
    }

    private static Snapshot print(Puzzle puzzle) throws IOException {
        return Snapshot.printed(Picture.of(puzzle, Signs.USUAL), 450);
    }

    private String file(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes).toString();
    }
}
