package brassatlas.charts;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

/** Scores {@code scan} on a folder of real pictures. docs/dev/scanner.md has the command and the folder's form. */
class OutsidePicturesCheck {
    /** The share that must be exact, by the beginning of a picture's name. */
    private static final Map<String, Double> TARGETS =
            Map.of("screen", 0.9, "photo", 0.9, "large-photo", 0.6, "blurred", 1.0);

    private static final class Tally {
        int pictures;
        int exact;
        int doubts;
    }

    private final List<String> wrongWithoutDoubt = new ArrayList<>();

    @Test
    void picturesAreReadExactlyOrDoubted() throws IOException {
        Path folder = Path.of(Objects.requireNonNull(System.getProperty("pictures"), "Name a folder with -Dpictures"));
        Map<String, Tally> kinds = new TreeMap<>();
        for (String line : Files.readAllLines(folder.resolve("index.jsonl"))) {
            JsonObject entry = JsonParser.parseString(line).getAsJsonObject();
            String name = entry.get("file").getAsString();
            Set<JsonElement> codes = new HashSet<>(entry.getAsJsonArray("codes").asList());
            score(
                    folder.resolve(name),
                    codes,
                    kinds.computeIfAbsent(name.replaceFirst("-\\d.*", ""), kind -> new Tally()));
        }
        kinds.forEach((kind, tally) ->
                System.out.printf("%s: %d of %d exact, %d doubts%n", kind, tally.exact, tally.pictures, tally.doubts));

        assertThat(wrongWithoutDoubt).as("wrong readings without a doubt").isEmpty();
        kinds.forEach((kind, tally) -> assertThat((double) tally.exact / tally.pictures)
                .as(kind)
                .isGreaterThanOrEqualTo(TARGETS.getOrDefault(kind, 0.0)));
        assertThat(kinds.values().stream()
                        .mapToInt(tally -> tally.doubts - tally.pictures)
                        .sum())
                .as("doubts beyond one a picture")
                .isNegative();
    }

    /** A picture is exact where it gives all its puzzles and no other. */
    private void score(Path picture, Set<JsonElement> codes, Tally tally) {
        Set<JsonElement> read = new HashSet<>();
        for (JsonObject line : Run.of("scan", "--json", picture.toString()).json()) {
            if (line.has("doubts")) {
                int doubts = line.getAsJsonArray("doubts").size();
                tally.doubts += doubts;
                read.add(line.get("code"));
                if (doubts == 0 && !codes.contains(line.get("code"))) {
                    wrongWithoutDoubt.add(picture.getFileName().toString());
                }
            }
        }
        tally.pictures++;
        if (read.equals(codes)) {
            tally.exact++;
        } else {
            System.out.println("Not exact: " + picture.getFileName());
        }
    }
}
