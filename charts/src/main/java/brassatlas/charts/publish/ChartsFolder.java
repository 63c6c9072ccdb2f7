package brassatlas.charts.publish;

import brassatlas.game.Day;
import brassatlas.store.Atlas;
import brassatlas.store.Chart;
import brassatlas.store.Daily;
import brassatlas.store.DailyFolder;
import brassatlas.store.DailyRange;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The folder of published files. Its readers pass over damaged rows, which {@link Audit} then finds missing. */
public record ChartsFolder(Path root) {
    /** Empty where there is no such file. */
    public String read(String path) {
        try {
            return has(path) ? TextFiles.decode(Files.readAllBytes(root.resolve(path))) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean has(String path) {
        return Files.isRegularFile(root.resolve(path));
    }

    /** Replaces the file in one step, so that an interruption never leaves half of it. */
    public void write(String path, String text) {
        Path file = root.resolve(path);
        Path draft = root.resolve(path + ".draft");
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(draft, text);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public List<Chart> charts() {
        return Atlas.soundCharts(read(Atlas.PATH));
    }

    public Optional<DailyRange> dailyRange(DailyFolder where) {
        return DailyRange.parse(read(where.rangePath()));
    }

    public List<Daily> dailies(DailyFolder where) {
        return dailyRange(where).map(range -> dailies(where, range)).orElse(List.of());
    }

    List<Day> days(DailyFolder where) {
        return dailyRange(where).map(ChartsFolder::days).orElse(List.of());
    }

    List<Daily> dailies(DailyFolder where, DailyRange range) {
        return days(range).stream()
                .map(where::monthPath)
                .distinct()
                .flatMap(path -> Daily.parseMonth(read(path)).stream())
                .filter(daily -> range.contains(daily.day()))
                .toList();
    }

    static List<Day> days(DailyRange range) {
        return IntStream.rangeClosed(range.first().epochDay(), range.last().epochDay())
                .mapToObj(Day::ofEpochDay)
                .toList();
    }
}
