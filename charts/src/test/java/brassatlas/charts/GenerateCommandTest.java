package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.format.PuzzleCode;
import brassatlas.puzzle.CageSizes;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateCommandTest {
    private static Run generate(String arguments) {
        return Run.of(("generate " + arguments).split(" "));
    }

    @Test
    void printsDifferentCodesThatTheSeedRepeats() {
        Run run = generate("--game mathrax --size 4 --level easy --count 30 --seed 5");
        assertThat(run.exitCode()).isZero();
        assertThat(run.lines()).hasSize(30).doesNotHaveDuplicates();
        assertThat(run.lines())
                .allMatch(code -> PuzzleCode.parse(code).orElseThrow().game() == Game.MATHRAX);
        assertThat(generate("--game mathrax --size 4 --level easy --count 30 --seed 5")
                        .out())
                .isEqualTo(run.out());
        assertThat(generate("--game mathrax --size 4 --level easy --count 30 --seed 6")
                        .out())
                .isNotEqualTo(run.out());
    }

    @Test
    void dealsTheBeginnersTierOfCalcudokuOnly() {
        assertThat(generate("--game calcudoku --size 4 --level Beginner --count 20")
                        .lines())
                .hasSize(20)
                .allMatch(code -> CageSizes.of(PuzzleCode.parse(code).orElseThrow(), Level.EASY) == CageSizes.PAIRS);
        assertThat(generate("--game mathrax --size 4 --level beginner").exitCode())
                .isEqualTo(2);
    }

    @Test
    void takesAWordOrAHugeNumberAsItsSeed() {
        assertThat(generate("--game sealed --size 5 --level easy --seed brass").lines())
                .hasSize(1);
        assertThat(generate("--game sealed --size 5 --level easy --seed 12345678901234567890")
                        .lines())
                .hasSize(1);
    }

    @Test
    void describesEachPuzzleInJson() {
        Run run = generate("--game calcudoku --size 5 --level hard --operations +x --json --seed 1");
        assertThat(run.json().get(0).get("level").getAsString()).isEqualTo("hard");
        assertThat(run.json().get(0).get("answer").getAsString()).hasSize(25);
        assertThat(run.out()).contains("\"+\"", "\"*\"").doesNotContain("\"-\"", "\"/\"");
        assertThat(generate("--game calcudoku --size 5 --level easy --hidden --json --seed 1")
                        .out())
                .contains("\"?\"");
    }

    @Test
    void failsClearlyWhereThereAreTooFewPuzzles() {
        Run run = generate("--game mathrax --size 3 --level easy --count 5000 --seed 1");
        assertThat(run.exitCode()).isEqualTo(Exit.FAILURE);
        assertThat(run.lines()).isNotEmpty().doesNotHaveDuplicates();
        assertThat(run.err()).contains("Only " + run.lines().size() + " different puzzles");
    }

    @Test
    void failsClearlyForAKindThatIsNotMade() {
        Run run = generate("--game mathrax --size 4 --level hard");
        assertThat(run.exitCode()).isEqualTo(Exit.FAILURE);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("We do not make 4×4 Hard Mathrax");
    }

    @ParameterizedTest
    @CsvSource({
        "--game sudoku --size 4 --level easy, --game",
        "--game mathrax --size 13 --level easy, --size",
        "--game mathrax --size 4 --level unrated, --level",
        "--game mathrax --size 4 --level easy --count 0, --count",
        "--game mathrax --size 4 --level easy --hidden, --hidden",
        "--game mathrax --size 4 --level easy --operations %, --operations"
    })
    void namesTheOptionOfAWrongCall(String arguments, String option) {
        Run run = generate(arguments);
        assertThat(run.exitCode()).isEqualTo(Exit.WRONG_CALL);
        assertThat(run.err().lines().findFirst().orElseThrow()).contains(option);
    }

    @Test
    void jsonGivesOtherValuesAsRowsOfNumbers() {
        JsonObject json = Run.of(
                        "generate --game calcudoku --size 4 --level easy --values negative --seed 1 --json".split(" "))
                .json()
                .get(0);
        assertThat(json.get("values")).hasToString("[-2,-1,0,1]");
        assertThat(json.get("givens").isJsonNull() && json.get("answer").isJsonNull())
                .isTrue();
        assertThat(json.getAsJsonArray("answerRows").get(0).getAsJsonArray())
                .map(JsonElement::getAsInt)
                .containsExactlyInAnyOrder(-2, -1, 0, 1);
        assertThat(Run.withInput(json.get("code").getAsString(), "solve", "--json", "-")
                        .json())
                .containsExactly(json);
    }

    @ParameterizedTest
    @CsvSource({
        "calcudoku --size 12 --level master, 1, We do not make 12×12 Master",
        "sealed --size 10 --level easy, 1, We do not make 10×10 Easy",
        "calcudoku --size 13 --level easy, 2, from 3 to 12",
        "mathrax --size 6 --level easy --values zero, 2, are for Calcudoku",
        "calcudoku --size 3 --level easy --values fibonacci, 1, the usual numbers",
        "calcudoku --size 7 --level master --values primes, 1, give too much away",
        "calcudoku --size 6 --level easy --long-cages --hidden, 1, that shows",
        "calcudoku --size 4 --level easy --large-cages, 1, 5×5 or more",
        "calcudoku --size 12 --level easy --operations +, 1, needs ×"
    })
    void aWiderKindThatCannotBeDealtIsRefusedWithItsReason(String call, int exitCode, String reason) {
        Run run = Run.of(("generate --game " + call).split(" "));
        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(run.err()).contains(reason);
    }
}
