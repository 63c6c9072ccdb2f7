package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    private static final String KEEN = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
    private static final String LETTERED = "A A B B\nC C D D\n3 4 1 2\n4 1 2 3\nA: 3+, B: 1−, C: 6×, D: 4÷";

    @Test
    void theJsonOfAMathraxIsExactlyAsPromised() {
        Run run = Run.withInput("5:h1p,A4eS3bS3f", "solve", "--json", "-");
        assertThat(run.exitCode()).isZero();
        assertThat(run.lines()).containsExactly("""
                {"code":"1m50800220BAI0g2l","game":"mathrax","size":5,"givens":"0000000010000000000000000","cages":[],\
                "seals":[{"at":[0,0],"op":"+","target":4},{"at":[1,2],"op":"-","target":3},\
                {"at":[2,1],"op":"-","target":3}],"answers":1,"answer":"1234523514354214125354132","level":"easy","values":[1,2,3,4,5],\
                "givenRows":[[null,null,null,null,null],[null,null,null,1,null],[null,null,null,null,null],\
                [null,null,null,null,null],[null,null,null,null,null]],\
                "answerRows":[[1,2,3,4,5],[2,3,5,1,4],[3,5,4,2,1],[4,1,2,5,3],[5,4,1,3,2]]}""");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aGivenAmongCagesIsBothACageAndADigit() {
        JsonObject line = Run.withInput(LETTERED, "solve", "--json", "-").json().get(0);
        assertThat(line.get("givens").getAsString()).isEqualTo("0000000034124123");
        assertThat(line.getAsJsonArray("cages")).hasSize(12);
        assertThat(line.get("cages").toString())
                .startsWith("[{\"op\":\"+\",\"target\":3,\"cells\":[[0,0],[0,1]]}")
                .contains(
                        "{\"op\":\"/\",\"target\":4,\"cells\":[[1,2],[1,3]]},{\"op\":\"=\",\"target\":3,\"cells\":[[2,0]]}");
    }

    @Test
    void eachFailureHasItsOwnReasonAndTheOthersAreStillSolved() {
        Run run = Run.withInput("3:i,d\n3:11g,d\n6dh#123\n" + KEEN, "solve", "--json", "-");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.lines()).hasSize(4);
        assertThat(run.lines().get(0)).contains("\"answers\":2,\"answer\":null,\"level\":null,");
        assertThat(run.lines().get(1)).contains("\"answers\":0,\"answer\":null,\"level\":null,");
        assertThat(run.lines().get(2)).startsWith("{\"error\":\"“6dh#123” is a random seed");
        assertThat(run.lines().get(3)).contains("\"answer\":\"2134341212434321\"");
        assertThat(run.err())
                .contains("standard input:1: This puzzle has more than one answer.")
                .contains("standard input:2: This puzzle has no answer");
    }

    @Test
    void anEmptyNineByNineAndASingleHugeCageEachGetAVerdict() {
        for (String text : List.of("9:zzzc,zzl", "AAAAAAAAA\n".repeat(9) + "405+")) {
            assertThat(Run.withInput(text, "solve", "--json", "-").out()).containsPattern("\"answers\":(2|null),");
        }
    }

    @Test
    void filesAreReportedInOrderWhateverTheirEncoding(@TempDir Path folder) throws IOException {
        Path typed = Files.writeString(folder.resolve("typed.txt"), LETTERED, StandardCharsets.UTF_16);
        Run run = Run.of("solve", folder.resolve("absent.txt").toString(), folder.toString(), typed.toString());
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("absent.txt: There is no such file.").contains("This is a folder");
        assertThat(run.lines().get(0)).startsWith(typed + ": Calcudoku, 4×4 Easy, code 1c4");
        assertThat(run.lines()).endsWith("  1 2 3 4", "  2 3 4 1", "  3 4 1 2", "  4 1 2 3");
    }

    @Test
    void aByteOrderMarkIsHonouredAndALostSignIsNamed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("typed.txt");
        String typed = "AAB\nC3B\nCDD\nA: 3+, B: 3÷, C: 6×, D: 1-";
        for (String marked : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            Files.write(file, ("\uFEFF" + typed).getBytes(marked));
            assertThat(Run.of("solve", file.toString()).lines()).endsWith("  3 1 2");
        }
        Files.write(file, typed.getBytes("windows-1252"));
        assertThat(Run.of("solve", file.toString()).err()).contains("Save it as UTF-8");
    }

    @Test
    void aSheetWithSeveralReadingsIsRefusedWithTheWayToSettleIt() {
        Run run = Run.withInput(",,,\n,,,2\n,,,\n,,,\n,,,\n,,5+,\n2-,1/,,\n,,,\n", "solve", "-");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("Write a full stop in each blank cell");
    }

    @Test
    void inputPastTheLimitIsRefused() {
        Run run = Run.withInput("x".repeat(9 << 20), "solve", "-");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("the limit is 8 MB");
    }

    @Test
    void aWrongCallExitsWithTwoAndPrintsNoResult() {
        for (Run run : List.of(Run.of(), Run.of("solve"), Run.of("solve", "--xml", "-"), Run.of("resolve"))) {
            assertThat(run.exitCode()).isEqualTo(Exit.WRONG_CALL);
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).isNotEmpty();
        }
        assertThat(Run.of("solve", "--help").exitCode()).isZero();
    }

    @Test
    void bareTargetsCanBeReadAsProducts() {
        String bare = "12 3 - 8\n- 2 - -\n2 48 - -\n- - 6 -\n1 2 2 3\n1 4 4 3\n5 6 6 3\n5 6 7 7\n";
        assertThat(Run.withInput(bare, "solve", "-").err())
                .contains("more than one answer", "--bare products")
                .doesNotContain("sums");
        assertThat(Run.withInput(bare, "solve", "--json", "--bare", "products", "-")
                        .out())
                .contains("\"answers\":1")
                .doesNotContain("?");
    }
}
