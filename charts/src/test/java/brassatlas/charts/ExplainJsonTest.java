package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.proof.Argument;
import brassatlas.proof.Limit;
import brassatlas.proof.Outcome;
import brassatlas.proof.Term;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The golden files pin the promised JSON, with a hint on each line and each sentence's text left out. */
class ExplainJsonTest {
    static final List<String> CODES = List.of(
            "1c5EuVRhEwKZpgng1CYEDDH",
            "1c5G4Af89li53lWC24xu8leo",
            "1c5R7Z21aO5Thb62kWEwsMiN",
            "1c6Sy8K4xko8CkgnoOGshiJb5XJkBbkvi",
            "1c6doAAAyh9iDaK42YH6alNSb3I1MM3pp",
            "1s7Ci5ziJ0adh42Fl2hMGTatkwyT74Iti60DqxHlE0001h0Q9tu",
            "1m60000000BwkqjqQ23wqvP");

    @ParameterizedTest
    @FieldSource("CODES")
    void printsTheGoldenFile(String code) throws IOException {
        JsonObject printed =
                Run.withInput(code, "explain", "--json", "-").json().get(0);
        for (JsonElement hint : printed.getAsJsonArray("hints")) {
            for (JsonElement step : hint.getAsJsonObject().getAsJsonArray("steps")) {
                assertThat(step.getAsJsonObject().get("sentence").getAsString()).endsWith(".");
                step.getAsJsonObject().addProperty("sentence", "");
            }
        }
        assertThat(printed.toString())
                .isEqualTo(JsonParser.parseString(golden(code)).toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1c6doAAAyh9iDaK42YH6alNSb3I1MM3pp", "1m60000000BwkqjqQ23wqvP"})
    void whatAStepReliesOnIsRemovedByTheStepThatItNames(String code) throws IOException {
        JsonArray hints = JsonParser.parseString(golden(code)).getAsJsonObject().getAsJsonArray("hints");
        List<JsonObject> relied = objects(hints)
                .flatMap(hint -> objects(hint.get("steps")))
                .flatMap(step -> objects(step.get("relies")))
                .toList();

        assertThat(relied).isNotEmpty().allSatisfy(fact -> {
            JsonObject source = hints.get(fact.get("hint").getAsInt())
                    .getAsJsonObject()
                    .getAsJsonArray("steps")
                    .get(fact.get("step").getAsInt())
                    .getAsJsonObject();
            assertThat(objects(source.get("removes"))
                            .filter(removal -> removal.get("cell").equals(fact.get("cell")))
                            .flatMap(removal -> removal.getAsJsonArray("values").asList().stream()))
                    .containsAll(fact.getAsJsonArray("values"));
        });
    }

    private static Stream<JsonObject> objects(JsonElement array) {
        return array.getAsJsonArray().asList().stream().map(JsonElement::getAsJsonObject);
    }

    @Test
    void theGoldenFilesShowEveryKindOfArgumentOutcomeLimitAndTerm() throws IOException {
        StringBuilder all = new StringBuilder();
        for (String code : CODES) {
            all.append(golden(code));
        }
        assertThat(namesAfter("\"argument\":{\"kind\"", all)).isEqualTo(kinds(Argument.class));
        assertThat(namesAfter("\"outcome\":{\"kind\"", all)).isEqualTo(kinds(Outcome.class));
        assertThat(namesAfter("\"limit\":{\"kind\"", all)).isEqualTo(kinds(Limit.class));
        assertThat(namesAfter("\"sign\"", all)).isEqualTo(Term.Sign.values().length);
        assertThat(namesAfter("\"role\"", all)).isEqualTo(Term.Role.values().length);
        assertThat(namesAfter("\"shape\"", all)).isEqualTo(Term.Shape.values().length);
    }

    private static long namesAfter(String key, CharSequence json) {
        return Pattern.compile(Pattern.quote(key) + ":\"([a-z-]+)")
                .matcher(json)
                .results()
                .map(found -> found.group(1))
                .distinct()
                .count();
    }

    private static long kinds(Class<?> type) {
        return type.isSealed()
                ? Arrays.stream(type.getPermittedSubclasses())
                        .mapToLong(ExplainJsonTest::kinds)
                        .sum()
                : 1;
    }

    private static String golden(String code) throws IOException {
        try (InputStream file = ExplainJsonTest.class.getResourceAsStream("/explain/" + code + ".json")) {
            return new String(Objects.requireNonNull(file).readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
